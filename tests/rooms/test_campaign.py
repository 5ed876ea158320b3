import json

from tests.support.evening import Evening
from watchword import replay
from watchword.protocol.show import finished_game
from watchword.rooms.kinds.campaign import MISSIONS, open_missions
from watchword.storage.codec import encode

FIRST, SECOND, THIRD = list(MISSIONS)[:3]


def finish(evening, identity):
    """Each side guesses all the cards of one kind on the other's key."""
    while evening.room.in_play:
        giver = evening.game.clue_givers[0]
        evening.clue(f"side_{giver}", "qqq", insist=True)
        for card in evening.game.keys[giver].cards(identity):
            if evening.game.phase == "guess" and not evening.game.covers[card]:
                evening.do(f"side_{evening.game.guessers[0]}", "guess", card=card)


def campaign(evening):
    return evening.view("side_a").room.campaign


def test_a_win_opens_the_neighbours_and_a_loss_nothing():
    evening = Evening("duet", start=False, mission=FIRST)
    assert evening.refusal("side_a", "configure", settings={"mission": SECOND}) == "mission_closed"
    for identity, won in (("assassin", ()), ("agent", (FIRST,))):
        evening.do("side_a", "start")
        assert evening.game.tokens == MISSIONS[FIRST].tokens
        finish(evening, identity)
        assert campaign(evening).won == won
    assert campaign(evening).open == [FIRST, SECOND, THIRD]


def test_other_numbers_are_not_the_mission_and_a_game_keeps_the_one_that_it_was_dealt_as():
    evening = Evening("duet", start=False, mission=FIRST)
    evening.do("side_a", "configure", settings={"tokens": 5, "mistakes": 1})
    evening.do("side_a", "start")
    evening.do("side_a", "configure", settings={"mission": FIRST})
    evening.do("side_a", "swap_word", card=0)
    assert evening.view("side_b").room.game.mistakes == 1
    finish(evening, "agent")
    assert campaign(evening).won == ()
    export = json.loads(encode(finished_game(evening.room, 0)))
    assert (replay(export)[0].mistakes, replay(export)[-1]) == (1, evening.game)


def test_every_mission_can_be_reached_and_no_two_are_alike():
    won = []
    for _ in MISSIONS:
        won = open_missions(won)
    assert won == list(MISSIONS)
    assert len({(it.tokens, it.mistakes) for it in MISSIONS.values()}) == len(MISSIONS) == 20

"""The review of a finished game."""

import msgspec

from tests.bots.test_seat import computers_move
from tests.support.boards import WORDS
from tests.support.evening import Evening
from watchword import replay
from watchword.bots import review
from watchword.protocol.show import finished_game


def reviewed(evening):
    game = finished_game(evening.room, 0)
    assert replay(msgspec.json.decode(msgspec.json.encode(game)))[-1] == evening.game
    return review.sum_up(game, [review.of_clue(game, place) for place in review.places(game)])


def cards(*words):
    return [WORDS.index(word) for word in words]


def assassin(evening):
    return WORDS[str(evening.game.key).index("X")]


def test_a_clue_gets_no_credit_for_what_it_did_not_mean_and_the_assassin_decides():
    evening = Evening("classic")
    evening.clue("red_spymaster", "bird", 2, meant=cards("CROW"))
    evening.guess("red_operative", "crow", "moon", "tower")
    evening.clue("blue_spymaster", "venom", 1)
    evening.guess("blue_operative", "duck")
    evening.clue("red_spymaster", "music", 2)
    evening.guess("red_operative", "organ", "piano", assassin(evening))
    whole = reviewed(evening)
    bird, venom, music = whole.clues
    assert (bird.found, music.found) == (1, 2)
    assert whole.best == whole.decisive == music.place
    assert [evening.room.match.log[place].word for place in music.guesses][-1] == assassin(evening)
    assert [bool(music.thoughts[place].ties) for place in music.guesses] == [True, True, False]
    assert sorted(card for card, _ in bird.reading) == sorted(cards("CROW", "DUCK"))
    assert sorted(card for card, _ in music.reading) == sorted(cards("ORGAN", "PIANO"))
    assert [venom.assassin, music.assassin] == [*cards(assassin(evening)), None]


def test_a_computers_own_moves_are_reported_and_not_second_guessed():
    evening = Evening()
    evening.join("watcher")
    evening.do("watcher", "fill_seats", style="novice")
    evening.start("watcher")
    while not evening.game.outcome:
        computers_move(evening)
    clues = reviewed(evening).clues
    log, meant = evening.room.match.log, evening.room.match.meant
    for clue in clues:
        assert (clue.instead.word, clue.targets) == (log[clue.place].word, [*meant[clue.place]])
        read = [evening.game.words[card] for card, _ in clue.reading]
        assert read == [log[place].word for place in clue.guesses][: clue.instead.number]
    thoughts = {place: it for clue in clues for place, it in clue.thoughts.items()}
    assert thoughts == evening.room.match.thoughts


def test_the_turn_that_swung_the_game_decided_it():
    evening = Evening("classic")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "duck")
    evening.clue("blue_spymaster", "all", "unlimited")
    *most, last = (WORDS[card] for card in evening.game.agents_of("blue"))
    evening.guess("blue_operative", *most)
    evening.do("blue_operative", "end_turn")
    evening.clue("red_spymaster", "bird", 1)
    evening.guess("red_operative", "crow")
    evening.do("red_operative", "end_turn")
    evening.clue("blue_spymaster", "last", 1)
    evening.guess("blue_operative", last)
    whole = reviewed(evening)
    assert whole.decisive == whole.clues[1].place

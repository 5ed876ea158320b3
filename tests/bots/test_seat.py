"""Computers in a room's seats, on a room as a value."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as replace_in

from tests.support.boards import BLUE, WORDS
from tests.support.evening import PACKS, Evening
from watchword import Coop, Referee
from watchword.bots import Advisor, seat
from watchword.bots.arena import Computer, Table, Turn
from watchword.bots.seat.guesses import duet_odds, recall
from watchword.bots.seat.position import race
from watchword.bots.seat.self_play import play_out
from watchword.bots.thinking.race import against_dummy, against_rival, against_tokens
from watchword.rooms.settings import Settings
from watchword.rooms.thoughts import Thought


def with_computer(mode, its_seat, instead=True):
    evening = Evening(mode)
    if instead:
        evening.do(its_seat, "leave")
    evening.do(evening.host, "add_computer", seat=its_seat)
    return evening


def computers_move(evening):
    """The kinds of command that the first computer with something to do sent."""
    for person in evening.room.people:
        if person.computer and (moves := seat.moves(evening.view(person))):
            for move in moves:
                evening.happen(move)
            return [move.command.action for move in moves]
    return []


@pytest.mark.parametrize("mode", ["classic", "three", "coop", "duet"])
@pytest.mark.parametrize("language", ["en", "lt", "de", "ja"])
def test_computers_play_any_mode_to_its_end_with_legal_clues_and_none_twice(mode, language):
    evening = Evening()
    evening.join("watcher")
    settings = {"mode": mode, "language": language, "packs": [language]}
    settings["spymaster_taps"] = language == "lt"  # which is no way for a computer to play
    evening.do("watcher", "configure", settings=settings)
    evening.do("watcher", "fill_seats")
    evening.do("watcher", "start")
    clues = []
    while not evening.game.outcome:
        visible, sent = evening.game.visible, computers_move(evening)
        assert sent
        if sent == ["give_clue"]:
            clues.append(evening.game.clue.word)
            spoken = "en" if seat.unfamiliarity(language, visible) == "language" else language
            assert Referee(spoken).check(clues[-1], visible).verdict == "legal"
    assert len(set(clues)) == len(clues) == len(evening.room.match.meant)


def test_beside_a_person_it_only_suggests_and_takes_over_when_they_are_gone():
    evening = with_computer("classic", "red_operative", instead=False)
    evening.clue("red_spymaster", "music", 2)
    assert set(computers_move(evening)) == {"mark"}
    assert {WORDS[mark.card] for mark in evening.room.match.marks} >= {"ORGAN", "PIANO"}
    assert computers_move(evening) == []
    evening.drop("red_operative")
    evening.wait(120)
    assert computers_move(evening) == ["guess"]


@pytest.mark.parametrize("word", [None, "xqzzjv"])
def test_beside_a_person_it_marks_nothing_for_a_clue_that_it_cannot_read(word):
    evening = with_computer("classic", "red_operative", instead=False)
    evening.room = replace_in(
        evening.room, settings=replace_in(evening.room.settings, spoken_clues=True)
    )
    evening.clue("red_spymaster", word, 2, insist=True)
    assert computers_move(evening) == []


def test_it_leaves_a_spoken_clue_to_the_person_who_heard_it_though_they_are_away():
    evening = with_computer("classic", "red_operative", instead=False)
    evening.room = replace_in(
        evening.room, settings=replace_in(evening.room.settings, spoken_clues=True)
    )
    evening.clue("red_spymaster", None, 2)
    evening.drop("red_operative")
    evening.wait(120)
    assert computers_move(evening) == []


def test_it_stops_when_it_has_found_what_the_clue_was_for():
    evening = with_computer("classic", "red_operative")
    evening.clue("red_spymaster", "music", 2)
    assert [computers_move(evening) for _ in range(3)] == [["guess"], ["guess"], ["end_turn"]]
    assert evening.game.covered == {"ORGAN", "PIANO"}


def thoughts_on(clue, number):
    evening = with_computer("classic", "red_operative")
    evening.clue("red_spymaster", clue, number, insist=True)
    while evening.game.phase == "guess":
        computers_move(evening)
    return list(evening.room.match.thoughts.values())


def test_it_says_what_tied_each_guess_to_the_clue():
    *guesses, stop = thoughts_on("music", 2)
    assert {WORDS[card] for thought in guesses for card in thought.ties} == {"ORGAN", "PIANO"}
    assert stop == Thought()


def test_it_says_when_it_stops_short_and_makes_up_no_reason():
    assert thoughts_on("xqzzjv", 3) == [Thought(), Thought(unsure_of=2)]


def test_it_spends_the_extra_guess_on_an_earlier_clue():
    evening = Evening("coop")
    evening.clue("red_spymaster", "music", 2)
    evening.guess("red_operative", "piano", "duck")
    evening.do("red_spymaster", "cover", card="honey")
    evening.clue("red_spymaster", "web", 1)
    evening.guess("red_operative", "spider")
    assert recall(evening.view("red_operative").room.game, "red") == ([("music", 1)], 1)
    evening.do(evening.host, "add_computer", seat="red_operative")
    evening.do("red_operative", "leave")
    computers_move(evening)
    assert "ORGAN" in evening.game.covered
    assert [thought.earlier for thought in evening.room.match.thoughts.values()] == ["music"]


@pytest.mark.parametrize(("word", "answer"), [("zebra", "allowed"), ("crows", "refused")])
def test_it_answers_a_rivals_question_by_the_referee(word, answer):
    evening = with_computer("classic", "blue_spymaster")
    evening.do("red_spymaster", "ask_rival", word=word)
    computers_move(evening)
    assert evening.room.match.question.answer == answer


def test_it_takes_a_penalty_cover_and_stands_by_its_own_clue():
    evening = with_computer("classic", "blue_spymaster")
    evening.clue("red_spymaster")
    evening.do("red_spymaster", "own_up")
    evening.guess("red_operative", "duck")
    assert [computers_move(evening) for _ in range(2)] == [["cover"], ["give_clue"]]
    assert evening.game.covered - {"DUCK"} < set(BLUE)
    evening.do("red_spymaster", "challenge")
    computers_move(evening)
    assert "dispute" in evening.log


def test_in_duet_it_knows_that_just_one_of_its_assassins_is_the_other_sides_agent():
    evening = Evening("duet")
    evening.clue("side_a")

    def odds():
        view = evening.view("side_b")
        return duet_odds(view.room.game, view.you.key, "b")

    assert odds()["NEEDLE"] > 0.5
    evening.guess("side_b", "break")
    assert odds()["NEEDLE"] < 0.01


def test_the_arenas_computer_plays_the_game_that_the_rooms_does():
    evening = Evening()
    evening.join("watcher")
    evening.do("watcher", "fill_seats")
    evening.start("watcher")
    players = {side: Computer(Advisor()) for side in ("red", "blue")}
    key = dict(zip(WORDS, map(evening.game.key.__getitem__, range(25)), strict=True))
    turns = []
    while not (game := evening.game).outcome:
        covered = {word: key[word] for word in game.covered}
        table = Table("en", game.turn, game.words, covered, tuple(turns))
        computers_move(evening)
        if game.phase == "clue":
            clue = evening.game.clue
            assert players[game.turn].clue(table, key) == (clue.word, clue.number)
            turns.append(Turn(game.turn, clue.word, clue.number))
        else:
            guess = next(iter(evening.game.covered - game.covered), None)
            assert players[game.turn].guess(table) == guess
            turns[-1] = replace(turns[-1], guesses=(*turns[-1].guesses, *filter(None, [guess])))
    assert len(turns) > 4


def test_each_mode_is_its_own_race():
    def race_in(mode, side, others=0):
        evening = Evening(mode)
        return race(evening.view(evening.host).room.game, side, others)

    assert race_in("classic", "blue") == against_rival(9)
    assert race_in("coop", "red") == against_dummy(8)
    assert race_in("duet", "a", others=6) == against_tokens(9, 9, partners=6)


def test_on_its_last_turn_it_spends_the_extra_guess_on_any_chance():
    evening = with_computer("coop", "red_operative")
    game = evening.game.give_clue("a", 0)
    for word in ["AMAZON", "LOOP", "CROW", "ORGAN", "TOWER", "MOON", "BREAK", "DUCK"]:
        game = game.guess(word)
    for word in BLUE[:6]:
        game = game.cover(word).time_out()
    evening.room = replace_in(evening.room, game=game.cover(BLUE[6]))
    evening.clue("red_spymaster", "web", 1)
    assert [computers_move(evening) for _ in range(2)] == [["guess"], ["guess"]]


def test_it_plays_sudden_death():
    evening = Evening("duet")
    evening.clue("side_a", "music", 2)
    evening.guess("side_b", "piano", "duck")
    evening.do("side_b", "retire")
    evening.do("side_a", "retire")
    evening.do("side_b", "leave")
    evening.do(evening.host, "add_computer", seat="side_b")
    assert computers_move(evening) == ["guess"]
    assert evening.game.covered == {"PIANO", "ORGAN"}


def test_it_says_when_it_does_not_know_the_language_or_the_words():
    assert seat.unfamiliarity("en", PACKS["en"].words) is None
    assert seat.unfamiliarity("lt", PACKS["lt"].words) is None
    assert seat.unfamiliarity("ja", PACKS["ja"].words) == "language"
    assert seat.unfamiliarity("en", PACKS["lt"].words) == "words"


def test_in_coop_it_plays_for_the_score_and_not_only_for_the_win():
    boards = (Coop.deal(PACKS["en"].words, seed) for seed in range(10))
    scores = [play_out(board, Settings(mode="coop")).dealt.outcome.score for board in boards]
    assert sum(scores) >= 36  # playing safe with time to spare scored about 26

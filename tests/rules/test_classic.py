from collections import Counter

import pytest

from tests.support.boards import BLUE, CLASSIC, KEY, RED, WORDS, guess
from watchword import UNLIMITED, Classic, Coop, IllegalMove, Outcome

PACK = [f"word{number}" for number in range(100)]


def test_the_worked_game():
    game = CLASSIC.give_clue("Bird", 2).guess("duck")
    assert (game.turn, game.phase) == ("blue", "clue")
    game = guess(game.give_clue("Knight", 2), "castle", "glove").end_turn()
    game = guess(game.give_clue("River", 3), "amazon", "loop", "crow")
    assert (game.turn, game.phase, game.guesses_left) == ("red", "guess", 1)
    assert game.end_turn().turn == game.guess("organ").turn == "blue"
    assert game.covered == {"DUCK", "CASTLE", "GLOVE", "AMAZON", "LOOP", "CROW"}


def test_a_deal_draws_25_different_words_at_random():
    boards = [Classic.deal(PACK).words for _ in range(40)]
    assert all(len(set(board)) == 25 and set(board) <= set(PACK) for board in boards)
    assert len(set(boards)) == 40


def test_a_seed_fixes_the_deal_whatever_the_order_of_the_words():
    assert Classic.deal(PACK, seed=7) == Classic.deal(reversed(PACK), seed=7)
    assert Classic.deal(PACK, seed=7) != Classic.deal(PACK, seed=8)


def test_the_team_with_nine_agents_starts_and_the_key_is_uniform():
    games = [Classic.deal(PACK, seed=seed) for seed in range(1000)]
    for game in games:
        starter, other = "RB" if game.turn == "red" else "BR"
        assert Counter(str(game.key)) == {starter: 9, other: 8, ".": 7, "X": 1}
    assert 440 < sum(game.turn == "red" for game in games) < 560
    assassins = Counter(str(game.key).index("X") for game in games)
    assert len(assassins) == 25
    assert max(assassins.values()) < 70


@pytest.mark.parametrize(
    ("words", "key"),
    [
        (WORDS[:24], KEY),
        ([*WORDS, "EXTRA"], KEY),
        ([*WORDS[:24], "amazon"], KEY),
        ([*WORDS[:23], "CAFÉ", "cafe\u0301"], KEY),
        ([*WORDS[:24], " "], KEY),
        (WORDS, KEY[:24]),
        (WORDS, KEY.replace("X", ".")),
        (WORDS, KEY.replace("B", "R", 1)),
        (WORDS, KEY.replace("X", "?")),
    ],
)
def test_an_impossible_board_is_refused(words, key):
    with pytest.raises(ValueError, match=r"C[23]"):
        Classic.from_key(words, key)


def test_printing_a_game_does_not_show_its_key():
    assert KEY not in repr(CLASSIC)


@pytest.mark.parametrize("number", [-1, 10, 1.0, True, "2", None])
def test_a_clues_number_is_0_to_9_or_unlimited(number):
    with pytest.raises(IllegalMove, match="C5"):
        CLASSIC.give_clue("bird", number)


def test_a_turn_opens_with_one_clue():
    with pytest.raises(IllegalMove, match="C5"):
        CLASSIC.guess("crow")
    with pytest.raises(IllegalMove):
        CLASSIC.give_clue("bird", 1).give_clue("river", 1)


def test_a_guess_covers_the_word_for_good():
    game = CLASSIC.give_clue(None, 2).guess("Crow")
    assert game.covered == {"CROW"}
    with pytest.raises(IllegalMove, match="already covered"):
        game.guess("crow")
    with pytest.raises(IllegalMove, match="not on the board"):
        game.guess("raven")


@pytest.mark.parametrize(
    ("word", "turn", "phase", "left"),
    [
        ("crow", "red", "guess", {"red": 8, "blue": 8}),
        ("duck", "blue", "clue", {"red": 9, "blue": 8}),
        ("castle", "blue", "clue", {"red": 9, "blue": 7}),
        ("poison", "red", "over", {"red": 9, "blue": 8}),
    ],
)
def test_what_each_identity_does(word, turn, phase, left):
    game = CLASSIC.give_clue("bird", 2).guess(word)
    assert (game.turn, game.phase, game.agents_left) == (turn, phase, left)


def test_the_assassin_loses_at_once():
    outcome = CLASSIC.give_clue("bird", 2).guess("poison").outcome
    assert outcome == Outcome(frozenset(["blue"]), "assassin", None)


@pytest.mark.parametrize("number", [0, 2, UNLIMITED])
def test_a_team_guesses_at_least_once(number):
    with pytest.raises(IllegalMove, match="C8"):
        CLASSIC.give_clue("bird", number).end_turn()


def test_a_team_gets_the_number_plus_one():
    game = guess(CLASSIC.give_clue("bird", 2), *RED[:2])
    assert game.guesses_left == 1
    assert game.guess(RED[2]).turn == "blue"


@pytest.mark.parametrize("number", [0, UNLIMITED])
def test_zero_and_unlimited_have_no_cap(number):
    game = guess(CLASSIC.give_clue("bird", number), *RED[:8])
    assert (game.phase, game.guesses_left) == ("guess", None)
    assert game.guess(RED[8]).outcome == Outcome(frozenset(["red"]), "agents")


def test_a_team_wins_when_its_rival_covers_its_last_agent():
    game = CLASSIC.give_clue("bird", 1).guess("duck")
    game = guess(game.give_clue("all", 9), *BLUE[:7]).end_turn()
    assert game.give_clue("bee", 1).guess(BLUE[7]).outcome.winners == {"blue"}


def test_a_penalty_ends_the_turn_and_offers_the_rival_a_cover():
    game = CLASSIC.give_clue("crows", 2).guess("crow").penalize()
    assert (game.phase, game.turn, game.covered) == ("cover", "blue", {"CROW"})
    for word in ("loop", "duck", "poison"):
        with pytest.raises(IllegalMove, match="P1"):
            game.cover(word)
    for after, left in ((game.cover("castle"), 7), (game.skip_cover(), 8)):
        assert (after.phase, after.turn, after.agents_left["blue"]) == ("clue", "blue", left)


def test_a_penalty_cover_can_win():
    game = CLASSIC.give_clue("bird", 1).guess("duck")
    game = guess(game.give_clue("all", 9), *BLUE[:7]).end_turn()
    assert game.give_clue("crows", 1).penalize().cover(BLUE[7]).outcome.winners == {"blue"}


def test_time_runs_out_on_a_clue_a_guess_and_a_cover():
    for game in (CLASSIC, CLASSIC.give_clue("bird", 1), CLASSIC.give_clue("x", 1).penalize()):
        after = game.time_out()
        assert (after.phase, after.turn, after.covered) == ("clue", "blue", set())


@pytest.mark.parametrize("variant", [Classic, Coop])
def test_twenty_cards_have_eight_agents_seven_four_bystanders_and_an_assassin(variant):
    game = variant.deal(WORDS, seed=3, size=20)
    assert sorted(map(str(game.key).count, "RB.X")) == [1, 4, 7, 8]
    assert (len(game.words), game.agents_left[game.turn]) == (20, 8)
    blue = variant.from_key(WORDS[:20], "BBBBBBBBRRRRRRR....X")
    assert (blue.turn, "blue" in blue.keys) == ("blue", True)
    for words, key in ((WORDS, str(blue.key)), (WORDS[:20], "B" * 9 + "R" * 7 + "...X")):
        with pytest.raises(ValueError, match=r"20|8 of R or B"):
            variant.from_key(words, key)
    with pytest.raises(ValueError, match="25 cards or 20"):
        variant.deal(WORDS, size=16)


def test_a_turkish_word_is_matched_in_either_case():
    game = Classic.from_key(["IŞIK", "İNCİ", "kır", "kir", *WORDS[4:]], KEY).give_clue("ipucu", 4)
    assert guess(game, "ışık", "inci", "kir").covered == {"IŞIK", "İNCİ", "kir"}

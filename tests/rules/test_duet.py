from collections import Counter

import pytest

from tests.support.boards import DUO, KEY_A, KEY_B, ON_A, ON_B, WORDS, guess
from watchword import Duet, IllegalMove, Outcome

ONLY_B = [word for word in ON_B if word not in ON_A]
BOTH = frozenset("ab")


def with_tokens(tokens):
    return Duet.from_keys(WORDS, KEY_A, KEY_B, tokens=tokens)


def sudden_death():
    return with_tokens(1).give_clue("x", 1, by="a").guess("organ").end_turn()


def test_the_keys_always_overlap_in_the_same_way():
    for seed in range(50):
        keys = Duet.deal(WORDS, seed=seed).keys
        pairs = Counter(a + b for a, b in zip(str(keys["a"]), str(keys["b"]), strict=True))
        assert [[pairs[a + b] for b in "A.X"] for a in "A.X"] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
    with pytest.raises(ValueError, match="D1"):
        Duet.from_keys(WORDS, KEY_A, KEY_A)


def test_every_turn_uses_one_token_when_it_ends():
    game = DUO.give_clue("x", 1, by="a").guess("organ")
    assert (DUO.tokens, game.tokens, game.end_turn().tokens) == (9, 9, 8)
    assert game.guess("duck").tokens == 8  # a miss costs one turn, not two
    assert with_tokens(11).tokens == 11


@pytest.mark.parametrize(("first", "second"), ["ab", "ba"])
def test_either_side_begins_and_then_they_alternate(first, second):
    assert DUO.turn is None
    with pytest.raises(IllegalMove, match="D3"):
        DUO.give_clue("x", 1)
    game = DUO.give_clue("x", 1, by=first).guess("duck")
    assert game.turn == second
    with pytest.raises(IllegalMove):
        game.give_clue("y", 1, by=first)
    assert game.give_clue("y", 1).guess("honey").turn == first


def test_the_clue_givers_key_judges_the_guess():
    assert DUO.give_clue("x", 1, by="a").guess("break").covered == {"BREAK"}
    assert DUO.give_clue("x", 1, by="b").guess("break").outcome.reason == "assassin"


def test_there_is_no_cap_but_one_guess_is_needed():
    game = DUO.give_clue("x", 1, by="a")
    with pytest.raises(IllegalMove, match="D5"):
        game.end_turn()
    game = guess(game, *ON_A[:6])
    assert (game.phase, game.guesses_left) == ("guess", None)


def test_a_bystander_binds_only_the_side_that_met_it():
    game = DUO.give_clue("x", 1, by="a").guess("anchor")
    assert (game.phase, game.covered) == ("clue", set())
    assert game.give_clue("y", 1).guess("anchor").covered == {"ANCHOR"}
    with pytest.raises(IllegalMove, match="D6"):
        game.give_clue("y", 1).guess("duck").give_clue("z", 1).guess("anchor")


def test_a_bystander_to_both_sides_is_covered():
    game = DUO.give_clue("x", 1, by="a").guess("duck").give_clue("y", 1).guess("duck")
    assert game.covered == {"DUCK"}


def test_the_assassin_loses_and_fifteen_agents_win():
    assert DUO.give_clue("x", 1, by="a").guess("olive").outcome == Outcome(frozenset(), "assassin")
    won = guess(guess(DUO.give_clue("x", 9, by="a"), *ON_A).give_clue("y", 6), *ONLY_B)
    assert (won.outcome, won.tokens) == (Outcome(BOTH, "agents", 3 * 7 + 2), 7)


def test_a_side_with_no_agents_left_gives_no_more_clues():
    game = guess(DUO.give_clue("x", 9, by="a"), *ON_A)
    assert (game.phase, game.turn, game.tokens) == ("clue", "b", 8)
    assert game.give_clue("y", 1).guess("anchor").end_turn().turn == "b"


def test_retiring_is_free_and_for_good():
    game = DUO.retire(by="a")
    assert (game.turn, game.tokens) == ("b", 9)
    assert game.give_clue("x", 1).guess("duck").turn == "b"
    assert game.retire().phase == "sudden_death"


def test_sudden_death_has_no_clues_and_any_miss_loses():
    game = sudden_death()
    assert (game.phase, game.turn, game.tokens) == ("sudden_death", None, 0)
    for wrong in (lambda: game.give_clue("x", 1, by="a"), lambda: game.guess("crow")):
        with pytest.raises(IllegalMove, match="D10"):
            wrong()
    game = game.guess("piano", by="b").guess("anchor", by="a")
    assert game.guess("duck", by="a").outcome == Outcome(frozenset(), "sudden_death")
    assert game.guess("poison", by="b").outcome == Outcome(frozenset(), "assassin")


def test_in_sudden_death_a_side_with_nothing_to_find_may_not_guess():
    game = guess(sudden_death(), *(word for word in ON_A if word != "ORGAN"), by="b")
    with pytest.raises(IllegalMove, match="D10"):
        game.guess("duck", by="b")


def test_an_invalid_clue_costs_one_more_token_once():
    game = DUO.give_clue("x", 1, by="a").penalize()
    assert (game.phase, game.tokens, game.guess("duck").tokens) == ("guess", 8, 7)
    with pytest.raises(IllegalMove, match="once"):
        game.penalize()
    assert with_tokens(1).give_clue("x", 1, by="a").penalize().tokens == 1


def test_the_score():
    game = DUO.give_clue("x", 1, by="a").guess("organ").guess("duck")  # not a good turn
    game = guess(game.give_clue("y", 9), *ON_B).give_clue("z", 5)
    assert guess(game, "piano", "spider", "tower", "moon", "break").outcome.score == 3 * 6 + 2
    late = guess(sudden_death(), *(word for word in ON_A if word != "ORGAN"), by="b")
    assert guess(late, *ONLY_B, by="a").outcome == Outcome(BOTH, "agents", 1 - 1)


def test_a_time_out_uses_a_token_and_scores_nothing():
    for untimed in (DUO, sudden_death()):
        with pytest.raises(IllegalMove, match="P5"):
            untimed.time_out()
    game = DUO.give_clue("x", 1, by="a").guess("amazon").time_out().time_out()
    assert (game.turn, game.tokens) == ("a", 7)
    won = guess(guess(game.give_clue("y", 8), *ON_A[1:]).give_clue("z", 6), *ONLY_B)
    assert won.outcome.score == 3 * 5 + 2

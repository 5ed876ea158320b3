import pytest

from tests.support.boards import DUO, KEY_A, KEY_B, WORDS
from watchword import Duet


def mission(tokens, mistakes):
    return Duet.from_keys(WORDS, KEY_A, KEY_B, tokens, mistakes)


def turn(game, word):
    """One guess, and then the turn ends."""
    game = game.give_clue("clue", 1, by=game.turn or "a").guess(word)
    return game.end_turn() if game.phase == "guess" else game


def counts(game):
    return game.tokens, game.mistakes


def test_plain_duet_allows_a_mistake_for_each_turn():
    assert (counts(DUO), counts(turn(DUO, "duck"))) == ((9, 9), (8, 8))
    assert counts(Duet.deal(WORDS, tokens=7, mistakes=0)) == (7, 0)
    for mistakes in (-1, 8):
        with pytest.raises(ValueError, match="M1"):
            mission(7, mistakes)


def test_once_the_mistakes_are_used_up_one_costs_two_tokens():
    game = turn(mission(9, 1), "duck")
    assert counts(game) == (8, 0)
    assert counts(turn(game, "knife")) == (6, 0)
    assert counts(turn(game, "crow")) == (7, 0)
    assert turn(mission(2, 0), "duck").phase == "sudden_death"


def test_a_mistake_that_cannot_be_paid_for_loses_at_once():
    lost = turn(mission(1, 0), "duck").outcome
    assert (lost.winners, lost.reason, lost.score) == (set(), "mistakes", None)
    assert turn(mission(1, 1), "duck").phase == "sudden_death"


def test_there_are_never_more_mistakes_than_tokens_and_only_a_bystander_is_one():
    assert counts(turn(turn(mission(4, 4), "crow"), "duck")) == (2, 2)
    clued = mission(9, 1).give_clue("clue", 1, by="a")
    assert counts(clued.penalize()) == counts(clued.time_out()) == (8, 1)

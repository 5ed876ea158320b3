"""What every variant must do, on games played at random."""

import copy
import dataclasses
import pickle
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.boards import WORDS
from watchword import UNLIMITED, Classic, Coop, Duet, IllegalMove

pytestmark = pytest.mark.parametrize("variant", [Classic, Coop, Duet])


def attempts(game):
    """Every move that anyone could try, as (kind, side, move)."""
    for side in ("red", "blue", "a", "b"):
        for number in (0, 1, UNLIMITED):
            yield "clue", side, partial(game.give_clue, "clue", number, by=side)
        for word in game.words:
            yield "guess", side, partial(game.guess, word.lower(), by=side)
        yield "retire", side, partial(game.retire, by=side)
    for word in game.words:
        yield "cover", None, partial(game.cover, word)
    for kind in ("end_turn", "skip_cover", "penalize", "time_out", "own_up"):
        yield kind, None, getattr(game, kind)


def legal_moves(game):
    moves = []
    for kind, side, move in attempts(game):
        with suppress(IllegalMove):  # and nothing else may be raised
            moves.append((kind, side, move()))
    return moves


def play_out(variant, rng):
    """Yields each game with its legal moves and the game that followed."""
    terms = {"size": rng.choice(variant.sizes), "tokens": 9, "mistakes": rng.choice([None, 0, 2])}
    game = variant.deal(WORDS, rng.randrange(10**6), **{t: terms[t] for t in variant.terms})
    for _ in range(400):
        moves = legal_moves(game)
        if game.outcome:
            yield game, moves, game
            return
        # Seldom the assassin, or few games would get far.
        careful = [move for move in moves if "assassin" not in move[2].covers]
        after = rng.choice(careful if careful and rng.random() < 0.95 else moves)[2]
        yield game, moves, after
        game = after
    raise AssertionError("The game does not end.")


played = given(rng=st.randoms(use_true_random=True))
briefly = settings(max_examples=25)


@briefly
@played
def test_a_game_says_truly_who_may_do_what(variant, rng):
    for game, moves, _ in play_out(variant, rng):
        kinds = {kind for kind, _, _ in moves}
        assert {side for kind, side, _ in moves if kind == "clue"} == set(game.clue_givers)
        assert {side for kind, side, _ in moves if kind == "guess"} == set(game.guessers)
        assert ("cover" in kinds) == (game.coverer is not None) == (game.phase == "cover")
        guesses = sum(kind == "guess" for kind, _, _ in moves)
        assert guesses == sum(len(game.open_to(side)) for side in game.guessers)
        assert ("end_turn" in kinds) == game.may_stop
        assert ("skip_cover" in kinds) == game.may_skip_cover
        assert ("retire" in kinds) == game.may_retire
        assert ("time_out" in kinds) == game.is_timed
        assert (game.phase == "over") == (game.outcome is not None) == (kinds <= {"own_up"})


@briefly
@played
def test_a_move_covers_at_most_one_word_and_uncovers_none(variant, rng):
    for game, _, after in play_out(variant, rng):
        assert game.covered <= after.covered
        assert len(after.covered - game.covered) <= 1
        assert (after.words, after.keys) == (game.words, game.keys)
        assert after.guesses_left is None or after.guesses_left > 0
        assert 0 <= (after.tokens or 0) <= (game.tokens or 0)


@briefly
@played
def test_the_outcome_follows_from_the_board(variant, rng):
    *_, (game, _, _) = play_out(variant, rng)
    assert (game.outcome.reason == "assassin") == ("assassin" in game.covers)
    assert (game.outcome.reason == "agents") == (0 in game.agents_left.values())


def test_a_game_is_a_value(variant):
    game = variant.deal(WORDS, seed=1)
    before = copy.deepcopy(game)
    legal_moves(game)
    assert game == before == pickle.loads(pickle.dumps(game))
    assert hash(game) == hash(before)
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.phase = "over"


def test_too_few_words_cannot_be_dealt(variant):
    with pytest.raises(ValueError, match="25"):
        variant.deal(WORDS[:24])

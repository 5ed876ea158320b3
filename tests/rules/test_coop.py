import pytest

from tests.support.boards import BLUE, COOP, KEY, RED, WORDS, guess
from watchword import Coop, IllegalMove, Outcome


def test_the_team_with_nine_agents_is_the_players():
    assert (COOP.turn, COOP.agents_left) == ("red", {"red": 9, "blue": 8})
    blue = Coop.from_key(WORDS, KEY.translate(str.maketrans("RB", "BR")))
    assert guess(blue.give_clue("all", 9), *RED).outcome.winners == {"blue"}


def test_turns_are_as_in_classic():
    assert guess(COOP.give_clue("bird", 1), *RED[:2]).phase == "cover"
    with pytest.raises(IllegalMove, match="C8"):
        COOP.give_clue("bird", 1).end_turn()


def test_the_spymaster_must_cover_one_of_the_dummys_agents():
    game = COOP.give_clue("bird", 1).guess("duck")
    assert (game.phase, game.turn) == ("cover", "blue")
    for wrong in (game.skip_cover, lambda: game.cover("crow"), lambda: game.give_clue("x", 1)):
        with pytest.raises(IllegalMove, match="K3"):
            wrong()
    after = game.cover("honey")
    assert (after.phase, after.turn, after.agents_left["blue"]) == ("clue", "red", 7)


def test_a_loss_has_no_score():
    lost = COOP.give_clue("bird", 1).guess("poison")
    assert lost.outcome == Outcome(frozenset(["blue"]), "assassin", None)
    game = COOP
    for guessed, covered in zip(BLUE[:4], BLUE[4:], strict=True):
        game = game.give_clue("bird", 1).guess(guessed).cover(covered)
    assert game.outcome == Outcome(frozenset(["blue"]), "agents", None)


@pytest.mark.parametrize("turns", range(8))
def test_a_win_scores_the_dummys_uncovered_agents(turns):
    game = COOP
    for turn in range(turns):
        game = game.give_clue("one", 1).guess(RED[turn]).end_turn().cover(BLUE[turn])
    won = guess(game.give_clue("rest", 9), *RED[turns:])
    assert won.outcome == Outcome(frozenset(["red"]), "agents", 8 - turns)


def test_a_penalty_just_ends_the_turn():
    game = COOP.give_clue("crows", 1).penalize()
    with pytest.raises(IllegalMove, match="K3"):
        game.skip_cover()
    assert game.cover("honey").phase == "clue"


def test_when_time_runs_out_the_first_dummy_agent_is_covered():
    game = COOP.give_clue("bird", 1).guess(BLUE[0]).time_out()
    assert (game.phase, game.covered) == ("clue", set(BLUE[:2]))
    assert COOP.time_out().phase == "cover"

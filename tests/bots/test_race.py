import pytest

from watchword.bots.thinking.race import Danger, against_dummy, against_rival, against_tokens, alone


def test_the_dummy_leaves_a_turn_for_each_agent_and_a_wrong_guess_takes_one():
    race = against_dummy(3)
    turns = [sum(map(bool, chances)) for chances in (race.sound, race.bystander, race.rival)]
    assert turns == [3, 3, 2]


@pytest.mark.parametrize("race", [alone(1), against_rival(1), against_dummy(1)])
def test_the_rivals_last_agent_loses(race):
    assert race.sound[0] == 1
    assert not any(race.rival)


def test_a_rival_with_more_to_find_leaves_more_time():
    times = [sum(against_rival(left).sound) for left in range(1, 10)]
    assert times == sorted(set(times))


def test_in_a_mission_a_mistake_costs_a_turn_once_none_is_allowed():
    plain, strict = (against_tokens(6, mistakes, partners=3) for mistakes in (6, 0))
    assert plain.bystander == plain.sound == strict.sound
    assert strict.bystander[:-1] == strict.sound[1:]
    assert strict.caution(5, None) > plain.caution(5, None) == 1


def test_an_operative_goes_on_regardless_only_if_that_can_still_win():
    assert against_rival(1).caution(agents=2, guesses=2) == 0
    assert against_rival(1).caution(agents=3, guesses=2) == 1
    assert against_rival(4).caution(agents=2, guesses=2) == 1
    assert against_tokens(1, 1, partners=0).caution(agents=4, guesses=None) == 0


def test_one_more_guess_must_be_surer_when_far_ahead_or_among_three_assassins():
    behind, level, ahead = (
        against_rival(left).break_even(4, Danger(left, 6, 1)) for left in (2, 4, 8)
    )
    assert 0 < behind < level < ahead < 1
    duet = against_tokens(6, 6, partners=0)
    assert duet.break_even(6, Danger(0, 12, 3)) > duet.break_even(6, Danger(0, 14, 1))

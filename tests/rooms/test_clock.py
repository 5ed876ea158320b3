from tests.support.evening import Evening
from watchword.rooms.deadlines import next_deadline

STRICT = {"strict_time": True, "clue_seconds": 100, "guess_seconds": 50}


def left(evening):
    deadline = next_deadline(evening.room)
    return deadline and deadline - evening.now


def test_the_hourglass_runs_for_90_seconds_and_only_nudges():
    evening = Evening("classic")
    evening.do("blue_operative", "turn_hourglass")
    assert left(evening) == 90
    evening.wait(90)
    assert (evening.game.turn, evening.log, left(evening)) == ("red", [], None)


def test_the_hourglass_is_put_away_when_the_decision_is_made():
    evening = Evening("classic", hourglass_seconds=30)
    evening.do("red_spymaster", "turn_hourglass")
    assert left(evening) == 30
    evening.clue("red_spymaster")
    assert evening.room.match.clock is None


def test_strict_limits_pass_the_turn_and_give_the_first_clue_longer():
    evening = Evening("classic", **STRICT)
    assert left(evening) == 160
    evening.clue("red_spymaster")
    evening.wait(20)
    evening.guess("red_operative", "crow")
    assert left(evening) == 30
    evening.wait(30)
    assert (evening.game.turn, evening.log[-1], left(evening)) == ("blue", "time_out", 100)


def test_a_paused_clock_keeps_its_sand():
    evening = Evening("classic", **STRICT)
    evening.wait(60)
    evening.do("blue_operative", "pause")
    evening.wait(1000)
    evening.do("red_operative", "pause", paused=False)
    assert (left(evening), evening.log) == (100, [])


def test_limits_carry_over_to_the_next_game():
    evening = Evening("classic", **STRICT)
    evening.do(evening.host, "abandon")
    assert left(evening) is None
    evening.start()
    assert left(evening) == 160


def test_duets_first_clue_is_not_timed():
    evening = Evening("duet", **STRICT)
    assert left(evening) is None
    evening.clue("side_b")
    assert left(evening) == 50


def test_the_clock_waits_for_players_who_have_walked_away():
    evening = Evening("classic", **STRICT)
    for _ in range(10):
        evening.wait(200)
    assert evening.log == ["time_out"] * 4
    assert evening.room.match.clock.paused

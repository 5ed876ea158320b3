from tests.support.evening import Evening
from watchword.protocol.events import Tick
from watchword.rooms.deadlines import next_deadline
from watchword.rooms.play.outages import Outage

STRICT = {"strict_time": True, "clue_seconds": 100, "guess_seconds": 50}


def report(evening, began_ago, ended_ago=0):
    """The seconds that are left afterwards."""
    outage = Outage(evening.now - began_ago, evening.now - ended_ago)
    here = frozenset(person.id for person in evening.room.people)
    evening.happen(Tick("server", here, frozenset(["server"]), outages=(outage,)))
    return next_deadline(evening.room) - evening.now


def guessing():
    evening = Evening("classic", **STRICT)
    evening.clue("red_spymaster")
    return evening


def test_the_clock_goes_on_from_where_it_was_however_many_servers_tell_of_it():
    evening = guessing()
    evening.now += 20 + 600
    assert [report(evening, 600), report(evening, 601), report(evening, 599, 1)] == [30] * 3
    evening.wait(30)
    assert evening.log == ["clue", "time_out"]


def test_only_the_part_of_an_outage_that_a_clock_ran_through_counts():
    evening = guessing()
    evening.now += 10
    assert [report(evening, 600, 20), report(evening, 600, 6)] == [40, 44]


def test_time_that_ran_out_before_an_outage_stays_out():
    evening = guessing()
    evening.now += 600
    report(evening, 500)
    assert evening.log == ["clue", "time_out"]


def test_a_challenge_and_a_question_wait_too():
    challenged, asked = guessing(), Evening("classic")
    challenged.do("blue_spymaster", "challenge")
    asked.do("red_spymaster", "ask_rival", word="crows")
    for evening, left in ((challenged, 25), (asked, 40)):
        evening.now += 5 + 600
        assert report(evening, 600) == left

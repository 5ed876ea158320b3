import pytest

from tests.support.evening import Evening
from tests.support.party import SEATS
from watchword.protocol.events import Arrival, SignedOut, Tick
from watchword.protocol.show import finished_game
from watchword.rooms.moment import RoomLimits

UNSEEN = "\u3164\ufe0f\u034f\U000e0020\U000e0100\u180e\u17b4\u061c\u2800\U0001d173"


def names(evening):
    return [person.name for person in evening.room.people]


def test_the_first_to_come_is_host_and_a_token_is_a_person():
    evening = Evening()
    for who in ("first", "second", "first"):
        evening.join(who)
    assert (names(evening), evening.host) == (["first", "second"], "first")
    assert evening.refusal_of(evening.happen, Arrival("third")) == "name_needed"


def test_names_that_look_alike_are_numbered():
    evening = Evening()
    for who, name in enumerate(["Spy", "spy", " S\u200bpy ", "Ｓｐｙ"]):
        evening.join(str(who), name)
    assert names(evening) == ["Spy", "spy 2", "Spy 3", "Ｓｐｙ 4"]
    evening.do("0", "rename", name="SPY")
    assert names(evening)[0] == "SPY"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((unseen, "blank_text") for unseen in (" \u200b", "\u0301", "\ufe0f \u034f", *UNSEEN)),
        ("x" * 25, "text_too_long"),
    ],
)
def test_a_bad_name_is_refused(name, code):
    evening = Evening("classic")
    assert evening.refusal("red_operative", "rename", name=name) == code


def test_a_name_loses_what_would_disturb_other_text():
    evening = Evening()
    evening.join("spy", "\u202eמרגל\n<b>\x00")
    assert names(evening) == ["מרגל <b>"]


def test_the_role_of_host_passes_on_after_two_minutes_or_on_leaving():
    evening = Evening("classic")
    evening.drop("red_spymaster")
    evening.wait(119)
    assert evening.host == "red_spymaster"
    evening.wait(1)
    assert evening.host == "blue_spymaster"
    evening.do("blue_spymaster", "leave")
    assert (evening.host, evening.log) == ("red_operative", ["host", "host"])


def test_only_the_host_runs_the_room():
    evening = Evening("classic")
    for kind, fields in {
        "configure": {"settings": {}},
        "abandon": {},
        "remove": {"person": "red_spymaster"},
        "pass_host": {"person": "red_operative"},
        "add_computer": {"seat": "red_operative"},
    }.items():
        assert evening.refusal("red_operative", kind, **fields) == "host_only"
    evening.do("red_spymaster", "pass_host", person="red_operative")
    evening.do("red_operative", "abandon")
    assert evening.game is None


def test_someone_removed_stays_out():
    evening = Evening("classic")
    evening.do(evening.host, "remove", person="red_operative")
    assert evening.refusal_of(evening.join, "red_operative") == "removed"


def test_a_locked_room_lets_in_only_its_own_and_opens_when_empty():
    evening = Evening("coop")
    evening.do(evening.host, "configure", settings={"room_locked": True})
    assert evening.refusal_of(evening.join, "stranger") == "room_locked"
    evening.join("red_operative")
    evening.do("red_operative", "leave")
    evening.do("red_spymaster", "leave")
    evening.join("stranger")
    assert evening.host == "stranger"


def test_a_full_room_forgets_whoever_is_longest_gone():
    evening = Evening("coop", limits=RoomLimits(people=2))
    assert evening.refusal_of(evening.join, "third") == "room_full"
    evening.drop("red_operative")
    evening.wait(120)
    evening.join("third")
    assert names(evening) == ["red_spymaster", "third"]


def test_a_person_is_connected_while_any_live_server_holds_them():
    evening = Evening("coop")
    both = frozenset(["server", "other"])
    evening.happen(Tick("other", frozenset([1]), both))
    evening.happen(Tick("server", frozenset([2]), both))
    assert [person.connected for person in evening.room.people] == [True, True]
    evening.happen(Tick("server", frozenset([2]), frozenset(["server"])))
    assert [person.connected for person in evening.room.people] == [False, True]


def test_a_seat_is_carried_to_another_device_once_and_soon():
    evening = Evening("classic")
    evening.do("blue_spymaster", "carry_seat")
    code = evening.view("blue_spymaster").you.carry
    evening.join("tablet", pass_code=code)
    assert evening.person("tablet") == evening.person("blue_spymaster")
    evening.join("tablet", pass_code=code)  # a reload
    assert evening.refusal_of(evening.join, "thief", pass_code=code) == "pass_spent"
    evening.do("tablet", "carry_seat")
    code = evening.view("tablet").you.carry
    evening.wait(601)
    assert evening.refusal_of(evening.join, "late", pass_code=code) == "pass_spent"


def test_someone_who_comes_back_is_known_on_each_of_their_browsers():
    evening = Evening("classic")
    evening.do("blue_spymaster", "carry_seat")
    evening.join("tablet", pass_code=evening.view("blue_spymaster").you.carry)
    evening.do("tablet", "leave")
    evening.join("tablet")
    evening.join("blue_spymaster")
    assert evening.refusal("blue_spymaster", "take_seat", seat="red_operative") == "seen_key"


def test_a_browser_that_has_seen_the_key_cannot_be_carried_to_a_guessing_seat():
    evening = Evening("classic")
    evening.do("red_operative", "carry_seat")
    code = evening.view("red_operative").you.carry
    assert evening.refusal_of(evening.join, "blue_spymaster", pass_code=code) == "seen_key"


@pytest.mark.parametrize("unseen", UNSEEN)
def test_a_name_with_something_unseen_is_still_a_twin(unseen):
    evening = Evening()
    evening.join("first", "Spy")
    evening.join("second", f"Sp{unseen}y")
    assert names(evening)[1].endswith(" 2")


def test_one_browser_signs_out_alone_and_is_still_known_to_have_seen_the_key():
    evening = Evening("classic")
    evening.do("blue_spymaster", "carry_seat")
    evening.join("phone", pass_code=evening.view("blue_spymaster").you.carry)
    assert evening.view("blue_spymaster").you.browsers == 2
    evening.happen(SignedOut("blue_spymaster"))
    assert (evening.person("phone").seat, evening.view("phone").you.browsers) == (
        "blue_spymaster",
        1,
    )
    evening.join("blue_spymaster")
    assert evening.view("blue_spymaster").you.key is None
    assert evening.refusal("blue_spymaster", "take_seat", seat="red_operative") == "seen_key"
    evening.do("phone", "carry_seat")
    evening.join("blue_spymaster", pass_code=evening.view("phone").you.carry)
    assert evening.view("blue_spymaster").you.key


def test_whoever_played_is_in_the_export_though_they_left_or_moved():
    evening = Evening("classic")
    evening.do("blue_operative", "leave")
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    evening.join("watcher")
    evening.do("watcher", "leave")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "poison")
    players = finished_game(evening.room, 0).players
    assert sorted((p.name, p.seat) for p in players) == [(s, s) for s in sorted(SEATS["classic"])]


def test_someone_who_comes_back_does_not_bring_a_browser_that_is_now_another_persons():
    evening = Evening("classic")
    evening.do("blue_spymaster", "carry_seat")
    evening.join("tablet", pass_code=evening.view("blue_spymaster").you.carry)
    evening.do("blue_spymaster", "leave")
    evening.do("red_spymaster", "assign_seat", person="blue_operative", seat="blue_spymaster")
    evening.do("blue_operative", "carry_seat")
    evening.join("tablet", pass_code=evening.view("blue_operative").you.carry)
    evening.join("blue_spymaster")
    assert evening.person("blue_spymaster").browsers == ("blue_spymaster",)

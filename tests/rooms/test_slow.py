"""Games over days, and people who come back."""

import pytest
from msgspec.structs import replace

from tests.support.evening import Evening
from watchword.protocol.events import Arrival
from watchword.protocol.show import chat_view
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Group

DAY = 86400


def read_by(evening, who):
    return [line.text for line in chat_view(evening.room, evening.person(who))]


def test_over_days_nobody_is_replaced_skipped_or_stripped_of_hosting():
    evening = Evening("duet", slow=True, strict_time=True)
    evening.clue("side_a")
    evening.drop("side_a")
    evening.wait(30 * DAY)
    assert (evening.host, evening.room.missing_seats, evening.log) == ("side_a", (), ["clue"])
    evening.do("side_b", "challenge")
    evening.wait(2 * DAY)
    assert "answer_challenge" in evening.can("side_a")


def test_whoever_counted_as_gone_does_not_once_the_room_is_slow():
    evening = Evening("duet")
    evening.drop("side_b")
    evening.wait(DAY)
    evening.do("side_a", "configure", settings={"slow": True})
    assert evening.room.missing_seats == ()
    evening.do("side_a", "configure", settings={"slow": False})
    evening.wait(1)
    assert evening.room.missing_seats == ("side_b",)


@pytest.mark.parametrize(
    ("mode", "first", "second"),
    [("duet", "side_a", "side_b"), ("coop", "red_operative", "red_spymaster")],
)
def test_the_first_player_deals_before_the_other_has_joined(mode, first, second):
    evening = Evening()
    evening.join("first")
    evening.do("first", "configure", settings={"mode": mode})
    evening.do("first", "take_seat", seat=first)
    assert evening.refusal("first", "start") == "seats_missing"
    evening.do("first", "configure", settings={"slow": True})
    evening.start()
    evening.drop("first")
    evening.wait(DAY)
    evening.join("second")
    evening.do("second", "take_seat", seat=second)
    evening.clue("second")
    assert [(e.kind, e.at) for e in evening.room.match.log] == [
        (k, evening.now) for k in ("seat", "clue")
    ]


def test_duets_sides_write_to_each_other_but_not_while_the_writers_clue_is_guessed():
    evening = Evening("duet", slow=True)
    evening.do("side_a", "say", text="hello")
    evening.do("side_a", "say", text="a note", to="side")
    evening.clue("side_a")
    evening.do("side_a", "say", text="good night", to="all")
    evening.do("side_b", "say", text="thinking")
    evening.guess("side_b", "crow")
    assert read_by(evening, "side_b") == ["hello", "thinking"]
    evening.do("side_b", "end_turn")
    assert read_by(evening, "side_b") == ["hello", "thinking", "good night"]


def test_the_host_can_turn_the_chat_off_and_name_the_room_for_the_invitation():
    evening = Evening("coop", start=False, chat=False, name=" Friday \u202e club ")
    assert evening.refusal("red_operative", "say", text="psst") == "chat_off"
    with pytest.raises(Refusal) as asked:
        evening.happen(Arrival("guest"))
    assert asked.value.params == {"host": "red_spymaster", "mode": "coop", "room": "Friday club"}
    evening.start()
    assert evening.refusal(evening.host, "configure", settings={"name": "CROW"}) == "keep_quiet"


def claimed(evening, name):
    evening.join("new phone", name)
    evening.do("new phone", "claim_seat", person=evening.view("new phone").you.namesake)
    return evening.person("new phone").id


def vouchers(evening):
    return sorted(who for who in evening.here if "answer_claim" in evening.can(who))


def test_a_seat_comes_back_on_the_hosts_word_and_everyone_is_told():
    evening = Evening("classic")
    evening.drop("blue_spymaster")
    by = claimed(evening, "Blue_Spymaster")
    assert (vouchers(evening), evening.view("new phone").you.key) == (["red_spymaster"], None)
    assert evening.refusal("blue_operative", "answer_claim", by=by, allowed=True) == "stale"
    evening.do("red_spymaster", "answer_claim", by=by, allowed=True)
    assert evening.person("new phone") == evening.person("blue_spymaster")
    assert (evening.log, len(evening.room.people), evening.room.claims) == (["seat"], 4, ())


@pytest.mark.parametrize("slow", [True, False])
def test_a_hosts_seat_comes_back_on_another_players_word(slow):
    evening = Evening("duet", slow=slow)
    evening.drop("side_a")
    evening.drop("side_b")
    evening.wait(8 * DAY)
    by = claimed(evening, "side_a")
    assert vouchers(evening) == []
    evening.join("side_b")
    evening.do("side_b", "answer_claim", by=by, allowed=True)
    assert (evening.person("new phone").seat, evening.host) == ("side_a", "side_a")


def test_a_claim_can_be_refused_and_gets_nobody_a_second_key():
    evening = Evening("classic")
    by = claimed(evening, "red_operative")
    evening.do(evening.host, "answer_claim", by=by, allowed=False)
    assert (evening.room.claims[0].refused, vouchers(evening)) == (True, [])
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    assert evening.refusal("blue_spymaster", "claim_seat", person="red_operative") == "seen_key"


def test_a_spymaster_who_returns_takes_the_seat_back_while_the_computers_clue_is_guessed():
    evening = Evening("coop")
    evening.clue("red_spymaster")
    evening.drop("red_spymaster")
    evening.wait(120)
    evening.do("red_operative", "fill_seats")
    evening.join("red_spymaster")
    assert evening.view("red_spymaster").you.open_seats == ("red_spymaster",)
    evening.do("red_spymaster", "take_seat", seat="red_spymaster")
    assert not any(person.computer for person in evening.room.people)


def test_a_view_says_why_an_empty_seat_cannot_be_taken():
    evening = Evening("classic")
    evening.do("blue_spymaster", "leave")
    assert evening.view("red_operative").you.closed_seats == {"blue_spymaster": "seat_by_host"}
    evening.do(evening.host, "configure", settings={"teams_locked": True})
    assert evening.view("red_operative").you.closed_seats == {"blue_spymaster": "teams_locked"}


def test_the_tally_counts_people_and_can_be_reset():
    evening = Evening("classic")
    for _ in range(2):
        giver, guesser = (
            evening.room.sitting(f"red_{role}")[0].name for role in ("spymaster", "operative")
        )
        evening.clue(giver)
        evening.guess(guesser, "poison")
        coming = evening.view(giver).room.next_spymasters
        evening.start(rotate=True)
        assert coming == [p.id for p in evening.room.people if p.seat.endswith("spymaster")]
    results = evening.room.tally.people
    assert [(it.games, it.wins, it.as_spymaster) for it in results.values()] == [
        (2, 0, 1),
        (2, 2, 1),
    ] * 2
    evening.do(evening.host, "abandon")
    evening.do(evening.host, "reset_tally")
    assert (evening.room.tally.people, evening.room.games_played) == ({}, 2)


def test_a_couple_whose_browsers_have_both_forgotten_them_speak_for_each_other():
    evening = Evening("duet", slow=True)
    for who in ("side_a", "side_b"):
        evening.drop(who)
    evening.wait(9 * DAY)
    for phone, who in (("hers", "side_a"), ("his", "side_b")):
        evening.join(phone, who)
        evening.do(phone, "claim_seat", person=who)
    assert vouchers(evening) == ["his"]
    evening.do("his", "answer_claim", by=evening.person("hers").id, allowed=True)
    evening.do("hers", "answer_claim", by=evening.person("his").id, allowed=True)
    assert [evening.person(phone).seat for phone in ("hers", "his")] == ["side_a", "side_b"]


@pytest.mark.parametrize("split", [{"main_room": "MAIN"}, {"groups": (Group("ONE", ()),)}])
def test_a_class_keeps_its_teacher_and_fills_its_own_seats(split):
    evening = Evening("classic")
    evening.room = replace(evening.room, **split)
    evening.drop("red_spymaster")
    evening.wait(7 * DAY)
    claimed(evening, "red_spymaster")
    assert (evening.host, vouchers(evening), len(evening.room.claims)) == ("red_spymaster", [], 1)
    evening.do("blue_operative", "take_seat", seat="red_spymaster")


def test_the_tally_leaves_out_the_absent_and_the_operative_of_both_teams():
    evening = Evening("three")
    evening.drop("blue_spymaster")
    evening.wait(120)
    evening.clue("red_spymaster")
    evening.guess("both_operative", "poison")
    assert list(evening.room.tally.people) == [evening.person("red_spymaster").id]

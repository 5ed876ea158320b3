"""Games over days, and people who come back."""

import pytest

from tests.support.evening import Evening
from watchword.protocol.events import Arrival
from watchword.protocol.show import chat_view
from watchword.rooms.refusal import Refusal

DAY = 86400


def read_by(evening, who):
    return [line.text for line in chat_view(evening.room, evening.person(who))]


def test_over_days_nobody_is_replaced_skipped_or_stripped_of_hosting():
    evening = Evening("duet", slow=True, strict_time=True)
    evening.clue("side_a")
    evening.drop("side_a")
    evening.wait(29 * DAY)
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


def test_a_spymaster_whose_phone_sleeps_still_wins_and_one_who_never_came_does_not():
    evening = Evening("three", start=False)
    evening.join("missing")
    evening.do("red_spymaster", "configure", settings={"mode": "classic"})
    evening.do("both_operative", "take_seat", seat="red_operative")
    evening.do("missing", "take_seat", seat="red_operative")
    evening.do("red_spymaster", "add_computer", seat="blue_operative")
    evening.drop("missing")
    evening.wait(120)
    evening.start()
    evening.drop("blue_spymaster")
    evening.wait(120)
    evening.do("red_spymaster", "fill_seats")
    evening.clue("red_spymaster")
    evening.guess("both_operative", "poison")
    results = {
        evening.room.person(who).name: it.wins for who, it in evening.room.tally.people.items()
    }
    assert results == {"red_spymaster": 0, "blue_spymaster": 1, "both_operative": 0}


def test_the_tally_leaves_out_the_operative_of_both_teams():
    evening = Evening("three")
    evening.clue("red_spymaster")
    evening.guess("both_operative", "poison")
    assert evening.person("both_operative").id not in evening.room.tally.people

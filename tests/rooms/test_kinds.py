"""Each kind of room, against coming, going, claiming, filling up and deleting."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from tests.support import boards
from tests.support.evening import Evening
from watchword.protocol.events import WordsSet
from watchword.rooms.kind import kind_of
from watchword.rooms.kinds import daily
from watchword.rooms.match import Daily
from watchword.rooms.moment import RoomLimits
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Table

DAY = 86400
KINDS = ("live", "slow", "campaign", "class", "table", "daily")
OWNER, PLAYER = "owner", "player"


def room_of(kind, people=160):
    evening = Evening(limits=RoomLimits(people))
    if kind == "daily":
        its = Daily("2026-01-01", 3)
        evening.room = daily.set_up(evening.room, boards.COOP, its, "Computer", evening.moment())
    evening.join(OWNER)
    evening.join(PLAYER)
    if kind != "daily":
        settings = {"mission": "first_contact"} if kind == "campaign" else {"mode": "duet"}
        evening.do(OWNER, "configure", settings=settings | {"slow": kind == "slow"})
        evening.do(OWNER, "take_seat", seat="side_a")
        evening.do(PLAYER, "take_seat", seat="side_b")
    if kind == "class":
        tables = (Table("ONE", (evening.person(PLAYER).id,)), Table("TWO", ()))
        evening.room = replace(evening.room, tables=tables, old_tables=("OLD",))
    if kind == "table":
        evening.room = replace(evening.room, main_room="MAIN")
    return evening


def away(evening, who, seconds):
    evening.drop(who)
    evening.wait(seconds)


@pytest.mark.parametrize("kind", KINDS)
def test_an_owner_who_goes_and_comes_back_has_it_all_again(kind):
    evening = room_of(kind)
    before = evening.person(OWNER).seat, evening.can(OWNER)
    away(evening, OWNER, 29 * DAY)
    evening.join("stranger")
    assert evening.host == (PLAYER if kind in ("live", "campaign", "daily") else OWNER)
    assert evening.person(OWNER).absent == (kind != "slow")
    for who in (PLAYER, "stranger"):
        assert {"delete_room", "split", "set_words"}.isdisjoint(evening.can(who))
        assert evening.refusal(who, "remove", person=OWNER)
        assert evening.refusal(who, "configure", settings={"newcomers_wait": True})
        assert evening.refusal_of(evening.happen, WordsSet(who, ("ATOM",), 1))
    evening.join(OWNER)
    assert (evening.host, evening.person(OWNER).seat, evening.can(OWNER)) == (OWNER, *before)


@pytest.mark.parametrize("kind", KINDS)
def test_after_thirty_days_away_a_room_goes_to_someone_who_is_here(kind):
    evening = room_of(kind)
    away(evening, OWNER, 30 * DAY)
    evening.join(OWNER)
    assert evening.room.owner == evening.person(OWNER if kind == "table" else PLAYER).id


@pytest.mark.parametrize("kind", KINDS)
def test_a_room_that_nobody_has_entered_meanwhile_waits_for_its_owner(kind):
    evening = room_of(kind)
    evening.drop(PLAYER)
    away(evening, OWNER, 80 * DAY)
    evening.join(OWNER)
    assert "delete_room" in evening.can(OWNER)


@pytest.mark.parametrize("kind", KINDS)
def test_an_owner_who_leaves_passes_it_to_someone_in_it_and_not_to_the_next_who_comes(kind):
    evening = room_of(kind)
    away(evening, PLAYER, DAY)
    if kind == "table":
        assert evening.refusal(OWNER, "leave") == "in_main_room"
        return
    evening.do(OWNER, "leave")
    evening.join("stranger")
    assert evening.room.owner == evening.person(PLAYER).id


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("subject", [OWNER, PLAYER])
def test_a_claim_takes_the_word_of_someone_who_was_there(kind, subject):
    evening = room_of(kind)
    away(evening, subject, 8 * DAY)
    evening.join("stranger")
    evening.join("new phone", subject)
    evening.do("new phone", "claim_seat", person=subject)
    asked = {who for who in evening.here if "answer_claim" in evening.can(who)}
    if subject == PLAYER:
        assert asked == {OWNER}
    else:
        assert asked == (set() if kind in ("class", "table") else {PLAYER})
    assert evening.person("new phone") != evening.person(subject)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("days", [1, 8])
def test_a_full_room_frees_a_place_but_never_its_owners(kind, days):
    evening = room_of(kind, people=3 if kind == "daily" else 2)
    assert evening.refusal_of(evening.join, "newcomer") == "room_full"
    evening.drop(OWNER)
    evening.wait(1)
    away(evening, PLAYER, days * DAY)
    with suppress(Refusal):
        evening.join("newcomer")
    kept = days < 7 and kind in ("slow", "class", "table")
    names = {person.name for person in evening.room.people if person.browsers}
    assert names == {OWNER, PLAYER if kept else "newcomer"}


@pytest.mark.parametrize("kind", KINDS)
def test_only_a_class_takes_other_rooms_with_it(kind):
    assert kind_of(room_of(kind).room).tables == (("OLD", "ONE", "TWO") if kind == "class" else ())


def test_a_stand_in_keeps_a_game_going_and_can_hand_on_only_that():
    evening = Evening("classic")
    away(evening, "red_spymaster", 120)
    assert evening.host == "blue_spymaster"
    evening.do("blue_spymaster", "fill_seats")
    evening.do("blue_spymaster", "pass_host", person="red_operative")
    assert evening.host == "red_operative"
    assert evening.refusal("red_operative", "remove", person="red_spymaster") == "owner_only"
    evening.join("red_spymaster")
    assert evening.host == "red_spymaster"


def test_only_the_host_deals_for_a_crowd_that_has_yet_to_play():
    evening = Evening("classic", start=False)
    for number in range(5):
        evening.join(f"pupil {number}")
    assert evening.refusal("red_operative", "start") == "host_only"
    evening.start()
    evening.clue("red_spymaster")
    evening.guess("red_operative", "poison")
    evening.start("red_operative")


def test_a_spoken_clue_is_refused_where_only_a_computer_would_guess():
    evening = Evening("coop", start=False, spoken_clues=True)
    evening.do("red_spymaster", "add_computer", seat="red_operative")
    evening.start()
    evening.do("red_operative", "take_seat", seat="spectator")
    assert (
        evening.refusal("red_spymaster", "give_clue", word=None, number=1) == "computer_cannot_hear"
    )
    evening.do("red_operative", "take_seat", seat="red_operative")
    evening.clue("red_spymaster", None)


def test_a_stand_in_cannot_remove_those_who_were_there_first():
    evening = room_of("live")
    evening.drop(PLAYER)
    away(evening, OWNER, DAY)
    evening.join("stranger")
    evening.join("pest")
    assert evening.refusal("stranger", "remove", person=PLAYER) == "owner_only"
    evening.do("stranger", "remove", person="pest")


def test_a_stand_in_who_turns_to_play_over_days_still_stands_in():
    evening = room_of("live")
    away(evening, OWNER, 120)
    evening.do(PLAYER, "configure", settings={"slow": True})
    evening.wait(DAY)
    assert evening.host == PLAYER
    evening.join(OWNER)
    away(evening, OWNER, DAY)
    assert evening.host == OWNER


@pytest.mark.parametrize("put_away", [True, False])
def test_a_game_that_the_teacher_tried_lets_no_pupil_deal_for_the_class(put_away):
    evening = Evening("coop")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "poison")
    if put_away:
        evening.do(evening.host, "open_lobby")
    for number in range(9):
        evening.join(f"pupil {number}")
    evening.do("pupil 0", "take_seat", seat="red_operative")
    assert evening.refusal("pupil 0", "start") == "host_only"


def test_no_pupil_deals_for_a_class_that_was_called_back():
    evening = room_of("class")
    evening.do(OWNER, "gather")
    assert evening.refusal(PLAYER, "start") == "host_only"


def test_a_daily_board_that_its_player_leaves_goes_to_a_watcher_and_not_to_nobody():
    evening = room_of("daily")
    evening.do(OWNER, "leave")
    evening.join(PLAYER)
    assert evening.room.sitting("red_operative") == [evening.person(PLAYER)]

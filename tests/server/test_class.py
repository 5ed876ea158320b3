"""A class is one thing, however many rooms it has."""

import asyncio
import time

import pytest

from tests.support.client import Client, request
from tests.support.party import Party
from watchword.rooms.kinds import classroom
from watchword.service.live_room import LiveRoom
from watchword.storage import open_store
from watchword.storage.rooms import delete_room
from watchword.storage.sqlite.store import SqliteStore


async def test_a_class_is_split_into_rooms_with_the_same_words_and_settings(url, party):
    await party.gather("classic", start=False, chat=False, name="5B")
    for number in range(21):
        await party.add(f"pupil {number}")
    teacher, own = party.host, {"words": ["Atom", "Cell"], "per_board": 2}
    await request("PUT", f"{url}/api/rooms/{party.code}/words", teacher.token, json=own)
    assert await party["pupil 0"].refusal("split", groups=4) == "host_only"
    assert await teacher.refusal("split", groups=25) == "too_few_people"
    command = teacher.command("split", groups=4)
    assert [(await teacher.send(command))["type"] for _ in range(2)] == ["ack", "ack"]
    await party.settle()
    assert [len(group["people"]) for group in teacher.you["groups"]] == [6] * 4
    codes = [group["code"] for group in teacher.you["groups"]]
    assert (await party.add("latecomer")).you["group"] in codes
    display = await Client().watch(url, teacher.welcome["display"])
    assert not any(code in text for code in codes for text in display.received)
    await display.close()

    pupil = party["pupil 3"]
    await pupil.join(url, pupil.you["group"])
    assert (pupil.you["main_room"], pupil.room["missing"]) == (party.code, [])
    assert pupil.room["host"] == teacher.you["id"]
    assert pupil.room["settings"] | {"name": "5B"} == teacher.room["settings"]
    await pupil.do("start")
    assert {"Atom", "Cell"} < set(pupil.game["words"])


@pytest.fixture
async def school(url):
    """Eight pupils, sent to two tables."""
    async with Party(url) as party:
        await party.gather("classic", start=False)
        for number in range(5):
            await party.add(f"pupil {number}")
        await party.host.do("split", groups=2)
        await party.settle()
        yield party


def codes(school):
    return [table["code"] for table in school.host.you["groups"]]


async def glance(school, code, token=None):
    return await request("GET", f"{school.urls[0]}/api/rooms/{code}", token or school.host.token)


async def pupils_at(school, code):
    room = (await glance(school, code)).json()["room"]
    return {person["name"] for person in room["people"] if person["id"] != room["owner"]}


async def sit_down(school, name):
    pupil = school[name]
    return await pupil.join(school.urls[0], pupil.you["group"])


async def test_latecomers_keep_the_tables_even_and_are_on_the_teachers_list(school):
    for number in range(3):
        await school.add(f"late {number}")
        await school.add(f"watcher {number}")
        await school[f"watcher {number}"].do("take_seat", seat="spectator")
    await school.add("late 3")
    await school.settle()
    sizes = [len(table["people"]) for table in school.host.you["groups"]]
    assert sizes == [len(await pupils_at(school, code)) for code in codes(school)] == [6, 6]


async def test_whoever_comes_by_a_tables_link_joins_the_class_at_that_table(url, school):
    second = codes(school)[1]
    friend = school.members["friend"] = await Client("friend").join(url, second)
    await school.host.settle()
    assert friend.you["id"] in school.host.you["groups"][1]["people"]
    await friend.join(url, codes(school)[0])
    assert friend.farewell == "moved"


async def test_a_tables_link_is_no_way_round_the_main_rooms_door(url, school):
    await school.host.do("configure", settings={"newcomers_wait": True})
    stranger = school.members["stranger"] = await Client("stranger").join(url, codes(school)[0])
    assert (stranger.farewell, stranger.welcome) == ("waiting", None)
    await school.host.settle()
    await school.host.do("answer_knock", knock=school.host.you["knocks"][0]["id"], allowed=True)
    assert (await stranger.join(url, school.code)).you["group"] in codes(school)


async def test_the_teacher_starts_all_tables_and_no_pupil_starts_the_class(school):
    assert await school["red_operative"].refusal("start") == "games_at_tables"
    await school.host.do("start_groups")
    games = [(await glance(school, code)).json()["room"]["game"] for code in codes(school)]
    assert [game["phase"] for game in games] == ["clue", "clue"]
    assert await school.host.refusal("start_groups") == "game_in_progress"
    assert await school.host.refusal("configure", settings={"mode": "duet"}) == "game_in_progress"


async def test_words_and_settings_saved_after_the_split_reach_the_tables(url, school):
    own = {"words": ["Atom", "Cell"], "per_board": 2}
    await request("PUT", f"{url}/api/rooms/{school.code}/words", school.host.token, json=own)
    await school.host.do("configure", settings={"board_size": 20, "name": "5B"})
    await school.host.do("start_groups")
    for number, code in enumerate(codes(school), start=1):
        room = (await glance(school, code)).json()["room"]
        assert {"Atom", "Cell"} < set(room["game"]["words"])
        assert (len(room["game"]["words"]), room["settings"]["name"]) == (20, f"Table {number}")


async def test_a_pupil_who_is_moved_away_and_back_cannot_guess_against_their_key(url, school):
    await school.host.do("start_groups")
    here, there = codes(school)
    people = (await glance(school, here)).json()["room"]["people"]
    spymaster = next(person for person in people if person["seat"] == "red_spymaster")
    pupil = await sit_down(school, spymaster["name"])
    await school.host.do("move_to_group", person=spymaster["id"], group=there)
    await pupil.until(lambda: pupil.closed)
    assert pupil.name in await pupils_at(school, there) - await pupils_at(school, here)
    await school.host.do("move_to_group", person=spymaster["id"], group=here)
    await pupil.join(url, here)
    assert await pupil.refusal("take_seat", seat="red_operative") == "seen_key"


async def test_what_the_teacher_does_to_a_pupil_in_one_room_holds_in_the_others(url, school):
    pupil, teacher = await sit_down(school, "pupil 0"), school.host
    who, table = pupil.you["id"], pupil.welcome["room"]
    await pupil.do("rename", name="PUPIL 0")
    assert "PUPIL 0" in await pupils_at(school, table)
    await pupil.do("say", text="rude")
    await teacher.do("rename_person", person=who, name="Polite")
    await teacher.do("mute", person=who)
    assert await pupil.refusal("say", text="rude") == "muted"
    assert "Polite" in await pupils_at(school, table)
    await teacher.join(url, table)
    await teacher.do("remove", person=who)
    assert teacher.chat == []
    assert (await pupil.join(url, school.code)).farewell == "removed"


async def test_a_teacher_on_a_new_device_owns_the_tables_there_too(url, school):
    await school.host.do("carry_seat")
    laptop = school.members["laptop"] = await Client().join(
        url, school.code, school.host.you["carry"]
    )
    table = codes(school)[0]
    await school.host.do("sign_out")
    assert "delete_room" in (await laptop.join(url, table)).you["can"]
    assert (await glance(school, table)).status_code == 404


async def test_everyone_is_called_back_and_a_second_split_leaves_nobody_out(school, monkeypatch):
    pupils = [await sit_down(school, name) for name in list(school.members)[1:]]
    first = codes(school)
    later = time.time() + 600
    monkeypatch.setattr(time, "time", lambda: later)
    await school.host.join(school.urls[0], school.code)
    await school.host.do("gather")
    assert sum(person["absent"] for person in school.host.room["people"]) == 8
    await school.settle()
    assert all(pupil.you["called_back"] for pupil in pupils)
    await school.host.do("split", groups=2)
    assert [len(await pupils_at(school, code)) for code in codes(school)] == [4, 4]

    every_table = first + codes(school)
    await school.host.ask("delete_room")
    for pupil in pupils:
        await pupil.until(lambda pupil=pupil: pupil.farewell == "room_deleted")
    assert {(await glance(school, code)).status_code for code in every_table} == {404}


async def test_the_pupils_of_a_deleted_table_go_to_the_others(url, school):
    gone, kept = codes(school)
    await (await school.host.join(url, gone)).ask("delete_room")
    assert len(await pupils_at(school, kept)) == 8


async def test_a_table_that_the_servers_host_deletes_is_dropped_at_the_next_hello(
    tmp_path, url, school
):
    gone, kept = codes(school)
    store = await open_store(tmp_path)
    await delete_room(store, gone)
    await store.close()
    assert (await school["pupil 0"].join(url, school.code)).you["group"] == kept
    assert len(await pupils_at(school, kept)) == 8


async def test_a_split_is_one_commit_which_also_deletes_the_oldest_tables(school, monkeypatch):
    async def note_rooms(store, write):
        saved = await save(store, write)
        stored.append(set(await store.browse("", 100)))
        return saved

    stored, save, before = [], SqliteStore.save, codes(school)
    monkeypatch.setattr(SqliteStore, "save", note_rooms)
    monkeypatch.setattr(classroom, "MOST_OLD_TABLES", 1)
    await school.host.do("split", groups=4)
    assert stored[0] == stored[-1] == {school.code, before[1], *codes(school)}


async def test_a_pupil_who_changes_device_at_a_table_is_known_in_the_main_room(url, school):
    pupil = await sit_down(school, "pupil 0")
    await pupil.do("carry_seat")
    tablet = school.members["tablet"] = Client()
    await tablet.join(url, pupil.welcome["room"], pupil.you["carry"])
    await school.host.do("gather")
    assert (await tablet.join(url, school.code)).farewell is None
    assert tablet.you["id"] == pupil.you["id"]


async def by_link(url, school, code, link):
    browser = school.members[f"browser {len(school.members)}"] = Client()
    hello = {"type": "hello", "room": code, "token": browser.token, "link": link}
    return await browser.greet(url, hello)


async def test_a_personal_link_made_at_a_table_follows_its_pupil_round_the_class(url, school):
    pupil, link = await sit_down(school, "pupil 0"), "the first secret of a pupil"
    here, who = pupil.welcome["room"], pupil.you["id"]
    there = next(code for code in codes(school) if code != here)
    await pupil.do("keep_seat", link=link)
    await pupil.settle()
    assert pupil.you["has_link"]
    assert (await by_link(url, school, here, link)).you["id"] == who

    await school.host.do("move_to_group", person=who, group=there)
    tablet = await by_link(url, school, here, link)
    assert tablet.farewell == "moved"
    assert (await tablet.join(url, school.code)).you["group"] == there

    await school.host.do("gather")
    laptop = await by_link(url, school, there, link)
    assert (await laptop.join(url, school.code)).you["id"] == who

    await laptop.do("keep_seat", link="the next secret of a pupil")
    for code in (school.code, here, there):
        assert (await by_link(url, school, code, link)).farewell == "link_replaced"


async def test_a_seat_that_is_claimed_at_a_table_stays_claimed(url, school):
    pupil, teacher = await sit_down(school, "pupil 0"), school.host
    table, who = pupil.welcome["room"], pupil.you["id"]
    tablet = school.members["tablet"] = await Client("pupil 0").join(url, table)
    await tablet.do("take_seat", seat="spectator")
    await tablet.do("claim_seat", person=who)
    await teacher.join(url, table)
    assert await teacher.refusal("claim_seat", person=who) == "in_main_room"
    assert await teacher.refusal("remove", person=teacher.you["id"]) == "in_main_room"
    await teacher.do("answer_claim", by=tablet.you["id"], allowed=True)
    for code in (table, table, school.code):
        await tablet.join(url, code)
        names = [person["name"] for person in tablet.room["people"]]
        assert (tablet.you["id"], "pupil 0 2" in names) == (who, False)


async def test_a_mission_that_is_chosen_after_the_split_sets_the_tables_terms(school):
    await school.host.do("configure", settings={"mission": "first_contact"})
    for code in codes(school):
        settings = (await glance(school, code)).json()["room"]["settings"]
        assert (settings["mode"], settings["tokens"], settings["mistakes"]) == ("duet", 11, 11)


async def test_a_split_that_is_sent_again_while_it_is_made_leaves_no_table_over(
    tmp_path, url, school
):
    again = school.members["again"] = await Client(token=school.host.token).join(url, school.code)
    command = school.host.command("split", groups=4)
    await asyncio.gather(school.host.send(command), again.send(command))
    await school.host.ask("delete_room")
    await school.host.until(lambda: school.host.closed)
    store = await open_store(tmp_path, None)
    assert await store.count() == 0
    await store.close()


async def test_a_table_that_was_called_back_lets_no_stranger_round_the_door(url, school):
    table = codes(school)[0]
    await school.host.do("gather")
    await school.host.do("configure", settings={"room_locked": True})
    stranger = school.members["stranger"] = await Client("stranger").join(url, table)
    assert stranger.farewell == "room_locked"


async def test_whoever_is_removed_at_a_table_that_was_called_back_is_out_of_the_class(url, school):
    pupil = await sit_down(school, "pupil 0")
    await school.host.do("gather")
    await (await school.host.join(url, pupil.welcome["room"])).do("remove", person=pupil.you["id"])
    assert (await pupil.join(url, school.code)).farewell == "removed"


async def test_a_latecomer_keeps_their_table_while_an_earlier_change_goes_round(
    url, school, monkeypatch
):
    (first, last), change = codes(school), LiveRoom.catch_up
    held, go_on = asyncio.Event(), asyncio.Event()

    async def slow_once(live):
        if live.code == first and not held.is_set():
            held.set()
            await go_on.wait()
        await change(live)

    monkeypatch.setattr(LiveRoom, "catch_up", slow_once)
    renaming = asyncio.create_task(school.host.do("rename", name="Teacher"))
    await held.wait()
    school.members["late"] = await Client("late").join(url, last)
    go_on.set()
    await renaming
    assert "late" in await pupils_at(school, last)


async def test_a_browser_that_saw_a_key_joins_another_pupils_seat_only_after_the_game(url, school):
    await school.host.do("start_groups")
    table = codes(school)[0]
    seats = {p["seat"]: p["name"] for p in (await glance(school, table)).json()["room"]["people"]}
    spymaster, operative = school[seats["red_spymaster"]], school[seats["red_operative"]]
    await spymaster.do("leave")
    await operative.do("carry_seat")
    await spymaster.join(url, school.code, operative.you["carry"])
    assert (await spymaster.join(url, table)).farewell == "seen_key"
    await (await school.host.join(url, table)).do("abandon")
    assert (await spymaster.join(url, table)).you["id"] == operative.you["id"]


async def test_a_browser_that_signs_out_while_its_pupil_is_elsewhere_has_still_seen_the_key(
    url, school
):
    await school.host.do("start_groups")
    here, there = codes(school)
    people = (await glance(school, here)).json()["room"]["people"]
    spymaster = next(person for person in people if person["seat"] == "red_spymaster")
    phone = school[spymaster["name"]]
    await phone.do("carry_seat")
    tablet = school.members["tablet"] = await Client().join(url, school.code, phone.you["carry"])
    await school.host.do("move_to_group", person=spymaster["id"], group=there)
    await phone.ask("sign_out")
    await school.host.do("move_to_group", person=spymaster["id"], group=here)
    await (await tablet.join(url, here)).do("take_seat", seat="red_spymaster")
    await phone.join(url, here)
    assert await phone.refusal("take_seat", seat="red_operative") == "seen_key"

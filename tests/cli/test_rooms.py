import asyncio
import json

import pytest
from typer.testing import CliRunner

from rig.postgres import query
from tests.support.client import make_room
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.cli import app
from watchword.rooms.room import ChatLine, Deck, Person, Room
from watchword.rooms.settings import Settings
from watchword.service import lookout
from watchword.storage.rooms import add_room
from watchword.storage.store import Cold, Write


@pytest.fixture
def rooms(tmp_path, database, monkeypatch):
    monkeypatch.setattr(lookout, "BEAT_SECONDS", 0.05)

    async def run(*arguments, **options):
        where = ("--database", database) if database else ("--data", str(tmp_path))
        command = ["rooms", *arguments, *where]
        return await asyncio.to_thread(CliRunner().invoke, app, command, **options)

    return run


async def test_it_lists_shows_and_deletes_a_room_in_play(rooms, tmp_path, database):
    async with serving(tmp_path, database=database) as url, Party(url) as party:
        await party.gather("coop", name="Friday")
        await party.do("give_clue", word="qqq", number=1, insist=True)
        await party.do("say", text="good luck")
        other = await make_room(url)

        listed = await rooms("list", "--json")
        empty, ours = sorted(json.loads(listed.stdout), key=lambda row: row["people"])
        assert (empty["code"], ours["code"], ours["name"]) == (other, party.code, "Friday")
        assert (ours["people"], ours["online"], ours["mode"]) == (2, 2, "coop")
        table, shown = await rooms("list"), await rooms("show", party.code.lower())
        assert all(text in table.stdout for text in (party.code, other, "Friday"))
        assert all(text in shown.stdout for text in ("Friday", "qqq", "good luck", "online"))
        key = "".join(party.host.you["key"])
        for secret in (key, party.host.token, party.host.welcome["display"]):
            assert secret not in listed.output + table.output + shown.output

        assert (await rooms("delete", party.code, "--yes")).exit_code == 0
        for member in party:
            await member.until(lambda member=member: member.closed)
            assert member.farewell == "room_deleted"
        assert [row["code"] for row in json.loads((await rooms("list", "--json")).stdout)] == [
            other
        ]


async def test_a_class_goes_with_its_tables(rooms, tmp_path, database):
    async with serving(tmp_path, database=database) as url, Party(url) as party:
        await party.gather("classic", start=False)
        for number in range(5):
            await party.add(f"pupil {number}")
        await party.host.do("split", groups=2, name="Table {number}")
        codes = {row["code"] for row in json.loads((await rooms("list", "--json")).stdout)}
        shown = (await rooms("show", party.code)).stdout
        assert (len(codes), all(code in shown for code in codes)) == (3, True)
        await rooms("delete", party.code, "--yes")
    assert json.loads((await rooms("list", "--json")).stdout) == []


async def test_it_asks_before_deleting(rooms, store, monkeypatch):
    monkeypatch.setenv("WATCHWORD_YES", "1")  # too easily left set
    await add_room(store, Room("ROOM", "display"), 0)
    for answer, left in (("", 1), ("n\n", 1), ("y\n", 0)):
        result = await rooms("delete", "ROOM", input=answer)
        assert (result.exit_code, await store.count()) == (left, left)
    for command in (("delete", "ROOM", "--yes"), ("show", "ROOM")):
        result = await rooms(*command)
        assert (result.exit_code, "no room with that code" in result.output) == (1, True)


async def test_players_text_is_safe_in_a_terminal_and_a_sides_chat_stays_its_own(rooms, store):
    text = "Ž\x1b]0;title\x07\x9b2J\r\n\u202e{code}"
    chat = ChatLine(1, text, text, 0), ChatLine(1, "Ada", "hushed", 0, side="a")
    room = Room(
        "ROOM", "id", Settings(name=text), people=(Person(1, text),), chat=chat, deck=Deck((text,))
    )
    await add_room(store, room, 0)
    for command in (("list",), ("list", "--json"), ("show", "ROOM")):
        output = (await rooms(*command)).stdout
        assert ("{code}" in output, "hushed" in output) == (True, False)
        assert output.replace("\n", "").isprintable()
    assert json.loads((await rooms("list", "--json")).stdout)[0]["name"] == text


async def test_an_unreadable_room_is_listed_and_can_be_deleted(rooms, store):
    await store.save(Write("ROOM", 1, b"?", b"", cold=Cold("display", 0, b"")))
    await asyncio.gather(*(add_room(store, Room(str(n), str(n)), 0) for n in range(201)))
    listed = (await rooms("list")).stdout
    assert (listed.count("\n"), listed.count("(unreadable)")) == (203, 1)
    assert "cannot be read" in (await rooms("show", "ROOM")).output
    assert (await rooms("delete", "ROOM", "--yes")).stdout == "Deleted ROOM.\n"


def test_a_mistyped_folder_gets_no_store(tmp_path):
    result = CliRunner().invoke(app, ["rooms", "list"], env={"WATCHWORD_DATA": str(tmp_path)})
    assert f"There is no store in {tmp_path}" in result.output
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])


async def test_a_mistyped_database_gets_no_tables(postgres):
    database = postgres.new_database()
    result = await asyncio.to_thread(
        CliRunner().invoke, app, ["rooms", "list", "--database", database]
    )
    assert (result.exit_code, "is empty" in result.output) == (1, True)
    assert await query(database, "SELECT FROM pg_tables WHERE schemaname = 'public'") == []

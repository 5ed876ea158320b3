"""What passes between servers that share PostgreSQL, and what does not."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.support.cable import Cable
from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.pgbouncer import pgbouncer
from watchword.bots import seat
from watchword.protocol.commands import GiveClue
from watchword.protocol.events import Issued
from watchword.service.lookout import Lookout
from watchword.service.thinkers import Thinkers

CLUE = {"word": "qqq", "number": 2, "insist": True}


@pytest.fixture
async def serve(tmp_path, monkeypatch):
    """Servers that never poll, so that whatever crosses has come by a notification."""
    monkeypatch.setattr(Lookout, "_poll", lambda lookout: asyncio.sleep(0))
    async with AsyncExitStack() as servers:

        async def start(database):
            return await servers.enter_async_context(serving(tmp_path, database=database, pace=0))

        start.stack = servers
        yield start


async def test_moves_and_marks_cross_through_pgbouncer(postgres, serve):
    database = serve.stack.enter_context(pgbouncer(postgres.new_database()))
    async with Party(await serve(database), await serve(database)) as party:
        spymaster, operative = await party.gather("coop")
        await spymaster.do("give_clue", **CLUE)
        await operative.until(lambda: operative.game["clue"])
        await operative.do("mark", card=3)
        await spymaster.until(lambda: spymaster.game["marks"])


async def test_a_display_on_another_server_sees_marks_from_before_and_after_it_came(
    postgres, serve
):
    database = postgres.new_database()
    async with Party(await serve(database)) as party:
        await party.gather("coop")
        await party.do("give_clue", **CLUE)
        await party.do("mark", card=3)
        display = await Client().watch(await serve(database), party.host.welcome["display"])
        await display.until(lambda: len(display.game["marks"]) == 1)
        await party.do("mark", card=4)
        await display.until(lambda: len(display.game["marks"]) == 2)
        await display.close()


async def test_a_server_hears_only_of_its_rooms_and_reads_their_words_once(postgres, serve):
    database = postgres.new_database()
    cable = await serve.stack.enter_async_context(Cable(database))
    here, there = await serve(database), await serve(cable.url)
    async with Party(here) as party:
        host = (await party.gather("coop", start=False)).host
        words = {"words": [f"own word {number}" for number in range(10_000)], "per_board": 25}
        await request("PUT", f"{here}/api/rooms/{party.code}/words", host.token, json=words)
        assert party.code.encode() not in cable.read

        guest = await Client("Guest").join(there, party.code)
        await host.until(lambda: len(host.room["people"]) == 3)
        for kind in ("start", "turn_hourglass", "abandon"):
            await host.do(kind)
            await guest.until(lambda: guest.room == host.room)
        assert cable.read.count(b'"own word 9998","own word 9999"]') == 1

        words = {"words": ["one more", *words["words"][:50]], "per_board": 25}
        await request("PUT", f"{here}/api/rooms/{party.code}/words", host.token, json=words)
        await guest.until(lambda: guest.room["own_words"] == 51)
        await guest.close()


async def test_a_server_that_has_lost_a_rooms_computers_drops_what_they_thought_of(
    postgres, serve, monkeypatch
):
    database = postgres.new_database()
    thinking, go_on, thinkers = asyncio.Event(), asyncio.Event(), []

    async def slowly(self, job, *arguments):
        """The older server finishes its thought after the newer has come, which never does."""
        if job is not seat.moves:
            return None
        thinkers.append(self)
        thinking.set()
        await (go_on if self is thinkers[0] else asyncio.Event()).wait()
        clue = GiveClue(id="late", game=host.game["id"], step=0, **CLUE)
        return [Issued(arguments[0].you.id, clue)]

    monkeypatch.setattr(Thinkers, "think", slowly)
    older = await serve(database)
    host = await Client("Host").join(older, await make_room(older))
    await host.do("fill_seats")
    await host.do("start")
    await thinking.wait()
    guest = await Client("Guest").join(await serve(database), host.welcome["room"])
    await host.until(lambda: host.room["people"][-1]["connected"] and len(host.room["people"]) == 6)
    go_on.set()
    for text in ("one", "two"):
        await host.do("say", text=text)
    assert (len(set(thinkers)), host.game["log"]) == (2, [])
    await asyncio.gather(host.close(), guest.close())

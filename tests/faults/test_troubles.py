"""Clients keep playing while the disk, the store or another client misbehaves."""

import json
import sqlite3
from contextlib import closing, contextmanager, suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import request
from tests.support.crowd import FLAGS, Crowd
from tests.support.party import Party
from tests.support.server import ServerProcess
from watchword.storage import STORE_FILE

CLUE = {"word": "qqq", "number": 1, "insist": True}


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path, *FLAGS, "--max-stall-seconds", 2) as started:
        yield started


def connect(server):
    return closing(sqlite3.connect(server.data / STORE_FILE, timeout=30, isolation_level=None))


@contextmanager
def full_disk(server):
    """The kernel refuses the process every write to a file, as it does when there is no space."""
    process = psutil.Process(server.process.pid)
    if not hasattr(process, "rlimit"):
        pytest.skip("Only Linux can limit another process's files.")
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def locked_database(server):
    with connect(server) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
async def test_a_move_that_cannot_be_stored_is_refused_and_nobody_sees_it(server, trouble):
    async with Party(server.url) as party, Crowd([server]):
        await party.gather("coop")
        with trouble(server):
            assert await party.host.refusal("give_clue", **CLUE) == "store_unavailable"
            assert (await request("GET", f"{server.url}/healthz")).status_code == 503
        await party.settle()
        assert not any("qqq" in text for member in party for text in member.received)
        await party.do("give_clue", **CLUE)
        assert [len(member.game["log"]) for member in party] == [1, 1]
    if trouble is locked_database:  # the log is on the full disk too
        assert server.output.count(f"Cannot write to the store {server.data / STORE_FILE}") == 1


async def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_up(server):
    async with Party(server.url) as party, Crowd([server], rooms=2):
        await party.gather("coop", start=False)
        host, sleeper = party
        sleeper.socket.transport.pause_reading()
        for _ in range(20_000):
            await host.do("say", text="🕵" * 300)
            host.received.clear()
            if not host.room["people"][1]["connected"]:
                break
        else:
            pytest.fail("It was never cut off.")
        sleeper.socket.transport.resume_reading()
        await sleeper.join(server.url, party.code)
        await sleeper.settle()
        assert sleeper.chat == host.chat


async def test_a_client_that_floods_is_cut_off_and_holds_nobody_up(tmp_path):
    with ServerProcess(tmp_path, "--max-commands-per-second", 100) as server:
        async with Party(server.url) as party, Crowd([server], rooms=2):
            await party.gather("coop")
            host, flooder = party
            with suppress(ConnectionClosed):
                for number in range(20_000):
                    await flooder.socket.send(json.dumps({"type": "leaves", "id": str(number)}))
            await host.do("give_clue", **CLUE)
            await flooder.until(lambda: flooder.closed)
            assert flooder.farewell == "too_fast"


@pytest.mark.parametrize(
    "damage", ["x'00ff'", "CAST(x'ff' AS TEXT)", "'{}'", "substr(state, 1, 700)", "7"]
)
async def test_an_unreadable_room_takes_down_no_other(server, damage):
    async with Party(server.url) as party:
        await party.gather("coop")
        server.kill()
    with connect(server) as db:
        db.execute(f"UPDATE snapshots SET state = {damage}")
    server.start()
    async with Crowd([server], rooms=1):
        assert (await party.host.join(server.url, party.code)).farewell == "room_unreadable"
    assert f"{party.code[:5]}… cannot be read" in server.output
    assert party.code not in server.output

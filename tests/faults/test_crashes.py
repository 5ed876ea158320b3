"""Clients keep playing while processes die. `Crowd` then checks that nothing was lost."""

import asyncio
import os
import random
import sys
from contextlib import AsyncExitStack, suppress

import psutil

from rig.postgres import query
from tests.support.cable import Cable
from tests.support.client import Client, make_room, request
from tests.support.crowd import FLAGS, Crowd, Regulars, computers_moves
from tests.support.party import Party
from tests.support.server import ServerProcess
from watchword.storage.store import ALIVE_SECONDS

KILLS = int(os.environ.get("KILLS", "3"))
ROUNDS = int(os.environ.get("ROUNDS", "0"))  # of long faults. With none, each fault is brief.


async def kill_at_random(crowd, servers):
    rng = random.Random(1)
    for _ in range(KILLS):
        await asyncio.sleep(rng.random() * 0.3)
        victim = rng.choice(servers)
        victim.kill()
        if len(servers) > 1:
            await crowd.plays_on()  # on the other one alone
        await asyncio.to_thread(victim.start)
        await crowd.plays_on(1)


async def test_the_server_is_killed_at_random_moments(tmp_path):
    with ServerProcess(tmp_path, *FLAGS) as server:
        async with Crowd([server], rooms=8) as crowd:
            await kill_at_random(crowd, [server])
    print(f"{KILLS} kills, {sum(len(p.acknowledged) for p in crowd.parties)} commands, none lost")


async def test_one_of_two_servers_is_killed_at_random_moments(pair):
    async with Crowd(*pair) as crowd:
        await kill_at_random(crowd, pair[0])
    print(f"{KILLS} kills, {sum(len(p.acknowledged) for p in crowd.parties)} commands, none lost")


async def test_servers_are_frozen_and_cut_off_and_the_database_is_killed(tmp_path, postgres):
    database, rng = postgres.new_database(), random.Random(1)
    async with AsyncExitStack() as stack:
        cables = [await stack.enter_async_context(Cable(database)) for _ in range(2)]
        servers = [
            ServerProcess(tmp_path, "--database", c.url, "--pace", 0.2, *FLAGS) for c in cables
        ]
        await asyncio.gather(*(asyncio.to_thread(stack.enter_context, s) for s in servers))
        code = await make_room(servers[0].url)
        watchers = [asyncio.create_task(watch_computers(server.url, code)) for server in servers]
        async with Crowd(servers, database) as crowd:
            for number in range(ROUNDS or 1):
                victim, cable = psutil.Process(servers[number % 2].process.pid), cables[number % 2]
                for begin, end in (
                    (victim.suspend, victim.resume),
                    (cable.stall, cable.mend),
                    (cable.cut, cable.mend),
                    *([(postgres.kill, postgres.start)] if ROUNDS else []),
                ):
                    begin()
                    # Up to longer than it takes to be given up for dead.
                    await asyncio.sleep(rng.uniform(1, ALIVE_SECONDS + 6) if ROUNDS else 0.3)
                    end()
                    await crowd.plays_on()
        async with asyncio.timeout(60):  # or there might be no move to find twice
            while not await computers_moves(tmp_path, database, code):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert all(watcher.cancel() for watcher in watchers)
        await asyncio.wait(watchers)
        moves = await computers_moves(tmp_path, database, code)
        assert len(set(moves)) == len(moves) >= ROUNDS
        assert [server.traces for server in servers] == [[], []]
    commands = sum(len(party.acknowledged) for party in crowd.parties)
    print(f"{4 * ROUNDS} faults, {commands} commands, {len(moves)} computers' moves, none lost")


def test_an_unexpected_error_would_be_found_in_a_servers_log(tmp_path):
    fail = (
        "from watchword.cli import app; from watchword.service.hub import Hub;"
        " Hub.make_room = lambda *_: 1 / 0; app()"
    )
    with ServerProcess(tmp_path, command=[sys.executable, "-c", fail]) as server:
        assert server.traces == []
        assert asyncio.run(request("POST", f"{server.url}/api/rooms")).status_code == 500
        server.stop()
        assert server.traces


async def watch_computers(url, code):
    """Keeps a socket in the room, and as its host keeps four computers playing."""
    async with Regulars([url], random.Random(0)) as party:
        party.code, watcher = code, party.members.setdefault("watcher", Client("Watcher"))
        while True:
            await party.wait(watcher, lambda: watcher.view)
            if "start" in watcher.you["can"]:
                with suppress(ConnectionError):
                    await watcher.ask("fill_seats" if watcher.room["missing"] else "start")
            await asyncio.sleep(0.1)


async def test_a_dead_servers_players_show_as_away_and_its_timers_fire_once(pair):
    (doomed, survivor), _ = pair
    async with Party(doomed.url, survivor.url) as party:
        await party.gather("coop", strict_time=True, guess_seconds=5)
        await party.host.do("give_clue", word="qqq", number=1, insist=True)
        doomed.kill()
        operative = party["red_operative"]
        await operative.until(lambda: not operative.room["people"][0]["connected"])
        await operative.until(lambda: operative.game["phase"] == "cover")
        assert [entry["kind"] for entry in operative.game["log"]] == ["clue", "time_out"]


async def test_a_timer_that_two_servers_hold_fires_once(pair):
    async with Party(*(server.url for server in pair[0])) as party:
        await party.gather("coop", strict_time=True, guess_seconds=5)
        await party.host.do("give_clue", word="qqq", number=1, insist=True)
        for member in party:
            await member.until(lambda member=member: member.game["phase"] == "cover")
        await party.host.do("cover", card=party.cards("B")[0])
        assert [entry["kind"] for entry in party.host.game["log"]] == ["clue", "time_out", "cover"]


async def test_postgresql_crashes_and_comes_back(pair, postgres):
    async with Crowd(*pair) as crowd:
        await asyncio.to_thread(postgres.stop)
        try:
            health = await request("GET", f"{pair[0][0].url}/healthz")
        finally:
            await asyncio.to_thread(postgres.start)
        assert health.status_code == 503
        await crowd.plays_on()
        assert (await request("GET", f"{pair[0][0].url}/healthz")).status_code == 200
    assert "Cannot use PostgreSQL" in "".join(server.output for server in pair[0])
    assert not any("hunter2" in server.output for server in pair[0])


async def test_the_notification_connections_drop(pair):
    async with Crowd(*pair) as crowd:
        dropped = await query(
            pair[1],
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = 'watchword-hints' AND datname = current_database()",
        )
        assert len(dropped) == 2
        await crowd.plays_on(10)


async def test_sigterm_drains_and_everyone_comes_back_at_once(tmp_path):
    with ServerProcess(tmp_path, *FLAGS) as server:
        async with Party(server.url) as idle, Crowd([server], rooms=30):
            await idle.gather("coop")
            assert await asyncio.to_thread(server.stop) == 0
            await idle.host.until(lambda: idle.host.closed)
            assert idle.host.socket.close_code == 1012
            await asyncio.to_thread(server.start)
        assert "ERROR" not in server.output

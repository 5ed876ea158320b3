"""Clients keep playing while processes die. `Crowd` then checks that nothing was lost."""

import asyncio
import os
import random

import asyncpg

from tests.support.client import request
from tests.support.crowd import FLAGS, Crowd
from tests.support.party import Party
from tests.support.server import ServerProcess

KILLS = int(os.environ.get("KILLS", "3"))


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
    admin = await asyncpg.connect(pair[1])
    async with Crowd(*pair) as crowd:
        dropped = await admin.fetch(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = 'watchword-hints' AND datname = current_database()"
        )
        assert len(dropped) == 2
        await crowd.plays_on(10)
    await admin.close()


async def test_sigterm_drains_and_everyone_comes_back_at_once(tmp_path):
    with ServerProcess(tmp_path, *FLAGS) as server:
        async with Party(server.url) as idle, Crowd([server], rooms=30):
            await idle.gather("coop")
            assert await asyncio.to_thread(server.stop) == 0
            await idle.host.until(lambda: idle.host.closed)
            assert idle.host.socket.close_code == 1012
            await asyncio.to_thread(server.start)
        assert "ERROR" not in server.output

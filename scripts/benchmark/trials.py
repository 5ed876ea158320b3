"""The measurements. Watchword and the relay take short turns, so that noise falls on both."""

import asyncio
import gc
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmark.big_room import BigRoom
from benchmark.load import RATE, ROOMS, Load, running, scratch
from benchmark.parties import ComputerParty, GameParty, PageParty, RelayParty
from benchmark.process import RELAY, WATCHWORD, cpu_seconds, started
from watchword.server.stack import PING_SECONDS
from watchword.storage import STORE_FILE

TURN_SECONDS = 1
COMPUTER_ROOMS = 20

Figures = dict[str, Any]


async def against_the_relay(quick: bool) -> Figures:
    with running(WATCHWORD) as server, running(RELAY) as relay:
        pages, bare = Load([server], PageParty), Load([relay], RelayParty)
        per_connection = await _populate(pages, ROOMS)
        await bare.grow_to(ROOMS, acts_a_game=1)
        await _take_turns(pages, bare, turns=8 if quick else 15)
        results = _ratios(pages, bare, game_cpu_ratio="cpu_us", p99_ratio="p99_ms")
        results["kb_per_connection"] = round(per_connection() / 1024, 1)

        whole = Load([server], GameParty)
        if not quick:
            results["big_room"] = await _big_room(pages, patches=True, seconds=12)
            results["flat_out"] = await _flat_out(pages, bare)
            results["with_computers"] = await _with_computers(pages, bare)
            await whole.grow_to(ROOMS)
            await _take_turns(whole, bare, turns=10)
            results["whole_views"] = _ratios(whole, bare, cpu_ratio="cpu_us", p99_ratio="p99_ms")
            results["big_room_whole_views"] = await _big_room(whole, patches=False, seconds=8)
        results["lost"] = await pages.lost() + await whole.lost()
        for load in (pages, bare, whole):
            load.close()
    return results


async def _populate(load: Load, rooms: int) -> Callable[[], float]:
    """Returns how to read the memory that each further connection has brought, its room's too."""
    await load.grow_to(1)  # loads the referee, which is paid for once
    memory, sockets = load.memory, load.sockets
    await load.grow_to(rooms, acts_a_game=80)
    await load.run(RATE, TURN_SECONDS)
    return lambda: (load.memory - memory) / (load.sockets - sockets)


async def _take_turns(ours: Load, bare: Load, turns: int) -> None:
    ours.reset()
    bare.reset()
    for _ in range(turns):
        await ours.run(RATE, TURN_SECONDS)
        bare.copy(ours)
        await bare.run(RATE, TURN_SECONDS)


def _ratios(ours: Load, bare: Load, **names: str) -> Figures:
    mine, theirs = ours.figures(), bare.figures()
    ratios = {name: round(mine[figure] / theirs[figure], 2) for name, figure in names.items()}
    return {**ratios, "watchword": mine, "relay": theirs}


async def _flat_out(ours: Load, bare: Load) -> Figures:
    ours.reset()
    bare.reset()
    for _ in range(3):
        await ours.run_flat_out(2)
        bare.copy(ours)
        await bare.run_flat_out(2)
    return _ratios(ours, bare, rate_ratio="acts_per_second")


async def _big_room(ours: Load, patches: bool, seconds: int) -> Figures:
    room = BigRoom(ours.new_code(), patches)
    await room.gather(ours.server.port)
    cpu = cpu_seconds(ours.servers)
    results = await room.measure(seconds)
    results["share_of_a_core"] = round((cpu_seconds(ours.servers) - cpu) / seconds, 2)
    room.close()
    return results


async def _with_computers(ours: Load, bare: Load) -> Figures:
    parties = [ComputerParty(ours.new_code()) for _ in range(COMPUTER_ROOMS)]
    playing = [asyncio.create_task(party.watch(ours.server.port)) for party in parties]
    await asyncio.sleep(8)
    began, views = time.perf_counter(), sum(party.views for party in parties)
    await _take_turns(ours, bare, turns=8)
    changes = sum(party.views for party in parties) - views
    for party, task in zip(parties, playing, strict=True):
        task.cancel()
        party.close()
    rate = round(changes / (time.perf_counter() - began), 1)
    return _ratios(ours, bare, p99_ratio="p99_ms") | {"computer_changes_per_second": rate}


async def many_sockets() -> Figures:
    """One after the other, each for a whole round of pings: both at once need too many files."""
    with running(WATCHWORD) as server, running(RELAY) as relay:
        ours, bare = Load([server], GameParty), Load([relay], RelayParty)
        figures = []
        for load in (ours, bare):
            await load.grow_to(10 * ROOMS, acts_a_game=20 if load is ours else 1)
            if load is bare:
                bare.copy(ours)
            gc.freeze()  # or the load's own pauses would be timed
            await load.run(RATE, PING_SECONDS)
            figures.append(load.figures())
            load.server.crash()
            load.close()
    ratio = round(figures[0]["p99_ms"] / figures[1]["p99_ms"], 2)
    return {"p99_ratio": ratio, "watchword": figures[0], "relay": figures[1]}


async def old_rooms() -> Figures:
    """A room's first game against its hundredth, and a start with 100,000 rooms in the store."""
    results = {}
    with running(WATCHWORD) as server:
        ours = Load([server], GameParty)
        await ours.grow_to(10)
        for name, games in (("first_game_cpu_us", 0), ("hundredth_game_cpu_us", 99)):
            while min(party.games for party in ours.parties) < games:
                await ours.run_flat_out(2)
            ours.reset()
            await ours.run(RATE, 5)
            results[name] = ours.figures()["cpu_us"]
        ours.close()
        await asyncio.sleep(2)
        results["live_rooms_once_left"] = ours.metric("watchword_live_rooms")
        server.crash()
        with closing(sqlite3.connect(server.data / STORE_FILE)) as db, db:
            db.executescript(_MULTIPLY)
        with scratch() as empty:
            results["start_seconds_empty"] = _start_seconds(empty)
        results["start_seconds_100000_rooms"] = _start_seconds(server.data)
    return results


_MULTIPLY = """
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO rooms (code, display, active_at, extras)
        SELECT hex(randomblob(8)), i, active_at, ''
        FROM n, (SELECT * FROM rooms LIMIT 1);
    INSERT OR IGNORE INTO snapshots SELECT code, 1, state
        FROM rooms, (SELECT state FROM snapshots LIMIT 1);
"""


def _start_seconds(data: Path) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        with started(WATCHWORD, data):
            times.append(time.perf_counter() - began)
    return round(statistics.median(times), 2)

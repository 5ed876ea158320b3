"""The measurements. Watchword and the relay take short turns, so that noise falls on both."""

import asyncio
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmark.load import Load, relay, scratch, watchword
from benchmark.process import WATCHWORD, started
from benchmark.tables import ComputerTable
from watchword.server.stack import PING_SECONDS
from watchword.storage import STORE_FILE

ROOMS = 200
RATE = 250
TURN_SECONDS = 1
WARM_UP_SECONDS = 2
COMPUTER_ROOMS = 20

Figures = dict[str, Any]


async def measure(quick: bool) -> Figures:
    async with watchword() as ours:
        per_connection = await _populate(ours)
        async with relay() as bare:
            await _populate(bare)
            results = await _compare(ours, bare, turns=12 if quick else 30)
            results["kb_per_connection"] = round(per_connection() / 1024, 1)
            if not quick:
                results["with_computers"] = await _with_computers(ours, bare)
                results["flat_out"] = await _flat_out(ours, bare)
                results["ten_times"] = await _ten_times(ours, bare)
        results["lost"] = await ours.lost()
    if not quick:
        results["old_rooms"] = await _old_rooms()
    return results


async def _populate(load: Load) -> Callable[[], float]:
    """Returns how to read the memory that each further connection has brought, its room's too."""
    await load.grow_to(1)  # loads the referee, which is paid for once
    memory, sockets = load.memory, load.sockets
    await load.grow_to(ROOMS)
    await load.run(RATE, WARM_UP_SECONDS)
    return lambda: (load.memory - memory) / (load.sockets - sockets)


async def _compare(ours: Load, bare: Load, turns: int) -> Figures:
    ours.reset()
    bare.reset()
    for _ in range(turns):
        await ours.run(RATE, TURN_SECONDS)
        bare.match_sizes(ours)
        await bare.run(RATE, TURN_SECONDS)
    return _ratios(ours, bare, cpu_ratio="cpu_us", p99_ratio="p99_ms")


def _ratios(ours: Load, bare: Load, **names: str) -> Figures:
    mine, theirs = ours.figures(), bare.figures()
    ratios = {name: round(mine[figure] / theirs[figure], 2) for name, figure in names.items()}
    return {**ratios, "watchword": mine, "relay": theirs}


async def _with_computers(ours: Load, bare: Load) -> Figures:
    tables = [ComputerTable(ours.new_code()) for _ in range(COMPUTER_ROOMS)]
    playing = [asyncio.create_task(table.play(ours.server.port)) for table in tables]
    await asyncio.sleep(10)
    began, views = time.perf_counter(), sum(table.views for table in tables)
    results = await _compare(ours, bare, turns=20)
    moves = sum(table.views for table in tables) - views
    for table, task in zip(tables, playing, strict=True):
        task.cancel()
        table.close()
    return results | {"computer_moves_per_second": round(moves / (time.perf_counter() - began), 1)}


async def _flat_out(ours: Load, bare: Load) -> Figures:
    ours.reset()
    bare.reset()
    for _ in range(3):
        await ours.run_flat_out(3)
        bare.match_sizes(ours)
        await bare.run_flat_out(3)
    return _ratios(ours, bare, rate_ratio="moves_per_second")


async def _ten_times(ours: Load, bare: Load) -> Figures:
    """The relay stays as it was, as a yardstick for how quick the machine is just then."""
    await ours.grow_to(10 * ROOMS)
    results = await _compare(ours, bare, turns=PING_SECONDS)
    return results | {"idle_share_of_a_core": round(await ours.idle_cpu(PING_SECONDS), 3)}


async def _old_rooms() -> Figures:
    """A room's first game against its hundredth, and a start with 100,000 rooms in the store."""
    results = {}
    async with watchword() as ours:
        await ours.grow_to(20)
        for name, games in (("first_game_cpu_us", 0), ("hundredth_game_cpu_us", 99)):
            while min(table.games for table in ours.tables) < games:
                await ours.run_flat_out(2)
            ours.reset()
            await ours.run(RATE, 10)
            results[name] = ours.figures()["cpu_us"]
        for table in ours.tables:
            table.close()
        await asyncio.sleep(2)
        results["live_rooms_once_left"] = ours.metric("watchword_live_rooms")
        ours.server.crash()
        with closing(sqlite3.connect(ours.server.data / STORE_FILE)) as db, db:
            db.executescript(_MULTIPLY)
        with scratch() as empty:
            results["start_seconds_empty"] = _start_seconds(empty)
        results["start_seconds_100000_rooms"] = _start_seconds(ours.server.data)
    return results


_MULTIPLY = """
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    INSERT INTO rooms SELECT hex(randomblob(8)), i, active_at, ''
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

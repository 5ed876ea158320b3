"""A server process with its rooms, and what is measured of it."""

import asyncio
import json
import sqlite3
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, contextmanager
from itertools import cycle
from pathlib import Path

from benchmark.process import RELAY, WATCHWORD, Process, started
from benchmark.tables import SEATS, GameTable, RelayTable
from watchword.storage import STORE_FILE, open_store

# On the disk that the checkout is on: a temporary folder may be in memory, where fsync is free.
SCRATCH = Path(__file__).parents[2] / ".cache"
UNLIMITED = [
    f"--max-{limit}=1000000"
    for limit in (
        *("connections", "connections-per-address", "commands-per-second"),
        *("requests-per-minute", "rooms-per-hour"),
    )
]


class Load:
    def __init__(self, server: Process, kind: type[RelayTable]) -> None:
        self.server = server
        self.tables: list[RelayTable] = []
        self._kind = kind
        self.reset()

    @property
    def memory(self) -> int:
        return self.server.memory_info().rss

    @property
    def sockets(self) -> int:
        return len(self.tables) * len(SEATS)

    @property
    def view_size(self) -> int:
        return sum(t.view_bytes for t in self.tables) // sum(t.views for t in self.tables)

    def match_sizes(self, real: "Load") -> None:
        """Have the relay send and store as much a move as the real games now do."""
        with closing(sqlite3.connect(real.server.data / STORE_FILE)) as db:
            (state,) = db.execute("SELECT avg(length(state)) FROM snapshots").fetchone()
        sizes = {"view_bytes": real.view_size, "state_bytes": round(state)}
        for table in self.tables:
            table.sizes = sizes

    def new_code(self) -> str:
        if self._kind is RelayTable:
            return f"ROOM-{len(self.tables):012}"
        return self.server.http.post("/api/rooms").json()["code"]

    def metric(self, name: str) -> float:
        lines = self.server.http.get("/metrics").text.splitlines()
        return float(next(line for line in lines if line.startswith(name)).split()[1])

    async def grow_to(self, rooms: int) -> None:
        """Each new room plays some way into a game, so that the run meets games of every age."""

        async def settle_in(table: RelayTable, moves: int) -> None:
            await table.gather(self.server.port)
            for _ in range(moves):
                await table.move()

        while len(self.tables) < rooms:
            batch = []
            for number in range(len(self.tables), min(len(self.tables) + 25, rooms)):
                self.tables.append(self._kind(self.new_code()))
                batch.append(settle_in(self.tables[-1], 2 + number % 25))
            await _all(batch)
        self._order = cycle(self.tables)
        self.reset()

    def reset(self) -> None:
        self._latencies: list[float] = []
        self._cpu = self._seconds = 0.0
        for table in self.tables:
            table.views = table.view_bytes = 0

    async def run(self, rate: float, seconds: float) -> None:
        """A move is timed from when it was due, however late the one before has made it."""
        moves = []
        with self._meter():
            start = time.perf_counter()
            for number in range(round(rate * seconds)):
                due = start + number / rate
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())  # the loop's timers can be a little early
                moves.append(asyncio.create_task(self._timed(next(self._order), due)))
            await _all(moves)

    async def run_flat_out(self, seconds: float) -> None:
        """Every room moves again as soon as all its sockets have the last move."""
        end = time.perf_counter() + seconds

        async def play(table: RelayTable) -> None:
            while (now := time.perf_counter()) < end:
                await self._timed(table, now)

        with self._meter():
            await _all(map(play, self.tables))

    async def idle_cpu(self, seconds: float) -> float:
        """The share of a core that open sockets cost while nobody moves."""
        before = self._cpu_now()
        await asyncio.sleep(seconds)
        return (self._cpu_now() - before) / seconds

    def figures(self) -> dict[str, float]:
        moves, percentiles = len(self._latencies), statistics.quantiles(self._latencies, n=100)
        return {
            "moves": moves,
            "moves_per_second": round(moves / self._seconds),
            "cpu_us": round(self._cpu / moves * 1e6),
            "p50_ms": round(percentiles[49] * 1000, 2),
            "p99_ms": round(percentiles[98] * 1000, 2),
            "view_bytes": self.view_size,
            "memory_mb": round(self.memory / 2**20),
        }

    async def lost(self) -> int:
        """Kill the server, and count the acknowledged moves that its store does not have."""
        self.server.crash()
        store, lost = await open_store(self.server.data), 0
        for table in self.tables:
            events = (json.loads(record).get("event", {}) for record in await store.log(table.code))
            stored = {event["command"]["id"] for event in events if "command" in event}
            lost += len(set(table.acknowledged) - stored)
        await store.close()
        return lost

    async def _timed(self, table: RelayTable, due: float) -> None:
        self._latencies.append(await table.move() - due)

    @contextmanager
    def _meter(self) -> Iterator[None]:
        cpu, start = self._cpu_now(), time.perf_counter()
        yield
        self._cpu += self._cpu_now() - cpu
        self._seconds += time.perf_counter() - start

    def _cpu_now(self) -> float:
        times = self.server.cpu_times()
        return times.user + times.system


@contextmanager
def scratch() -> Iterator[Path]:
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        yield Path(folder)


def watchword() -> AbstractAsyncContextManager[Load]:
    return _loaded([*WATCHWORD, *UNLIMITED], GameTable)


def relay() -> AbstractAsyncContextManager[Load]:
    return _loaded(RELAY, RelayTable)


@asynccontextmanager
async def _loaded(program: Sequence[str], kind: type[RelayTable]) -> AsyncIterator[Load]:
    with scratch() as data, started(program, data) as server:
        load = Load(server, kind)
        try:
            yield load
        finally:
            server.crash()
            for table in load.tables:
                table.close()


async def _all(work: Iterable[Awaitable[None]]) -> None:
    await asyncio.wait_for(asyncio.gather(*work), 300)  # so that a run always ends

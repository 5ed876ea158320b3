"""Rooms on some servers, and what is measured of them."""

import asyncio
import json
import secrets
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle, repeat
from pathlib import Path

from benchmark.parties import SEATS, Done, Party, RelayParty
from benchmark.process import Process, cpu_seconds, started
from watchword.storage import STORE_FILE, open_store

ROOMS = 200
RATE = 250  # acts a second

# On the disk that the checkout is on: a temporary folder may be in memory, where fsync is free.
SCRATCH = Path(__file__).parents[2] / ".cache"


class Load:
    def __init__(
        self,
        servers: list[Process],
        party: Callable[[str], Party],
        door: tuple[int, str] | None = None,
    ) -> None:
        """The door is the port and path of a proxy in front of them."""
        self.servers, self.server = servers, servers[0]
        self.parties: list[Party] = []
        self._party = party
        self._door = door or (self.server.port, "")
        self.reset()

    @property
    def memory(self) -> int:
        return sum(server.memory_info().rss for server in self.servers)

    @property
    def sockets(self) -> int:
        return len(self.parties) * len(SEATS)

    def new_code(self) -> str:
        if self._party is RelayParty:
            return secrets.token_hex(8)
        return self.server.http.post("/api/rooms").json()["code"]

    def metric(self, name: str) -> float:
        lines = self.server.http.get("/metrics").text.splitlines()
        return float(next(line for line in lines if line.startswith(name)).split()[1])

    async def grow_to(self, rooms: int, acts_a_game: int = 25) -> None:
        """Each new room plays some way into a game, so that the run meets games of every age."""

        async def settle_in(party: Party, acts: int) -> None:
            await party.gather(*self._door)
            for _ in range(acts):
                await party.play()

        while len(self.parties) < rooms:
            batch = []
            for number in range(len(self.parties), min(len(self.parties) + 25, rooms)):
                self.parties.append(self._party(self.new_code()))
                batch.append(settle_in(self.parties[-1], 2 + number * 37 % acts_a_game))
            await _all(batch)
        self._order = cycle(self.parties)
        self.reset()

    def copy(self, real: "Load") -> None:
        """Have the relay do what the real games last did, and store as much."""
        with closing(sqlite3.connect(real.server.data / STORE_FILE)) as db:
            (state,) = db.execute("SELECT avg(length(state)) FROM snapshots").fetchone()
        RelayParty.state_bytes = round(state)
        self._script = cycle(real.done[real.latest_run :])

    def reset(self) -> None:
        self.done: list[Done] = []
        self.latest_run = 0  # where it begins in that list
        self._script: Iterator[Done | None] = repeat(None)
        self._latencies: list[float] = []
        self._cpu = self._seconds = 0.0

    def close(self) -> None:
        for party in self.parties:
            party.close()

    async def run(self, rate: float, seconds: float) -> None:
        """An act is timed from when it was due, however late the one before has made it."""
        acts = []
        with self._meter():
            start = time.perf_counter()
            for number in range(round(rate * seconds)):
                due = start + number / rate
                await asyncio.sleep(due - time.perf_counter())
                due = min(due, time.perf_counter())  # the loop's timers can be a little early
                acts.append(asyncio.create_task(self._timed(next(self._order), due)))
            await _all(acts)

    async def run_flat_out(self, seconds: float) -> None:
        """Every room moves again as soon as all its sockets have the last move."""
        end = time.perf_counter() + seconds

        async def play(party: Party) -> None:
            while (now := time.perf_counter()) < end:
                await self._timed(party, now)

        with self._meter():
            await _all(map(play, self.parties))

    def figures(self) -> dict[str, float]:
        acts, percentiles = len(self.done), statistics.quantiles(self._latencies, n=100)
        return {
            "acts": acts,
            "commands": sum(done.commands for done in self.done),
            "acts_per_second": round(acts / self._seconds),
            "cpu_us": round(self._cpu / acts * 1e6),
            "p50_ms": round(percentiles[49] * 1000, 2),
            "p99_ms": round(percentiles[98] * 1000, 2),
            "bytes_a_socket": sum(done.news_bytes for done in self.done) // acts,
            "memory_mb": round(self.memory / 2**20),
        }

    async def lost(self) -> int:
        """Kill the server, and count the acknowledged commands that its store does not have."""
        self.server.crash()
        store, lost = await open_store(self.server.data), 0
        for party in self.parties:
            events = (json.loads(record).get("event", {}) for record in await store.log(party.code))
            stored = {event["command"]["id"] for event in events if "command" in event}
            lost += len(set(party.acknowledged) - stored)
        await store.close()
        return lost

    async def _timed(self, party: Party, due: float) -> None:
        self.done.append(done := await party.play(next(self._script)))
        self._latencies.append(done.at - due)

    @contextmanager
    def _meter(self) -> Iterator[None]:
        cpu, start, self.latest_run = cpu_seconds(self.servers), time.perf_counter(), len(self.done)
        yield
        self._cpu += cpu_seconds(self.servers) - cpu
        self._seconds += time.perf_counter() - start


@contextmanager
def scratch() -> Iterator[Path]:
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        yield Path(folder)


@contextmanager
def running(program: Sequence[str]) -> Iterator[Process]:
    with scratch() as data, started(program, data) as server:
        yield server


async def _all(work: Iterable[Awaitable[None]]) -> None:
    await asyncio.wait_for(asyncio.gather(*work), 300)  # so that a run always ends

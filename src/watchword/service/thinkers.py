"""The processes in which computer players think, so that they hold up no room."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

LONGEST_WAIT = 0.5  # seconds


class Thinkers:
    """No process starts, and no lexicon is loaded, until a computer player is asked for."""

    def __init__(self, most: int, pace: float) -> None:
        self.pace = pace  # the seconds that a computer player takes over a guess
        self._most = most
        self._pool: ProcessPoolExecutor | None = None
        self._for_games = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self._one_at_a_time = asyncio.Lock()

    async def think(self, thought: Callable[[*Args], T], *args: *Args) -> T:
        """For a game in progress."""
        self._for_games += 1
        self._idle.clear()
        try:
            return await self._run(thought, *args)
        finally:
            self._for_games -= 1
            if not self._for_games:
                self._idle.set()

    async def think_when_idle(self, thought: Callable[[*Args], T], *args: *Args) -> T:
        """One at a time, in order. It gives way to games, but never for ever."""
        async with self._one_at_a_time:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    await self._idle.wait()
            return await self._run(thought, *args)

    async def _run(self, thought: Callable[[*Args], T], *args: *Args) -> T:
        with suppress(BrokenExecutor):  # a process that was killed while idle shows only now
            return await self._run_once(thought, *args)
        return await self._run_once(thought, *args)

    async def _run_once(self, thought: Callable[[*Args], T], *args: *Args) -> T:
        if self._pool is None:
            # Not forked: a fork would inherit the sockets, and Windows has none.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._most, context, initializer=_settle_in)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, thought, *args)
        except BrokenExecutor:
            if pool is self._pool:
                self._pool = None
            raise

    async def close(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)

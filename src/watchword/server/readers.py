"""Threads for the slow work on word lists, shared fairly among addresses."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")

THREADS = 3  # a short list passes a long one, and more would crowd out the event loop


class Readers:
    """An address has one list under way at a time, so it cannot keep another waiting."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "list-reader")
        self._turns = WeakValueDictionary[str, asyncio.Lock]()

    async def run(self, address: str, work: Callable[[], T]) -> T:
        async with self._turns.setdefault(address, asyncio.Lock()):
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)

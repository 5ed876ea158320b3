"""Threads for the slow work on word lists and picture cards, shared fairly among addresses."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from watchword.service.turns import Turns

T = TypeVar("T")

THREADS = 3  # a short list passes a long one, and more would crowd out the event loop
MOST_WAITING = 40  # for one address. Each holds its upload in memory.


class Readers:
    """An address has one list under way at a time, so it cannot keep another waiting."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "list-reader")
        self._turns = Turns(longest_queue=MOST_WAITING)

    async def run(self, address: str, work: Callable[[], T]) -> T:
        async with self._turns.of(address):
            return await asyncio.wrap_future(self._threads.submit(work))

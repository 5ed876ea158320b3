"""Sharing costly work fairly: each asker waits in a queue of their own."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from watchword.rooms.refusal import Refusal


@dataclass
class _Queue:
    places: asyncio.Semaphore
    length: int = 0


class Turns:
    def __init__(self, most_waiting: int, at_once: int = 1) -> None:
        self._most_waiting = most_waiting
        self._at_once = at_once
        self._queues: dict[Hashable, _Queue] = {}

    @asynccontextmanager
    async def of(self, asker: Hashable) -> AsyncIterator[None]:
        queue = self._queues.setdefault(asker, _Queue(asyncio.Semaphore(self._at_once)))
        if queue.length >= self._most_waiting:
            raise Refusal("too_fast")
        queue.length += 1
        try:
            async with queue.places:
                yield
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[asker]

"""Sharing costly work fairly: each asker waits in a queue of their own."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from watchword.rooms.refusal import Refusal

LONGEST_WAIT = 40  # seconds. Whoever asked is about to give up, or to be cut off.


@dataclass
class _Queue:
    places: asyncio.Semaphore
    length: int = 0


class Turns:
    def __init__(self, at_once: int = 1, longest_queue: float = math.inf) -> None:
        self._at_once = at_once
        self._longest_queue = longest_queue
        self._queues: dict[Hashable, _Queue] = {}

    @asynccontextmanager
    async def of(self, asker: Hashable) -> AsyncIterator[None]:
        queue = self._queues.setdefault(asker, _Queue(asyncio.Semaphore(self._at_once)))
        if queue.length >= self._longest_queue:
            raise Refusal("too_fast")
        queue.length += 1
        too_late = time.monotonic() + LONGEST_WAIT
        try:
            async with queue.places:
                if time.monotonic() > too_late:
                    raise Refusal("too_fast")
                yield
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[asker]

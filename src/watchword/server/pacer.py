"""Sharing the event loop among addresses, whatever they ask for and however much at once."""

import asyncio
import time
from weakref import WeakValueDictionary

SLICE_SECONDS = 0.005
MOST_POLLING = 32  # for one address. The rest of its work waits behind these, at no cost.


class Pacer:
    """In each round of the loop, an address may begin new work only for a short time."""

    def __init__(self) -> None:
        self._slice_ends: dict[str, float] = {}  # in this round
        self._polling = WeakValueDictionary[str, asyncio.Semaphore]()

    async def wait(self, address: str) -> None:
        if self._must_wait(address):
            async with self._polling.setdefault(address, asyncio.Semaphore(MOST_POLLING)):
                while self._must_wait(address):  # noqa: ASYNC110
                    await asyncio.sleep(0)

    def _must_wait(self, address: str) -> bool:
        now = time.monotonic()
        if not self._slice_ends:
            asyncio.get_running_loop().call_soon(self._slice_ends.clear)
        return now > self._slice_ends.setdefault(address, now + SLICE_SECONDS)

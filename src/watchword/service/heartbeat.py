"""Whether the store takes this server's writes, and when it did not."""

import asyncio
import logging
import time

from watchword.rooms.play.outages import Outage
from watchword.storage.store import Store, StoreError

BEAT_SECONDS = 2
LONGEST_GAP = 2 * BEAT_SECONDS  # after a longer one, the store or the server itself stood still
CHECK_SECONDS = 0.05
MOST_OUTAGES = 16

log = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, store: Store, server: str) -> None:
        self.outages: tuple[Outage, ...] = ()  # the latest that are over
        self.failed = False
        self.steady = False  # it is meant to beat now, so a gap is an outage
        self._store = store
        self._server = server
        self._well_at: float | None = None
        self._checks = 0
        self._checking = asyncio.Lock()

    async def beat(self) -> None:
        """A write, since a store can be readable and full."""
        await self._store.beat(self._server)
        since, now = self._well_at, time.time()
        if since and (self.failed or (self.steady and now - since > LONGEST_GAP)):
            self.outages = (*self.outages, Outage(since, now))[-MOST_OUTAGES:]
            if self.failed:
                log.info("The store is back, after %.0f s.", now - since)
        self._well_at, self.failed = now, False

    async def is_well(self) -> bool:
        """Anyone may ask, so those who ask together share one check, and checks are spaced out."""
        checks = self._checks
        async with self._checking:
            if checks == self._checks:
                await asyncio.sleep(CHECK_SECONDS)
                try:
                    if self.steady or self.failed or not await self._store.may_be_asleep():
                        await self.beat()
                except StoreError as error:
                    self.note(error)
                self._checks += 1
            return not self.failed

    def note(self, error: StoreError) -> None:
        if not self.failed:
            log.error("%s Moves are refused until it is back.", error)
            if not self.steady:
                self._well_at = time.time()
        self.failed = True

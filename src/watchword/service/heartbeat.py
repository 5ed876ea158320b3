"""Whether the store takes this server's writes, and when it did not."""

import logging
import time

from watchword.rooms.play.outages import Outage
from watchword.storage.store import Store, StoreError

BEAT_SECONDS = 2
LONGEST_GAP = 2 * BEAT_SECONDS  # after a longer one, the store or the server itself stood still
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

    async def beat(self) -> None:
        """A write, since a store can be readable and full."""
        await self._store.beat(self._server)
        since, now = self._well_at, time.time()
        if since and (self.failed or (self.steady and now - since > LONGEST_GAP)):
            self.outages = (*self.outages, Outage(since, now))[-MOST_OUTAGES:]
            if self.failed:
                log.info("The store is back, after %.0f s.", now - since)
        self._well_at, self.failed = now, False

    def note(self, error: StoreError) -> None:
        if not self.failed:
            log.error("%s Moves are refused until it is back.", error)
            if not self.steady:
                self._well_at = time.time()
        self.failed = True

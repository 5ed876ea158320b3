"""Making space in the store, and telling the host when there is little."""

import asyncio
import logging
import time
from contextlib import suppress

from watchword.rooms.kind import DAY, is_throwaway
from watchword.rooms.refusal import Refusal
from watchword.storage.rooms import IDLE_SECONDS, TOUCH_SECONDS, load_room
from watchword.storage.store import Store, StoreError

SWEEP_SECONDS = 600
RECOUNT_SECONDS = 1
BATCH = 20  # rooms at a time, so that no move waits long behind them
THROWAWAY_SHARE = 1 / 30  # of the time that other rooms are kept
NEARLY_FULL = 0.9
LITTLE_SPACE = 200 * 10**6  # bytes

log = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, store: Store, most_rooms: int, keep_days: float) -> None:
        self.rooms = 0  # counted at each sweep, and kept roughly right in between
        self.in_use = False  # since the last sweep
        self._store = store
        self._most_rooms = most_rooms
        self._keep_seconds = keep_days * DAY
        self._counted_at = 0.0
        self._warned_at: dict[str, float] = {}

    async def require_space(self, more_rooms: int = 1) -> None:
        self.in_use, most = True, self._most_rooms - more_rooms
        if self.rooms > most and time.time() > self._counted_at + RECOUNT_SECONDS:
            await self.count()  # another server, or the host, may have deleted some
        if self.rooms > most:
            self._warn("The store is full, so no room can be made. Raise --max-rooms.")
            raise Refusal("too_many_rooms")

    def added(self) -> None:
        self.rooms += 1
        self._check_count()

    async def count(self) -> None:
        self._counted_at = time.time()
        self.rooms = await self._store.count()
        self._check_count()

    async def run(self) -> None:
        """A server that nobody uses sweeps only daily, so that a hosted database can sleep."""
        swept_at = 0.0
        while True:
            if self.in_use or time.time() > swept_at + DAY:
                self.in_use = False
                with suppress(StoreError):  # the heartbeat reports it
                    await self.sweep()
                    swept_at = time.time()
            await asyncio.sleep(SWEEP_SECONDS)

    async def sweep(self) -> None:
        store, now = self._store, time.time() - TOUCH_SECONDS
        # First, since on a full disk the rest may fail.
        if (free := await store.free_bytes()) is not None and free < LITTLE_SPACE:
            self._warn("The store's disk is nearly full: %d MB are free.", free // 10**6)
        expired = cleared = 0
        while some := await store.expire(now - self._keep_seconds, BATCH):
            expired += some
        idle_since = now - max(self._keep_seconds * THROWAWAY_SHARE, IDLE_SECONDS)
        while idle := await store.newly_idle(idle_since, BATCH):
            alive = await store.servers()
            for code, version in idle.items():
                if await self._may_clear(code, alive):
                    await store.clear(code, version)
                    cleared += 1
                else:
                    await store.put_away(code, version)
        if expired or cleared:
            log.info("Deleted rooms: %d idle, %d throwaway.", expired, cleared)
        await store.give_back_space()
        await self.count()

    async def _may_clear(self, code: str, alive: frozenset[str]) -> bool:
        try:
            saved = await load_room(self._store, code)
        except ValueError:  # what cannot be read may be precious
            return False
        return bool(saved and is_throwaway(saved.room) and alive.isdisjoint(saved.room.servers))

    def _check_count(self) -> None:
        if self.rooms >= NEARLY_FULL * self._most_rooms:
            self._warn(
                "The store is nearly full: %d rooms of %d. Raise --max-rooms or lower --keep-days.",
                self.rooms,
                self._most_rooms,
            )

    def _warn(self, message: str, *values: int) -> None:
        """Each once a day."""
        if time.time() > self._warned_at.get(message, 0) + DAY:
            self._warned_at[message] = time.time()
            log.warning(message, *values)

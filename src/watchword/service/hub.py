"""The rooms of one server. A room is in memory only while somebody is using it."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.service.codes import new_code
from watchword.service.live_room import LiveRoom
from watchword.service.node import Node
from watchword.storage.rooms import TOUCH_SECONDS, add_room
from watchword.storage.store import StoreError

BEAT_SECONDS = 2
SWEEP_SECONDS = 600

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, node: Node, most_rooms: int, keep_days: float) -> None:
        self.node = node
        self.live: dict[str, LiveRoom] = {}
        self.stored_rooms = 0  # counted at each sweep, and kept roughly right in between
        self._users: Counter[str] = Counter()
        self._most_rooms = most_rooms
        self._keep_seconds = keep_days * 86400

    async def start(self) -> None:
        await self.node.store.beat(self.node.id)
        await self.node.look_around()
        self.stored_rooms = await self.node.store.count()
        self.node.store.listen(self._hint)
        self.node.spawn(self._keep_in_step())
        self.node.spawn(self._sweep())

    async def make_room(self, language: str) -> str:
        if self.stored_rooms >= self._most_rooms:
            raise Refusal("too_many_rooms")
        packs = self.node.packs
        pack = packs.get(language) or next(
            (pack for pack in packs.values() if pack.language == language), packs["en"]
        )
        settings = Settings(language=pack.language, packs=(pack.id,))
        while True:
            room = Room(new_code(), secrets.token_urlsafe(12), settings)
            if await add_room(self.node.store, room, time.time()):
                self.stored_rooms += 1
                return room.code

    async def delete_room(self, live: LiveRoom, token: str) -> None:
        await live.delete(token)
        self.stored_rooms -= 1

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[LiveRoom]:
        live = self.live.get(code) or self.live.setdefault(code, LiveRoom(code, self.node))
        self._users[code] += 1
        try:
            await live.load()
            yield live
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]
                self.live.pop(code).close()

    def _hint(self, code: str) -> None:
        if live := self.live.get(code):
            self.node.spawn(live.refresh())

    async def _keep_in_step(self) -> None:
        """Beat, notice the servers that have died, and catch the changes that no hint told of."""
        node, lost = self.node, False
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                before = node.alive
                await node.store.beat(node.id)
                await node.look_around()
                if lost or len(before | node.alive) > 1:
                    await self._poll()
            except StoreError as error:
                if not lost:
                    log.error("%s Moves are refused until it is back.", error)
                lost = True
            else:
                if lost:
                    log.info("The store is back.")
                lost = False

    async def _poll(self) -> None:
        versions = await self.node.store.versions(self.live)
        for code, live in self.live.items():
            if versions.get(code) != live.version:
                self._hint(code)
            live.set_alarm()

    async def _sweep(self) -> None:
        while True:
            with suppress(StoreError):  # the beat reports it
                idle_since = time.time() - self._keep_seconds - TOUCH_SECONDS
                # A few at a time, so that no move waits long behind them.
                expired = 0
                while some := await self.node.store.expire(idle_since, most=20):
                    expired += some
                if expired:
                    log.info("Deleted idle rooms: %d.", expired)
                self.stored_rooms = await self.node.store.count()
            await asyncio.sleep(SWEEP_SECONDS)

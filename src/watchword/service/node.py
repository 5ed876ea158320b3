"""What all the rooms of one server share."""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

from watchword.rooms.moment import Moment, RoomLimits
from watchword.rooms.room import Room
from watchword.service.heartbeat import Heartbeat
from watchword.service.thinkers import Thinkers
from watchword.storage.store import ALIVE_SECONDS, Store
from watchword.words.packs import Pack
from watchword.words.referee import Referee

T = TypeVar("T")

log = logging.getLogger(__name__)


class Node:
    def __init__(
        self, store: Store, packs: Mapping[str, Pack], limits: RoomLimits, thinkers: Thinkers
    ) -> None:
        self.id = f"{time.time_ns() // 10**6:011x}{secrets.token_hex(3)}"  # later ones sort later
        self.store = store
        self.heartbeat = Heartbeat(store, self.id)
        self.packs = packs
        self.limits = limits
        self.thinkers = thinkers
        self.alive = frozenset([self.id])  # the servers that share the store
        self.draining = False
        # Each is told of a room before and after every change that this server commits.
        self.observers: list[Callable[[Room, Room], None]] = []
        self._languages: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    def moment(self) -> Moment:
        return Moment(time.time(), os.urandom(16).hex(), self.packs, self.limits)

    async def look_around(self) -> None:
        alive, outages = await self.store.servers() | {self.id}, self.heartbeat.outages
        if outages and time.time() < outages[-1].until + ALIVE_SECONDS / 2:
            alive |= self.alive  # they could not beat either
        self.alive = alive

    async def brief_referee(self, language: str) -> None:
        """Read a language's data off the event loop, so that its first ruling stalls nobody."""
        if language not in self._languages:
            await asyncio.to_thread(Referee(language).load)
            self._languages.add(language)

    def tell_observers(self, before: Room, room: Room) -> None:
        for observer in self.observers:
            observer(before, room)

    def spawn(self, work: Coroutine[None, None, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def drain(self) -> None:
        self.draining = True

    async def stop(self) -> None:
        self.drain()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.thinkers.close()

    def _finish(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed.", exc_info=error)

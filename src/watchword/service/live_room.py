"""A room in memory. Every change is committed before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from watchword.protocol.apply import apply
from watchword.protocol.events import Event, Tick
from watchword.rooms.deadlines import next_deadline
from watchword.rooms.permissions import require
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.rules import IllegalMove
from watchword.service.audience import Audience, Screen, Views
from watchword.service.codes import for_log
from watchword.service.computers import Computers
from watchword.service.node import Node
from watchword.storage.rooms import Saved, load_room, save_room
from watchword.storage.store import StoreError

RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, code: str, node: Node) -> None:
        self.code = code
        self._node = node
        self._saved: Saved | None = None
        self._lock = asyncio.Lock()
        self._audience = Audience()
        self._computers = Computers(node, self.change)
        self._alarm: tuple[float, asyncio.TimerHandle] | None = None
        self._tending: asyncio.Task[None] | None = None
        self._attendance_checked: object = None
        self._refresh_due = False
        self._closed = False

    @property
    def room(self) -> Room:
        return self._current().room

    @property
    def version(self) -> int | None:
        return self._saved.version if self._saved else None

    async def load(self) -> None:
        if self._saved is None:
            async with self._lock:
                if self._saved is None:
                    await self._reload()

    async def change(self, event: Event) -> None:
        async with self._lock:
            await self._commit(lambda _: event)

    async def delete(self, token: str) -> None:
        async with self._lock:
            await self._reload()
            require(self.room, self.room.member(token), "delete_room")
            await self._node.store.delete(self.code)
            self._end(Refusal("room_deleted"))

    async def attach(self, screen: Screen, token: str | None) -> None:
        self._audience.add(screen, token)
        await self._tick()
        self._publish()

    async def detach(self, screen: Screen) -> None:
        self._audience.remove(screen)
        await self._tick()

    async def refresh(self) -> None:
        """Another server may have changed the room. Hints that come meanwhile share one load."""
        if not self._refresh_due:
            self._refresh_due = True
            async with self._lock:
                self._refresh_due = False
                with suppress(Refusal, StoreError):
                    await self._reload()

    def set_alarm(self, not_before: float = 0) -> None:
        """Wake for the next deadline, or at once if the room is wrong about who is here."""
        due = self._next_tick()
        due = None if due is None else max(due, not_before)
        if self._alarm and self._alarm[0] != due:
            self._alarm[1].cancel()
            self._alarm = None
        if due is not None and self._alarm is None:
            self._alarm = due, asyncio.get_running_loop().call_later(due - time.time(), self._ring)

    def close(self) -> None:
        """Deadlines are stored, so whoever loads the room next catches up with them."""
        self._closed = True
        self.set_alarm()
        self._computers.stop()

    def _current(self) -> Saved:
        if self._saved is None:
            raise Refusal("no_such_room")
        return self._saved

    async def _commit(self, event_for: Callable[[Room], Event]) -> None:
        store = self._node.store
        while True:
            before = self._current()
            await self._node.brief_referee(before.room.settings.language)
            event, moment = event_for(before.room), self._node.moment()
            try:
                room = apply(before.room, event, moment)
            except (Refusal, IllegalMove):
                # Its sender may have seen a newer room than this server has.
                if await store.versions([self.code]) == {self.code: before.version}:
                    raise
            else:
                if room is before.room:
                    return
                # First, so that a room that cannot be shown is never stored.
                views = Views(room)
                if saved := await save_room(store, before, room, event, moment):
                    self._saved = saved
                    self._publish(views)
                    return
            await self._reload()

    async def _reload(self) -> None:
        try:
            saved = await load_room(self._node.store, self.code)
        except ValueError as error:
            log.error("The room %s… cannot be read (%s).", for_log(self.code), error)
            raise self._end(Refusal("room_unreadable")) from None
        if saved is None:
            self._end(Refusal("room_deleted"))
            raise Refusal("no_such_room")
        if saved.version != self.version:
            self._saved = saved
            self._publish()

    def _publish(self, views: Views | None = None) -> None:
        if self._saved and self._audience:
            self._audience.publish(views or Views(self._saved.room))
            self._computers.wake(self._saved.room)
        self.set_alarm()

    def _end(self, why: Refusal) -> Refusal:
        self._saved = None
        self._audience.dismiss(why)
        self.set_alarm()
        self._computers.stop()
        return why

    def _next_tick(self) -> float | None:
        # A server that drains leaves its players be: they are on their way to another.
        if self._saved is None or self._closed or self._node.draining:
            return None
        room, node = self._saved.room, self._node
        # Most moves change none of these, and comparing the same objects is quick.
        attendance = room.people, node.alive, self._audience.changes
        if attendance != self._attendance_checked:
            here = self._audience.present(room)
            for person in room.people:
                held = node.id in person.servers
                if held != (person.id in here) or not node.alive.issuperset(person.servers):
                    return 0
            self._attendance_checked = attendance
        return next_deadline(room)

    def _ring(self) -> None:
        self._alarm = None
        if self._tending is None or self._tending.done():
            self._tending = self._node.spawn(self._tick())

    async def _tick(self) -> None:
        node = self._node

        def tick(room: Room) -> Tick:
            return Tick(node.id, self._audience.present(room), node.alive)

        try:
            async with self._lock:
                if self._next_tick() is None:
                    return
                if any(not node.alive.issuperset(person.servers) for person in self.room.people):
                    await node.look_around()  # a server that is unknown may only be new
                await self._commit(tick)
            self.set_alarm()
        except (Refusal, StoreError):
            self.set_alarm(not_before=time.time() + RETRY_SECONDS)

"""A room in memory. Every change but a mark is committed before anyone hears of it."""

import asyncio
import logging
import weakref
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from watchword.protocol.apply import apply
from watchword.protocol.commands import Mark
from watchword.protocol.events import Event, Issued, Tick
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.rules import IllegalMove
from watchword.service.alarm import Alarm
from watchword.service.audience import Audience, Screen
from watchword.service.codes import for_log
from watchword.service.computers import Computers
from watchword.service.encoded_views import EncodedViews
from watchword.service.node import Node
from watchword.storage.codec import Change
from watchword.storage.rooms import Saved, load_room, reload_room, save_room
from watchword.storage.store import StoreError, Unconfirmed

MOST_UNSAVED = 50  # marks

log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, code: str, node: Node) -> None:
        self.code = code
        self._node = node
        self._saved: Saved | None = None
        self._unsaved: list[Change] = []  # marks, which go with the next commit
        self._room: Room | None = None  # what those two make
        self._lock = asyncio.Lock()
        self._failure: StoreError | None = None
        self._audience = Audience()
        # Those two would keep it in memory for as long as it keeps them.
        decide = partial(_decide_for, weakref.ref(self))
        self._computers = Computers(node, decide)
        self._alarm = Alarm(node, self._audience, decide)
        self._refresh_due = False
        self._closed = False

    @property
    def room(self) -> Room:
        if self._room is None:
            raise Refusal("no_such_room")
        return self._room

    @property
    def version(self) -> int | None:
        return self._saved.version if self._saved else None

    async def load(self) -> None:
        async def load() -> None:
            if self._saved is None:  # or someone ahead has loaded it
                await self._reload()

        if self._saved is None:
            await self._in_turn(load)

    async def catch_up(self) -> None:
        await self._in_turn(self._catch_up)

    async def change(self, event: Event) -> None:
        await self._in_turn(lambda: self._commit(lambda _: event))

    async def decide(self, event_for: Callable[[Room], Event]) -> None:
        """For an event that depends on the room, which may change while it waits its turn."""
        await self._in_turn(lambda: self._commit(event_for))

    async def attach(self, screen: Screen, token: str | None, patches: bool) -> None:
        self._audience.add(screen, token, patches)
        await self._alarm.tick()
        self._publish()

    async def hide(self, screen: Screen, hidden: bool) -> None:
        self._audience.hide(screen, hidden)
        await self._alarm.tick()

    async def detach(self, screen: Screen) -> None:
        self._audience.remove(screen)
        await self._alarm.tick()
        if self._unsaved and not self._audience:
            with suppress(Refusal, StoreError):
                await self._in_turn(self._save_marks)

    async def refresh(self) -> None:
        """Another server may have changed the room. Hints that come meanwhile share one load."""
        if not self._refresh_due:
            self._refresh_due = True
            async with self._lock:
                self._refresh_due = False
                with suppress(Refusal, StoreError):
                    await self._reload()
                    await self._save_marks()

    def set_alarm(self) -> None:
        self._alarm.watch(None if self._closed else self._room)

    def close(self) -> None:
        """Deadlines are stored, so whoever loads the room next catches up with them."""
        self._closed = True
        self.set_alarm()
        self._computers.stop()

    async def _in_turn(self, work: Callable[[], Awaitable[None]]) -> None:
        """When the store fails one, those who wait behind it do not each wait as long again."""
        failure = self._failure
        async with self._lock:
            if self._failure is not failure:
                raise StoreError(str(self._failure))
            try:
                await work()
            except StoreError as error:
                self._failure = StoreError(str(error))
                raise

    async def _commit(self, event_for: Callable[[Room], Event]) -> None:
        node = self._node
        while True:
            before = self.room
            await node.brief_referee(before.settings.language)
            event = event_for(before)
            if isinstance(event, Tick) and not node.alive.issuperset(before.servers):
                await node.look_around()  # a server that is unknown may only be new
                event = event_for(before)
            moment = node.moment()
            try:
                room = apply(before, event, moment)
            except (Refusal, IllegalMove):
                # Its sender may have seen a newer room than this server has.
                if await self._is_current():
                    raise
            else:
                if room is before:
                    return None
                # First, so that a room that cannot be shown is never stored.
                views = self._audience.prepare(room)
                if self._may_wait(event):
                    self._unsaved.append((event, moment))
                    return self._publish(views)
                if await self._save(room, [*self._unsaved, (event, moment)]):
                    self._publish(views)
                    return node.tell_observers(before, room)
            await self._reload()

    def _may_wait(self, event: Event) -> bool:
        """The store is also the way to a room's other servers, so with those a mark may not."""
        return (
            isinstance(event, Issued)
            and isinstance(event.command, Mark)
            and self.room.servers == (self._node.id,)
            and len(self._unsaved) < MOST_UNSAVED
        )

    async def _save(self, room: Room, changes: list[Change]) -> bool:
        assert self._saved
        try:
            saved = await save_room(self._node.store, self._saved, room, *changes[-1], changes[:-1])
        except Unconfirmed:
            self._adopt(self._saved, [])  # the marks may be stored, and must not be applied twice
            raise
        if saved:
            self._saved, self._unsaved = saved, []
        return saved is not None

    async def _save_marks(self) -> None:
        while self._unsaved and not await self._save(self.room, self._unsaved):
            await self._reload()

    async def _is_current(self) -> bool:
        return await self._node.store.versions([self.code]) == {self.code: self.version}

    async def _catch_up(self) -> None:
        if not await self._is_current():
            await self._reload()

    async def _reload(self) -> None:
        store, known = self._node.store, self._saved
        try:
            saved = await (reload_room(store, known) if known else load_room(store, self.code))
        except ValueError as error:
            log.error("The room %s… cannot be read (%s).", for_log(self.code), error)
            raise self._end(Refusal("room_unreadable")) from None
        if saved is None:
            self._end(Refusal("room_deleted"))
            raise Refusal("no_such_room")
        if saved.version != self.version:
            self._adopt(saved, self._unsaved)

    def _adopt(self, saved: Saved, marks: list[Change]) -> None:
        self._saved, self._room, self._unsaved = saved, saved.room, []
        for mark in marks:
            with suppress(Refusal, IllegalMove):
                self._room = apply(self._room, *mark)
                self._unsaved.append(mark)
        self._publish()

    def _publish(self, views: EncodedViews | None = None) -> None:
        if views:
            self._room = views.room
        if self._room and self._audience:
            self._audience.publish(views or self._audience.prepare(self._room))
            self._computers.wake(self._room)
        self.set_alarm()

    def _end(self, why: Refusal) -> Refusal:
        self._saved, self._room, self._unsaved = None, None, []
        self._audience.dismiss(why)
        self.set_alarm()
        self._computers.stop()
        return why


async def _decide_for(live: weakref.ref[LiveRoom], event_for: Callable[[Room], Event]) -> None:
    if (room := live()) is None:
        raise Refusal("no_such_room")
    await room.decide(event_for)

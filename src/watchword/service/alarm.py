"""Wakes a room for its next deadline, or at once if it is wrong about who is here."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from watchword.protocol.events import Event, Tick
from watchword.rooms.deadlines import next_deadline
from watchword.rooms.play.outages import is_owed
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.service.audience import Audience
from watchword.service.node import Node
from watchword.storage.store import StoreError

RETRY_SECONDS = 1

Decide = Callable[[Callable[[Room], Event]], Awaitable[None]]


class Alarm:
    def __init__(self, node: Node, audience: Audience, decide: Decide) -> None:
        self._node = node
        self._audience = audience
        self._decide = decide
        self._room: Room | None = None
        self._timer: tuple[float, asyncio.TimerHandle] | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._attendance_checked: object = None

    def watch(self, room: Room | None, not_before: float = 0) -> None:
        self._room = room
        due = self._next_tick()
        due = None if due is None else max(due, not_before)
        if self._timer and self._timer[0] != due:
            self._timer[1].cancel()
            self._timer = None
        if due is not None and self._timer is None:
            self._timer = due, asyncio.get_running_loop().call_later(due - time.time(), self._ring)

    async def tick(self) -> None:
        node, room = self._node, self._room
        if room is None or self._next_tick() is None:
            return
        try:
            if (deadline := next_deadline(room)) and deadline < time.time() + 1:
                # A time-out that was sent to a store that is away could be stored on its return.
                await node.heartbeat.beat()
            await self._decide(self._tick_for)
            self.watch(self._room)
        except (Refusal, StoreError) as error:
            if isinstance(error, StoreError):
                node.heartbeat.note(error)
            self.watch(self._room, not_before=time.time() + RETRY_SECONDS)

    def _tick_for(self, room: Room) -> Tick:
        node, audience = self._node, self._audience
        owed = tuple(outage for outage in node.heartbeat.outages if is_owed(room, outage))
        here, hidden = audience.present(room), audience.hidden(room)
        return Tick(node.id, here, node.alive, audience.has_display, owed, hidden)

    def _next_tick(self) -> float | None:
        room, node = self._room, self._node
        # A server that drains leaves its players be: they are on their way to another.
        if room is None or node.draining:
            return None
        # Most moves change none of these, and comparing the same objects is quick.
        attendance = room.people, room.servers, node.alive, self._audience.changes
        if attendance != self._attendance_checked:
            if not self._is_attendance_right(room):
                return 0
            self._attendance_checked = attendance
        deadline = next_deadline(room)
        return (
            0 if node.heartbeat.outages and is_owed(room, node.heartbeat.outages[-1]) else deadline
        )

    def _is_attendance_right(self, room: Room) -> bool:
        node, here = self._node, self._audience.present(room)
        hidden = self._audience.hidden(room)
        return (
            (node.id in room.servers) == (bool(here) or self._audience.has_display)
            and node.alive.issuperset(room.servers)
            and all(
                (node.id in person.servers) == (person.id in here)
                and (node.id in person.hidden_on) == (person.id in hidden)
                and node.alive.issuperset(person.servers)
                for person in room.people
            )
        )

    def _ring(self) -> None:
        self._timer = None
        if self._ticking is None or self._ticking.done():
            self._ticking = self._node.spawn(self.tick())

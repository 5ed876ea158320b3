"""Runs one room's computer players: each is handed its view, and sends commands like anyone."""

import asyncio
import logging
import time
from contextlib import suppress

from watchword.bots import seat
from watchword.protocol.commands import GiveClue
from watchword.protocol.events import Event, Familiarity
from watchword.protocol.messages import View
from watchword.protocol.show import room_view, seat_view
from watchword.rooms.play.deck import words_in_use
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.rules import IllegalMove
from watchword.service.alarm import Decide
from watchword.service.codes import for_log
from watchword.service.node import Node
from watchword.storage.store import StoreError

RETRY_SECONDS = 2

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, node: Node, decide: Decide) -> None:
        self._node = node
        self._decide = decide
        self._room: Room | None = None
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._words_checked: object = None
        self._done: dict[int, seat.Duty] = {}  # so that a line of chat sets nobody thinking again
        self._refused: list[str] = []  # clues that the room turned down

    def wake(self, room: Room) -> None:
        self._room = room
        self._changed.set()
        idle = self._task is None or self._task.done()
        if idle and (room.unfamiliar or room.has_computer):
            self._task = self._node.spawn(self._play())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _play(self) -> None:
        seen, failures = None, 0
        while (room := self._room) and room is not seen and self._ours(room):
            try:
                await self._check_words(room)
                await self._move(room)
                seen = room
            except (Refusal, IllegalMove, StoreError):
                if self._room is room:  # otherwise somebody was quicker, and all is well
                    await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("A computer player in the room %s… failed.", for_log(room.code))
                failures += 1
                await asyncio.sleep(min(RETRY_SECONDS**failures, 600))

    def _ours(self, room: Room) -> bool:
        """The newest of a room's servers thinks for it."""
        return room.servers[-1:] == (self._node.id,)

    async def _change(self, event: Event) -> None:
        """Asked of the very room that is changed, so that no two servers both get a yes."""

        def if_ours(room: Room) -> Event:
            if not self._ours(room):
                raise Refusal("stale")
            return event

        await self._decide(if_ours)

    async def _check_words(self, room: Room) -> None:
        settings = room.settings
        needed = room.has_computer
        words = (needed, settings.language, settings.packs, settings.own_per_board, room.deck.own)
        if words != self._words_checked:
            unfamiliar = None
            if needed:
                in_use = words_in_use(room, self._node.moment())
                unfamiliar = await self._node.thinkers.think(
                    seat.unfamiliarity, settings.language, in_use
                )
            await self._change(Familiarity(unfamiliar))
            self._words_checked = words

    async def _move(self, room: Room) -> None:
        for person in room.people:
            if not person.computer:
                continue
            view = View(room_view(room), seat_view(room, person))
            duty = seat.duty(view)
            if duty is None or self._done.get(person.id) == duty:
                continue
            ready_at = time.monotonic() + duty.pause * self._node.thinkers.pace
            moves = await self._node.thinkers.think(seat.moves, view, self._refused)
            if not await self._stays_due(person.id, duty, ready_at):
                return
            for move in moves:
                try:
                    await self._change(move)
                except Refusal as refusal:
                    command = move.command
                    if isinstance(command, GiveClue) and refusal.code.startswith("clue_"):
                        self._refused = [*self._refused[-20:], command.word or ""]
                    raise
            self._done[person.id] = duty
            if moves:
                return

    async def _stays_due(self, person_id: int, duty: seat.Duty, until: float) -> bool:
        """Wait out the pause, unless the duty changes, as it does when someone hurries it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(until - time.monotonic()):
                while self._still_due(person_id, duty):
                    self._changed.clear()
                    await self._changed.wait()
        return self._still_due(person_id, duty)

    def _still_due(self, person_id: int, duty: seat.Duty) -> bool:
        room = self._room
        person = room.find(person_id) if room else None
        if room is None or person is None:
            return False
        return seat.duty(View(room_view(room), seat_view(room, person))) == duty

"""The rooms of one server. A room is in memory only while somebody is using it."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date
from functools import partial

from msgspec.structs import replace

from watchword.protocol.apply import has_obeyed
from watchword.protocol.commands import Split
from watchword.protocol.events import Divided
from watchword.rooms.kinds import classroom, daily
from watchword.rooms.match import Daily
from watchword.rooms.permissions import require
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Group, Room
from watchword.rooms.settings import Settings
from watchword.service.boards_and_reviews import BoardsAndReviews
from watchword.service.codes import new_code
from watchword.service.heartbeat import BEAT_SECONDS
from watchword.service.live_room import LiveRoom
from watchword.service.node import Node
from watchword.storage.rooms import TOUCH_SECONDS, add_room
from watchword.storage.store import StoreError

SWEEP_SECONDS = 600

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, node: Node, most_rooms: int, keep_days: float) -> None:
        self.node = node
        self.live: dict[str, LiveRoom] = {}
        self.boards_and_reviews = BoardsAndReviews(node.thinkers)
        self.stored_rooms = 0  # counted at each sweep, and kept roughly right in between
        self._users: Counter[str] = Counter()
        self._most_rooms = most_rooms
        self._keep_seconds = keep_days * 86400

    async def start(self) -> None:
        await self.node.heartbeat.beat()
        await self.node.look_around()
        self.stored_rooms = await self.node.store.count()
        self.node.store.listen(self.node.id, self._hint)
        self.node.spawn(self._keep_in_step())
        self.node.spawn(self._sweep())

    async def make_room(self, language: str) -> str:
        return await self._add(lambda room: replace(room, settings=self._first_settings(language)))

    async def make_daily_room(
        self, day: date, language: str, spymaster: str, pay: Callable[[], None]
    ) -> str:
        board, par = await self.boards_and_reviews.daily_board(day, language, pay)
        settings, its = self._first_settings(language), Daily(day.isoformat(), par)

        def furnish(room: Room) -> Room:
            room = replace(room, settings=replace(settings, language=language))
            return daily.set_up(room, board, its, spymaster, self.node.moment())

        return await self._add(furnish)

    async def split_room(self, live: LiveRoom, token: str, command: Split) -> None:
        """The groups' rooms come first. Should the rest fail, they are never used and expire."""
        main, moment, made = live.room, self.node.moment(), []
        host = main.member(token)
        if has_obeyed(main, host, command):
            return
        require(main, host, command.action)
        for number, players in enumerate(classroom.divide(main, command.groups, moment), start=1):
            name = command.name.replace("{number}", str(number))
            code = await self._add(partial(classroom.furnish, main, players, name, moment))
            made.append(Group(code, tuple(player.id for player in players)))
        await live.change(Divided(host.id, command, tuple(made)))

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

    def _first_settings(self, language: str) -> Settings:
        packs = self.node.packs
        pack = packs.get(language) or next(
            (pack for pack in packs.values() if pack.language == language), packs["en"]
        )
        return Settings(language=pack.language, packs=(pack.id,))

    async def _add(self, furnish: Callable[[Room], Room]) -> str:
        if self.stored_rooms >= self._most_rooms:
            raise Refusal("too_many_rooms")
        while True:
            room = furnish(Room(new_code(), secrets.token_urlsafe(12)))
            if await add_room(self.node.store, room, time.time()):
                self.stored_rooms += 1
                return room.code

    def _hint(self, code: str) -> None:
        if live := self.live.get(code):
            self.node.spawn(live.refresh())

    async def _keep_in_step(self) -> None:
        """Beat, notice the servers that have died, and catch the changes that no hint told of."""
        node = self.node
        outages = node.heartbeat.outages
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            try:
                before = node.alive
                await node.heartbeat.beat()
                await node.look_around()
                if outages != node.heartbeat.outages or len(before | node.alive) > 1:
                    outages = node.heartbeat.outages
                    await self._poll()
            except StoreError as error:
                node.heartbeat.note(error)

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

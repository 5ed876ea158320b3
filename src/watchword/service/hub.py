"""The rooms of one server. A room is in memory only while somebody is using it."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import date

from msgspec.structs import replace

from watchword.protocol.http import NewRoom
from watchword.rooms.kinds import daily
from watchword.rooms.match import Daily
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.service.boards_and_reviews import Asker, BoardsAndReviews
from watchword.service.codes import for_log, new_code
from watchword.service.live_room import LiveRoom
from watchword.service.lookout import Lookout
from watchword.service.node import Node
from watchword.service.sweeper import Sweeper
from watchword.service.turns import Turns
from watchword.storage.rooms import add_room, delete_room

READS_AT_ONCE = 3

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, node: Node, most_rooms: int, keep_days: float) -> None:
        self.node = node
        self.live: dict[str, LiveRoom] = {}
        self.boards_and_reviews = BoardsAndReviews(node)
        self.sweeper = Sweeper(node.store, most_rooms, keep_days)
        self.reads = Turns(READS_AT_ONCE)  # of the store, by address
        self._lookout = Lookout(node, self.live)
        self._users: Counter[str] = Counter()

    async def start(self) -> None:
        await self.node.heartbeat.beat()
        await self.node.look_around()
        await self.sweeper.count()
        await self.boards_and_reviews.recall_played()
        self.node.spawn(self._lookout.run())
        self.node.spawn(self.sweeper.run())
        self.node.spawn(self.boards_and_reviews.keep_boards_ready())

    async def make_room(self, language: str) -> str:
        settings = self._first_settings(language)
        return await self._add_room(lambda room: replace(room, settings=settings))

    async def make_daily_room(self, day: date, wanted: NewRoom, asker: Asker) -> str:
        language, seat = wanted.language, wanted.seat
        board, par = await self.boards_and_reviews.daily_board(day, language, seat, asker)
        settings, its = self._first_settings(language), Daily(day.isoformat(), par, seat)

        def furnish(room: Room) -> Room:
            room = replace(room, settings=replace(settings, language=language))
            return daily.set_up(room, board, its, wanted.computer, self.node.moment())

        return await self._add_room(furnish)

    def note_made(self, code: str) -> None:
        self.sweeper.added()
        log.info("The room %s… was made.", for_log(code))

    async def delete_room(self, code: str) -> None:
        for gone in await delete_room(self.node.store, code):
            self.sweeper.rooms -= 1
            if live := self.live.get(gone):
                await live.refresh()

    @asynccontextmanager
    async def room(self, code: str, address: str | None = None) -> AsyncIterator[LiveRoom]:
        live = self.live.get(code) or self.live.setdefault(code, LiveRoom(code, self.node))
        self._users[code] += 1
        try:
            await self._lookout.wake()
            if live.version is None:
                async with self.reads.of(address or code):
                    await live.load()
            yield live
        finally:
            self.sweeper.in_use = True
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

    async def _add_room(self, furnish: Callable[[Room], Room]) -> str:
        await self.sweeper.require_space()
        while True:
            room = furnish(Room(new_code(), secrets.token_urlsafe(12)))
            if await add_room(self.node.store, room, time.time()):
                self.note_made(room.code)
                return room.code

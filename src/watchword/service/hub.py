"""The rooms of one server. A room is in memory only while somebody is using it."""

import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import date
from functools import partial

from msgspec.structs import replace

from watchword.protocol.apply import has_obeyed
from watchword.protocol.commands import Split
from watchword.protocol.events import Divided
from watchword.rooms.kinds import classroom, daily
from watchword.rooms.match import Daily
from watchword.rooms.permissions import require
from watchword.rooms.room import Group, Room
from watchword.rooms.settings import Settings
from watchword.service.boards_and_reviews import BoardsAndReviews
from watchword.service.codes import new_code
from watchword.service.live_room import LiveRoom
from watchword.service.lookout import Lookout
from watchword.service.node import Node
from watchword.service.sweeper import Sweeper
from watchword.storage.rooms import add_room


class Hub:
    def __init__(self, node: Node, most_rooms: int, keep_days: float) -> None:
        self.node = node
        self.live: dict[str, LiveRoom] = {}
        self.boards_and_reviews = BoardsAndReviews(node.thinkers)
        self.sweeper = Sweeper(node.store, most_rooms, keep_days)
        self._lookout = Lookout(node, self.live)
        self._users: Counter[str] = Counter()

    async def start(self) -> None:
        await self.node.heartbeat.beat()
        await self.node.look_around()
        await self.sweeper.count()
        self.node.spawn(self._lookout.run())
        self.node.spawn(self.sweeper.run())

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
        self.sweeper.rooms -= 1

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[LiveRoom]:
        live = self.live.get(code) or self.live.setdefault(code, LiveRoom(code, self.node))
        self._users[code] += 1
        try:
            await self._lookout.wake()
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

    async def _add(self, furnish: Callable[[Room], Room]) -> str:
        await self.sweeper.require_space()
        while True:
            room = furnish(Room(new_code(), secrets.token_urlsafe(12)))
            if await add_room(self.node.store, room, time.time()):
                self.sweeper.added()
                return room.code

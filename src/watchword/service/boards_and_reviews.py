"""Costly thinking that no room waits for: daily boards and reviews. Each is done once, and kept."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import product
from typing import Any, NamedTuple, TypeVar, cast, get_args

from watchword.bots import review
from watchword.bots.advisor import LANGUAGES
from watchword.bots.daily import Search
from watchword.protocol.http import FinishedGame, Review
from watchword.rooms.match import DailySeat
from watchword.rooms.refusal import Refusal
from watchword.rules import Coop
from watchword.service.node import Node
from watchword.service.turns import Turns
from watchword.storage.store import StoreError

T = TypeVar("T")

EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
MOST_KEPT = 1000
MOST_WAITING = 40  # for one address
LATELY = 3 * 86400  # seconds
SETTLE_SECONDS = 5  # after a start, the players who reconnect go first
LOOK_AHEAD = timedelta(minutes=5)


class Asker(NamedTuple):
    address: str
    pay: Callable[[], None]  # called for what has yet to be done, and may refuse it


_THE_SERVER = Asker("", lambda: None)


class BoardsAndReviews:
    """An address has one under way at a time, and those under way take turns in small steps."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._step = node.thinkers.think_when_idle
        self._done: dict[Hashable, Any] = {}
        self._under_way: dict[Hashable, asyncio.Future[Any]] = {}
        self._turns = Turns(longest_queue=MOST_WAITING)
        self._played_at: dict[str, float] = {}  # by language, to the hour

    async def daily_board(
        self, day: date, language: str, seat: DailySeat, asker: Asker
    ) -> tuple[Coop, int]:
        """The board and its par."""
        if day > (datetime.now(UTC) + EARLIEST_ZONE).date():
            raise Refusal("no_such_day")
        _check_language(language)
        self.note_played(language)
        return await self._board(day, language, seat, asker)

    async def review(self, finished: FinishedGame, asker: Asker) -> Review:
        _check_language(finished.language)

        async def clue_by_clue() -> Review:
            places = review.places(finished)
            clues = [await self._step(review.of_clue, finished, place) for place in places]
            return review.sum_up(finished, clues)

        return await self._once(finished.id, clue_by_clue, asker)

    def note_played(self, language: str) -> None:
        if language in LANGUAGES and time.time() > self._played_at.get(language, 0) + 3600:
            self._played_at[language] = time.time()
            self._node.spawn(self._store_played(language))

    async def recall_played(self) -> None:
        stored = await self._node.store.shared()
        for language in LANGUAGES:
            self._played_at[language] = float(stored.get(f"played_{language}", 0))

    async def keep_boards_ready(self) -> None:
        pause = LOOK_AHEAD.total_seconds() / 2
        await asyncio.sleep(SETTLE_SECONDS if self._played_lately() else pause)
        while True:
            await self._prepare_boards()
            await asyncio.sleep(pause)

    def _played_lately(self) -> list[str]:
        return [language for language, at in self._played_at.items() if at > time.time() - LATELY]

    async def _store_played(self, language: str) -> None:
        with suppress(StoreError):
            await self._node.store.share(f"played_{language}", b"%d" % time.time(), replace=True)

    async def _prepare_boards(self) -> None:
        """For each date that it is somewhere on Earth, or soon will be. Greenwich's comes first."""
        now, zones = datetime.now(UTC), (timedelta(), EARLIEST_ZONE + LOOK_AHEAD, LATEST_ZONE)
        for zone, seat, language in product(zones, get_args(DailySeat), self._played_lately()):
            with suppress(Exception):  # it is logged, and the other boards go on
                await self._board((now + zone).date(), language, seat, _THE_SERVER)

    async def _board(
        self, day: date, language: str, seat: DailySeat, asker: Asker
    ) -> tuple[Coop, int]:
        async def move_by_move() -> tuple[Coop, int]:
            search = Search(day, language, seat)
            while not search.is_over:
                search = await self._step(search.advanced)
            return search.best

        return await self._once((day, language, seat), move_by_move, asker)

    async def _once(self, key: Hashable, work: Callable[[], Awaitable[T]], asker: Asker) -> T:
        if self._is_new(key):
            async with self._turns.of(asker.address):
                if self._is_new(key):
                    asker.pay()
                    self._under_way[key] = self._node.spawn(self._do(key, work))
                return cast(T, await self._result(key))
        return cast(T, await self._result(key))

    def _is_new(self, key: Hashable) -> bool:
        return key not in self._done and key not in self._under_way

    async def _result(self, key: Hashable) -> object:
        if key in self._under_way:
            return await asyncio.shield(self._under_way[key])
        result = self._done[key] = self._done.pop(key)  # what is asked for stays longest
        return result

    async def _do(self, key: Hashable, work: Callable[[], Awaitable[T]]) -> T:
        try:
            result = self._done[key] = await work()
        finally:
            del self._under_way[key]
        if len(self._done) > MOST_KEPT:
            del self._done[next(iter(self._done))]
        return result


def _check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise Refusal("no_computer")

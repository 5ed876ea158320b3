"""Costly thinking that no room waits for: daily boards and reviews. Each is done once, and kept."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple, TypeVar, cast, get_args
from weakref import WeakValueDictionary

from watchword.bots import review
from watchword.bots.advisor import LANGUAGES
from watchword.bots.daily import Search
from watchword.protocol.http import FinishedGame, Review
from watchword.rooms.match import DailySeat
from watchword.rooms.refusal import Refusal
from watchword.rules import Coop
from watchword.service.thinkers import Thinkers

T = TypeVar("T")

EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
MOST_KEPT = 1000
MOST_WAITING = 40  # for one address
LATELY = 3 * 86400  # seconds
LOOK_AHEAD = timedelta(minutes=5)


class Asker(NamedTuple):
    address: str
    pay: Callable[[], None]  # called for what has yet to be done, and may refuse it


_THE_SERVER = Asker("", lambda: None)


class BoardsAndReviews:
    """An address has one under way at a time, and those under way take turns in small steps."""

    def __init__(self, thinkers: Thinkers) -> None:
        self._step = thinkers.think_when_idle
        self._done: dict[Hashable, Any] = {}
        self._under_way: dict[Hashable, asyncio.Future[Any]] = {}
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        self._waiting = Counter[str]()
        self._played_at: dict[str, float] = {}  # by language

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
        if language in LANGUAGES:
            self._played_at[language] = time.time()

    async def keep_boards_ready(self) -> None:
        while True:
            await asyncio.sleep(LOOK_AHEAD.total_seconds() / 2)
            await self.prepare_boards()

    async def prepare_boards(self) -> None:
        """For each date that it is somewhere on Earth, or soon will be."""
        now = datetime.now(UTC)
        days = {
            (now + zone).date() for zone in (LATEST_ZONE, timedelta(), EARLIEST_ZONE + LOOK_AHEAD)
        }
        played = [language for language, at in self._played_at.items() if at > time.time() - LATELY]
        for seat in get_args(DailySeat):
            for day in sorted(days):
                for language in played:
                    # Whoever asks for a board that fails is told, and it is logged then.
                    with suppress(Exception):
                        await self._board(day, language, seat, _THE_SERVER)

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
        if key in self._done or key in self._under_way:
            return cast(T, await self._result(key))
        if self._waiting[asker.address] >= MOST_WAITING:
            raise Refusal("too_fast")
        self._waiting[asker.address] += 1
        try:
            async with self._turns.setdefault(asker.address, asyncio.Lock()):
                if key not in self._done and key not in self._under_way:
                    asker.pay()
                    self._under_way[key] = asyncio.ensure_future(self._do(key, work))
                return cast(T, await self._result(key))
        finally:
            self._waiting -= Counter([asker.address])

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

"""Costly thinking that no room waits for: daily boards and reviews. Each is done once, and kept."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar, cast

from watchword.bots import review
from watchword.bots.advisor import LANGUAGES
from watchword.bots.daily import daily_board
from watchword.protocol.http import FinishedGame, Review
from watchword.rooms.refusal import Refusal
from watchword.rules import Coop
from watchword.service.thinkers import Thinkers

T = TypeVar("T")

EARLIEST_ZONE = timedelta(hours=14)  # where a day begins first
MOST_KEPT = 1000
MOST_WAITING = 20


class BoardsAndReviews:
    """`pay` is called for one that has yet to be done, and may refuse it."""

    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._done: dict[Hashable, Any] = {}
        self._waiting: dict[Hashable, asyncio.Future[Any]] = {}
        self._one_at_a_time = asyncio.Lock()  # so that a room's computer is next in line

    async def daily_board(
        self, day: date, language: str, pay: Callable[[], None]
    ) -> tuple[Coop, int]:
        """The board and its par."""
        if day > (datetime.now(UTC) + EARLIEST_ZONE).date():
            raise Refusal("no_such_day")
        _check_language(language)
        return await self._once(
            (day, language), lambda: self._thinkers.think(daily_board, day, language), pay
        )

    async def review(self, finished: FinishedGame, pay: Callable[[], None]) -> Review:
        _check_language(finished.language)

        async def clue_by_clue() -> Review:
            think = self._thinkers.think
            clues = [await think(review.of_clue, finished, at) for at in review.places(finished)]
            return Review(clues, review.best(clues))

        return await self._once(finished.id, clue_by_clue, pay)

    async def _once(
        self, key: Hashable, study: Callable[[], Awaitable[T]], pay: Callable[[], None]
    ) -> T:
        if key in self._done:
            return cast(T, self._done[key])
        if key not in self._waiting:
            if len(self._waiting) >= MOST_WAITING:
                raise Refusal("too_fast")
            pay()
            self._waiting[key] = asyncio.ensure_future(self._do(key, study))
        return cast(T, await asyncio.shield(self._waiting[key]))

    async def _do(self, key: Hashable, study: Callable[[], Awaitable[T]]) -> T:
        try:
            async with self._one_at_a_time:
                result = self._done[key] = await study()
        finally:
            del self._waiting[key]
        if len(self._done) > MOST_KEPT:
            del self._done[next(iter(self._done))]
        return result


def _check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise Refusal("no_computer")

"""Connections to a PostgreSQL that may be away, and how long a statement waits for it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeAlias, TypeVar
from weakref import WeakSet

import asyncpg

from watchword.storage.store import StoreError, Unconfirmed

T = TypeVar("T")

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"
Pooled: TypeAlias = "asyncpg.pool.PoolConnectionProxy[asyncpg.Record]"

PATIENCE_SECONDS = 4  # long enough for PostgreSQL to restart
GLANCE_SECONDS = 0.5  # the patience once it is known to be away
RETRY_SECONDS = 0.2
CONNECT_SECONDS = 15  # at the start, when a hosted database may have to wake

_BROKEN = (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)  # time-outs too
FAILURES = (*_BROKEN, asyncpg.PostgresError)


class Pool:
    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self._open: WeakSet[Connection] = WeakSet()
        self._pool = asyncpg.create_pool(
            **options, min_size=0, max_size=10, init=self._prepare, reset=_no_reset
        )
        self._awaiting_return: asyncio.Task[None] | None = None
        self._why_away = ""

    @property
    def away(self) -> bool:
        return self._awaiting_return is not None and not self._awaiting_return.done()

    async def open(self) -> None:
        await self._pool

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """One apart from the pool, for work that takes as long as it takes."""
        try:
            db = await asyncpg.connect(**self._options, timeout=CONNECT_SECONDS)
            try:
                yield db
            finally:
                db.terminate()
        except FAILURES as error:
            raise StoreError(_explain(error)) from None

    async def fetch(self, query: str, *values: object) -> list[asyncpg.Record]:
        """For a statement that is safe to repeat, and that changes no room."""
        return await self._persist(lambda db, _: db.fetch(query, *values), StoreError)

    async def write(self, job: Callable[[Pooled, bool], Awaitable[T]]) -> T:
        """The job is told whether an earlier try of it may have got through."""
        return await self._persist(job, Unconfirmed)

    async def close(self) -> None:
        if self._awaiting_return:
            self._awaiting_return.cancel()
            await asyncio.wait([self._awaiting_return])
        self._pool.terminate()

    async def _persist(
        self, job: Callable[[Pooled, bool], Awaitable[T]], in_doubt: type[StoreError]
    ) -> T:
        if self._awaiting_return and self.away:
            await asyncio.wait([self._awaiting_return], timeout=GLANCE_SECONDS)
            if self.away:
                raise StoreError(self._why_away)
        loop = asyncio.get_running_loop()
        give_up, unanswered = loop.time() + PATIENCE_SECONDS, False
        while True:
            db = None
            try:
                async with self._borrow(give_up) as db:
                    return await job(db, unanswered)
            except FAILURES as error:
                unanswered |= db is not None and _is_cut_off(error)
                if not _is_cut_off(error) or loop.time() + 2 * RETRY_SECONDS > give_up:
                    if _is_cut_off(error):
                        self._note_absence(error)
                    raise (in_doubt if unanswered else StoreError)(_explain(error)) from None
            await asyncio.sleep(RETRY_SECONDS)

    @asynccontextmanager
    async def _borrow(self, until: float) -> AsyncIterator[Pooled]:
        async with asyncio.timeout_at(until):
            db = await self._pool.acquire()
            try:
                yield db
            except asyncio.CancelledError:
                with suppress(asyncpg.InterfaceError):  # it has been closed already
                    db.terminate()  # or its release would wait for the database to answer
                raise
            finally:
                await self._pool.release(db)

    def _note_absence(self, error: Exception) -> None:
        self._why_away = _explain(error)
        if not self.away:
            for db in list(self._open):  # each would take its own time to prove dead
                db.terminate()
            self._awaiting_return = asyncio.create_task(self._await_return())

    async def _await_return(self) -> None:
        while True:
            with suppress(*FAILURES):
                async with self._borrow(asyncio.get_running_loop().time() + PATIENCE_SECONDS) as db:
                    await db.execute("SELECT 1")
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _prepare(self, db: Connection) -> None:
        self._open.add(db)
        # When the database gives up, we know that nothing was stored. When we do, we cannot know.
        await db.execute("SET lock_timeout = '2s'")


async def _no_reset(_db: object) -> None:
    """The pool's own reset costs a round trip a query, and we leave nothing on a connection."""


def _is_cut_off(error: Exception) -> bool:
    state = getattr(error, "sqlstate", None) or ""
    return isinstance(error, _BROKEN) or state.startswith(("08", "57P"))  # lost, or shutting down


def _explain(error: Exception) -> str:
    # Only the first line: the details can quote a row.
    what = str(error).partition("\n")[0] or "it did not answer in time"
    return f"Cannot use PostgreSQL: {what}."

"""Telling a room's other servers that it has changed, by NOTIFY. Each has a channel of its own."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from watchword.storage.postgres.pool import Connection, Pool
from watchword.storage.store import StoreError

_NOTIFY = """
    SELECT pg_notify('watchword_' || server, string_agg(code, ' '))
    FROM unnest($1::text[], $2::text[]) AS news (server, code) GROUP BY server"""
_MOST_CODES = 400  # a payload is under 8,000 bytes
_BATCH_SECONDS = 0.005  # NOTIFY takes a global lock at commit, so it is sent seldom
_CHECK_SECONDS = 2
_ANSWER_SECONDS = 5

log = logging.getLogger(__name__)


class Hints:
    """It has a connection of its own, and mends it. What it misses meanwhile is lost."""

    def __init__(self, pool: Pool, server: str, hint: Callable[[str], None]) -> None:
        self._pool = pool
        self._server = server
        self._hint = hint
        self._unsent: set[tuple[str, str]] = set()  # a server, and a room's code
        self._news = asyncio.Event()
        self._failures = 0  # in a row, while the database itself answered
        self._task = asyncio.create_task(self._stay_connected())

    def announce(self, code: str, servers: Iterable[str]) -> None:
        for server in servers:
            if server != self._server:
                self._unsent.add((server, code))
                self._news.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        while True:
            try:
                async with self._pool.connection() as db:
                    await self._exchange(db)
            except StoreError as error:
                self._unsent.clear()
                with suppress(StoreError):  # an outage has its own line
                    await self._pool.fetch("SELECT 1")
                    self._failures += 1
                    if self._failures == 3:
                        log.warning("Other servers' moves will show up to 2 s late. %s", error)
                await asyncio.sleep(1)

    async def _exchange(self, db: Connection) -> None:
        def hear(_db: object, _pid: int, _channel: str, codes: object) -> None:
            for code in str(codes).split():
                self._hint(code)

        async with asyncio.timeout(_ANSWER_SECONDS):
            # Not as parameters of the connection, which PgBouncer refuses.
            await db.execute("SET application_name = 'watchword-hints'")
            await db.execute("SET synchronous_commit = off")
            await db.add_listener(f"watchword_{self._server}", hear)
        while True:
            # Even when it is empty, since a dead connection is silent too.
            batch = await self._next_batch()
            servers, codes = [server for server, _ in batch], [code for _, code in batch]
            await db.execute(_NOTIFY, servers, codes, timeout=_ANSWER_SECONDS)
            self._failures = 0
            await asyncio.sleep(_BATCH_SECONDS)

    async def _next_batch(self) -> list[tuple[str, str]]:
        if not self._unsent:
            self._news.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(_CHECK_SECONDS):
                    await self._news.wait()
        return [self._unsent.pop() for _ in range(min(len(self._unsent), _MOST_CODES))]

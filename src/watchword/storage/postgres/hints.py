"""Telling a room's other servers that it has changed, by NOTIFY. Each has a channel of its own."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from psycopg import sql

from watchword.storage.postgres.pool import (
    PATIENCE_SECONDS,
    Connection,
    Pool,
    cancel,
    fetch,
    hanging_up_after,
)
from watchword.storage.store import StoreError

_NOTIFY = """
    SELECT pg_notify('watchword_' || server, string_agg(code, ' '))
    FROM unnest($1::text[], $2::text[]) AS news (server, code) GROUP BY server"""
_SESSION = "SELECT pg_backend_pid()"
_SESSION_TRIES = 10
_MOST_CODES = 400  # a payload is under 8,000 bytes
_BATCH_SECONDS = 0.005  # NOTIFY takes a global lock at commit, so it is sent seldom
_CHECK_SECONDS = 4
_RETRY_SECONDS = 1
_MOST_FAILURES = 3

log = logging.getLogger(__name__)


class Hints:
    """It listens on a connection of its own, and mends it. What it misses meanwhile is lost."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._server = ""
        self._unsent: set[tuple[str, str]] = set()  # a server, and a room's code
        self._sending: asyncio.Task[None] | None = None
        self._listening: asyncio.Task[None] | None = None
        self._failures = 0  # in a row, while the database itself answered
        self._warned = False
        self._own_sessions: bool | None = None  # once it is known

    def announce(self, code: str, servers: Iterable[str]) -> None:
        self._unsent.update((server, code) for server in servers if server != self._server)
        if self._unsent and (self._sending is None or self._sending.done()):
            self._sending = asyncio.create_task(self._send())

    async def listen(self, server: str, hint: Callable[[str], None]) -> None:
        self._server, tried = server, asyncio.Event()
        self._listening = asyncio.create_task(self._keep_listening(hint, tried))
        with suppress(TimeoutError):
            async with asyncio.timeout(_RETRY_SECONDS):
                await tried.wait()

    async def stop(self) -> None:
        await cancel(self._listening)
        if self._sending:
            await asyncio.wait([self._sending])

    async def _send(self) -> None:
        try:
            while self._unsent:
                batch = [self._unsent.pop() for _ in range(min(len(self._unsent), _MOST_CODES))]
                await self._pool.fetch(_NOTIFY, *map(list, zip(*batch, strict=True)))
                await asyncio.sleep(_BATCH_SECONDS)
        except StoreError:
            self._unsent.clear()

    async def _keep_listening(self, hint: Callable[[str], None], tried: asyncio.Event) -> None:
        while True:
            try:
                async with self._pool.connection(application_name="watchword-hints") as db:
                    subscribed = await self._subscribe(db)
                    tried.set()
                    if not subscribed:
                        return self._warn("The database's pooler passes on no notifications.")
                    await self._hear(db, hint)
            except StoreError as error:
                tried.set()
                with suppress(StoreError):  # an outage has its own line
                    await self._pool.fetch("SELECT 1")
                    self._failures += 1
                    if self._failures == _MOST_FAILURES:
                        self._warn(str(error))
                await asyncio.sleep(_RETRY_SECONDS)

    async def _subscribe(self, db: Connection) -> bool:
        """Not behind a pooler in transaction mode, where LISTEN would stay on a shared session."""
        if self._own_sessions is None:
            self._own_sessions = await self._has_own_session(db)
        if self._own_sessions:
            channel = sql.Identifier(f"watchword_{self._server}")
            with hanging_up_after(db, PATIENCE_SECONDS):
                await db.execute(sql.SQL("LISTEN {}").format(channel))
        return self._own_sessions

    async def _has_own_session(self, db: Connection) -> bool:
        """It keeps one, which no other connection gets. Traffic can fake that for a few tries."""
        its, others = set[object](), set[object]()
        for _ in range(_SESSION_TRIES):
            with hanging_up_after(db, PATIENCE_SECONDS):
                its.update(await fetch(db, _SESSION))
            others.update(await self._pool.fetch(_SESSION))
            if len(its) > 1 or its & others:
                return False
        return True

    async def _hear(self, db: Connection, hint: Callable[[str], None]) -> None:
        while True:
            # An empty one to itself, since a dead connection is as silent as a quiet one.
            await self._pool.fetch(_NOTIFY, [self._server], [""])
            heard = False
            async for notification in db.notifies(timeout=_CHECK_SECONDS):
                heard, self._failures = True, 0
                for code in notification.payload.split():
                    hint(code)
            if not heard:
                raise StoreError("The database's notifications do not arrive.")

    def _warn(self, why: str) -> None:
        if not self._warned:
            self._warned = True
            log.warning("%s This server polls, and shows other servers' moves up to 2 s late.", why)

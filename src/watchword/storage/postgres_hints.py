"""Telling the other servers which rooms have changed, by NOTIFY."""

import asyncio
import logging
from collections.abc import Callable

import asyncpg

FAILURES = (
    OSError,  # time-outs too
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

_CHANNEL = "watchword"
_MOST_CODES = 400  # a payload is under 8,000 bytes
_BATCH_SECONDS = 0.005  # NOTIFY takes a global lock at commit, so it is sent seldom
_CHECK_SECONDS = 2

log = logging.getLogger(__name__)


class Hints:
    """It has a connection of its own, and mends it. What it misses meanwhile is lost."""

    def __init__(self, url: str, hint: Callable[[str], None]) -> None:
        self._url = url
        self._hint = hint
        self._changed: set[str] = set()
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._stay_connected())

    def announce(self, code: str) -> None:
        self._changed.add(code)
        self._news.set()

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._exchange()
            except FAILURES as error:
                log.debug("No notifications from PostgreSQL: %s", type(error).__name__)
                self._changed.clear()
                await asyncio.sleep(1)

    async def _exchange(self) -> None:
        db = await asyncpg.connect(
            self._url,
            timeout=5,
            command_timeout=5,
            server_settings={"application_name": "watchword-hints", "synchronous_commit": "off"},
        )
        own_pid = db.get_server_pid()

        def hear(_db: object, pid: int, _channel: str, codes: object) -> None:
            if pid != own_pid:
                for code in str(codes).split():
                    self._hint(code)

        try:
            await db.add_listener(_CHANNEL, hear)
            while True:
                if codes := await self._next_batch():
                    await db.execute("SELECT pg_notify($1, $2)", _CHANNEL, " ".join(codes))
                    await asyncio.sleep(_BATCH_SECONDS)
                else:
                    await db.execute("SELECT 1")  # a dead connection is silent too
        finally:
            db.terminate()

    async def _next_batch(self) -> list[str]:
        if not self._changed:
            self._news.clear()
            try:
                async with asyncio.timeout(_CHECK_SECONDS):
                    await self._news.wait()
            except TimeoutError:
                pass
        return [self._changed.pop() for _ in range(min(len(self._changed), _MOST_CODES))]

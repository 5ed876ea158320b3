"""Connections to a PostgreSQL that may be away or busy, and how long a statement waits for it.

A pooler may hand each transaction to another session, so nothing here outlives a transaction:
no prepared statement, no setting and no lock.
"""

import asyncio
import logging
import os
import re
import socket
import ssl
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from typing import Any, Self, TypeVar

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from watchword.storage.store import StoreError, Unconfirmed

T = TypeVar("T")

Connection = psycopg.AsyncConnection[TupleRow]

PATIENCE_SECONDS = 4  # long enough for PostgreSQL to restart
GLANCE_SECONDS = 0.5  # the patience once it is known to be away
RETRY_SECONDS = 0.25
HANG_UP_SECONDS = 0.05  # within which a port that is forwarded to nothing closes again
CONNECT_SECONDS = 15  # a hosted database may have to wake
IDLE_SECONDS = 2.5  # a little over a heartbeat. Then a spare connection is left to other servers.

_FAILURES = (psycopg.Error, TimeoutError)

# They would log every failed try. An outage gets one line, from whoever it fails.
logging.getLogger("psycopg").setLevel(logging.ERROR)


class Pool:
    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = {
            "connect_timeout": CONNECT_SECONDS,
            "fallback_application_name": "watchword",
            **_read_url(url),
            "autocommit": True,
            "prepare_threshold": None,
            "cursor_factory": psycopg.AsyncRawCursor,
        }
        if self._options.get("sslrootcert") == "system":
            _point_to_system_certificates()
        self._refusal: psycopg.Error | None = None  # of the latest try to connect
        self._address = "", 0  # of the latest connection. It has none over a Unix socket.
        self._answered_at = 0.0
        self._awaiting_return: asyncio.Task[None] | None = None
        self._why_away = ""
        self._under_way: set[asyncio.Task[Any]] = set()
        pool = self

        class Noted(Connection):
            """psycopg's pool connects in the background, and does not pass on why it cannot."""

            @classmethod
            async def connect(cls, conninfo: str = "", **options: Any) -> Self:
                pool._refusal = None
                try:
                    db = await super().connect(conninfo, **options)
                except psycopg.Error as error:
                    pool._refusal = error
                    raise
                pool._address = db.info.hostaddr, db.info.port
                return db

        self._pool = AsyncConnectionPool(
            connection_class=Noted,
            kwargs=self._options,
            min_size=0,
            max_size=10,
            max_idle=IDLE_SECONDS,
            reconnect_timeout=RETRY_SECONDS,  # whoever still waits asks again
            open=False,
        )

    @property
    def away(self) -> bool:
        return self._awaiting_return is not None and not self._awaiting_return.done()

    async def open(self) -> None:
        await self._pool.open()

    @asynccontextmanager
    async def connection(self, **options: Any) -> AsyncIterator[Connection]:
        """One apart from the pool, for work that takes as long as it takes."""
        try:
            async with await _connect_in_turn(self._options | options) as db:
                yield db
        except _FAILURES as error:
            raise StoreError(_explain(error)) from None

    async def fetch(self, query: str, *values: object) -> list[TupleRow]:
        """For a statement that is safe to repeat, and that no player waits to hear the fate of."""
        return await self._finish(
            self._persist(lambda db, _: fetch(db, query, *values), StoreError)
        )

    async def write(self, job: Callable[[Connection, bool], Awaitable[T]]) -> T:
        """The job is told whether an earlier try of it may have got through."""
        return await self._finish(self._persist(job, Unconfirmed))

    async def port_is_open(self) -> bool:
        """It sends nothing, since to log in would wake the database."""
        if not self._address[0]:
            return False
        try:
            async with asyncio.timeout(GLANCE_SECONDS):
                reader, writer = await asyncio.open_connection(*self._address)
            with closing(writer), suppress(TimeoutError):
                async with asyncio.timeout(HANG_UP_SECONDS):
                    await reader.read(1)
                return False
        except OSError:
            return False
        return True

    async def close(self) -> None:
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=GLANCE_SECONDS)
        for task in (*self._under_way, self._awaiting_return):
            await cancel(task)
        await self._pool.close(timeout=GLANCE_SECONDS)

    def _finish(self, work: Coroutine[None, None, T]) -> Awaitable[T]:
        """Even if its caller is cancelled, which psycopg may ignore or lose a connection over."""
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return asyncio.shield(task)

    async def _persist(
        self, job: Callable[[Connection, bool], Awaitable[T]], in_doubt: type[StoreError]
    ) -> T:
        if self._awaiting_return and self.away:
            await asyncio.wait([self._awaiting_return], timeout=GLANCE_SECONDS)
            if self.away:
                raise StoreError(self._why_away)
        since, unanswered = time.monotonic(), False
        while True:
            db = None
            try:
                db = await self._wait_for_connection(since)
                return await self._run(db, job(db, unanswered), self._patience(since))
            except _FAILURES as error:
                cut_off = db is None or _is_cut_off(error)
                unanswered |= cut_off and db is not None
                if not cut_off or time.monotonic() + RETRY_SECONDS > since + PATIENCE_SECONDS:
                    if cut_off:
                        self._note_absence(error)
                    raise (in_doubt if unanswered else StoreError)(_explain(error)) from None
            await asyncio.sleep(RETRY_SECONDS / 4)

    def _patience(self, since: float) -> float:
        """The seconds left. While others get answers, the database is busy and not away."""
        return max(since, self._answered_at) + PATIENCE_SECONDS - time.monotonic()

    async def _wait_for_connection(self, since: float) -> Connection:
        while (left := self._patience(since)) > 0:
            with suppress(PoolTimeout):
                return await self._pool.getconn(min(left, 2 * RETRY_SECONDS))
        raise self._refusal or TimeoutError

    async def _run(self, db: Connection, work: Awaitable[T], seconds: float) -> T:
        try:
            with hanging_up_after(db, seconds):
                result = await work
            self._answered_at = time.monotonic()
            return result
        finally:
            await self._pool.putconn(db)  # type: ignore[arg-type]

    def _note_absence(self, error: Exception) -> None:
        self._why_away = _explain(error)
        if not self.away:
            self._awaiting_return = asyncio.create_task(self._await_return())

    async def _await_return(self) -> None:
        await self._pool.drain()  # each would take its own time to prove dead
        while True:
            with suppress(*_FAILURES):
                db = await self._wait_for_connection(time.monotonic())
                await self._run(db, db.execute("SELECT 1"), PATIENCE_SECONDS)
                return
            await asyncio.sleep(RETRY_SECONDS)


async def fetch(db: Connection, query: str, *values: object) -> list[TupleRow]:
    cursor = await db.execute(query, values, binary=True)
    return await cursor.fetchall() if cursor.rownumber is not None else []


@contextmanager
def hanging_up_after(db: Connection, seconds: float) -> Iterator[None]:
    """Not `asyncio.timeout`: psycopg would wait for a silent database to confirm the cancelling."""
    late = False

    def hang_up() -> None:
        nonlocal late
        late = True
        with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(db.fileno())) as end:
            end.shutdown(socket.SHUT_RDWR)

    timer = asyncio.get_running_loop().call_later(seconds, hang_up)
    try:
        yield
    except psycopg.OperationalError as error:
        raise TimeoutError() if late else error from None
    finally:
        timer.cancel()


async def cancel(task: asyncio.Task[Any] | None) -> None:
    """Again and again, since psycopg can swallow a cancellation that comes with an answer."""
    while task and task.cancel():
        await asyncio.wait([task], timeout=RETRY_SECONDS)


async def _connect_in_turn(options: dict[str, Any]) -> Connection:
    """If the database has no connection to spare, a server may soon let go of one."""
    give_up = time.monotonic() + CONNECT_SECONDS
    while True:
        try:
            return await Connection.connect(**options)
        except psycopg.OperationalError as error:  # libpq gives these no code
            if not re.search("too many|connection slots", str(error)) or time.monotonic() > give_up:
                raise
        await asyncio.sleep(2 * RETRY_SECONDS)


def _read_url(url: str) -> dict[str, Any]:
    """libpq's own complaints would quote the URL, or a password that it took for a host or port."""
    try:
        options = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError) as error:
        if unknown := re.match(r'invalid URI query parameter: "(\w+)"', str(error)):
            raise StoreError(
                f"PostgreSQL has no parameter {unknown[1]}. Take it out of the database's URL."
            ) from None
    else:
        host, port = (str(options.get(part, "")) for part in ("host", "port"))
        if "@" not in host[1:] and re.fullmatch(r"[\d,]*", port):
            return options
    raise StoreError("The database's URL cannot be read. In a password, write @ as %40, / as %2F.")


def _point_to_system_certificates() -> None:
    """psycopg brings an OpenSSL of its own, which does not know where they are."""
    paths = ssl.get_default_verify_paths()
    for variable, path in (("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath)):
        if path:
            os.environ.setdefault(variable, path)


def _is_cut_off(error: Exception) -> bool:
    if isinstance(error, psycopg.Error) and error.sqlstate:
        return error.sqlstate.startswith(("08", "57P"))  # lost, or shutting down
    return isinstance(error, TimeoutError | psycopg.OperationalError)


def _explain(error: Exception) -> str:
    # Only the first line: the details can quote a row.
    what = str(error).partition("\n")[0] or "it did not answer in time"
    return f"Cannot use PostgreSQL: {what.rstrip('.')}."

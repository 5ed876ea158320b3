"""Rooms in PostgreSQL, shared by any number of servers."""

import sqlite3
from collections.abc import Callable, Collection
from functools import partial
from typing import Self

from watchword.storage.postgres.hints import Hints
from watchword.storage.postgres.pool import Pool, Pooled
from watchword.storage.postgres.schema import migrate
from watchword.storage.postgres.url import connection_options
from watchword.storage.sqlite.file import insert_rows, select_all, transaction
from watchword.storage.store import (
    ALIVE_SECONDS,
    LISTS,
    MOST_GAMES,
    TABLES,
    Parts,
    Stored,
    StoreError,
    Unconfirmed,
    Write,
    check_empty,
)

# One statement, so one round trip and one transaction. Nothing is written unless `saved` is.
_CHANGE = """
    WITH saved AS (
        UPDATE snapshots SET version = $2, state = $3
        WHERE room = $1 AND version = $2::bigint - 1 RETURNING room
    ), cold AS (
        UPDATE rooms SET active_at = $6, extras = $7
        WHERE $7::bytea IS NOT NULL AND code = (SELECT room FROM saved)
    ), listed AS (
        INSERT INTO lists SELECT room, unnest($12::text[]), unnest($13::bytea[]) FROM saved
        ON CONFLICT (room, name) DO UPDATE SET data = excluded.data
    ), old_actions AS (
        DELETE FROM actions WHERE $5 AND room = (SELECT room FROM saved)
    ), old_games AS (
        DELETE FROM games WHERE $9::bigint IS NOT NULL
        AND room = (SELECT room FROM saved) AND number <= $9 - $11::bigint
    ), game AS (
        INSERT INTO games SELECT $8, room, $9, $10 FROM saved WHERE $8::text IS NOT NULL
    )
    INSERT INTO actions SELECT room, $2, $4 FROM saved RETURNING true
"""
_MAKE = """
    WITH made AS (
        INSERT INTO rooms VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING code
    ), snapshot AS (
        INSERT INTO snapshots SELECT code, 1, $5 FROM made
    ), listed AS (
        INSERT INTO lists SELECT code, unnest($7::text[]), unnest($8::bytea[]) FROM made
    )
    INSERT INTO actions SELECT code, 1, $6 FROM made RETURNING true
"""
_LOAD = """
    SELECT version, active_at, state, extras,
        (SELECT data FROM lists WHERE lists.room = code AND name = 'own' AND $2),
        (SELECT data FROM lists WHERE lists.room = code AND name = 'used' AND $3)
    FROM rooms JOIN snapshots ON snapshots.room = code WHERE code = $1
"""


class PostgresStore:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._fetch = pool.fetch
        self._hints: Hints | None = None

    @classmethod
    async def connect(cls, url: str) -> Self:
        try:
            pool = Pool(connection_options(url))
            async with pool.connection() as db:
                await migrate(db)
        except ValueError:  # its message may quote the password
            raise StoreError("The database's URL cannot be read.") from None
        await pool.open()
        return cls(pool)

    async def save(self, write: Write) -> bool:
        if saved := await self._pool.write(partial(_save, write)):
            self._announce(write.code, write.servers)
        return saved

    async def load(self, code: str, lists: Collection[str] = LISTS) -> Stored | None:
        wanted = (name in lists for name in LISTS)
        for version, active_at, *parts in await self._fetch(_LOAD, code, *wanted):
            return Stored(version, active_at, Parts(*parts))
        return None

    async def find_display(self, display: str) -> str | None:
        rows = await self._fetch("SELECT code FROM rooms WHERE display = $1", display)
        return rows[0][0] if rows else None

    async def log(self, code: str) -> list[bytes]:
        rows = await self._fetch(
            "SELECT record FROM actions WHERE room = $1 ORDER BY version", code
        )
        return [row[0] for row in rows]

    async def game(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT export FROM games WHERE id = $1", game_id)
        return rows[0][0] if rows else None

    async def games(self, code: str) -> list[bytes]:
        rows = await self._fetch(
            "SELECT export FROM games WHERE room = $1 ORDER BY number DESC", code
        )
        return [row[0] for row in rows]

    async def delete(self, code: str, servers: Collection[str] = ()) -> None:
        await self._pool.write(lambda db, _: db.execute("DELETE FROM rooms WHERE code = $1", code))
        self._announce(code, servers)

    async def expire(self, before: float, most: int) -> int:
        statement = """
            DELETE FROM rooms WHERE code IN (
                SELECT code FROM rooms WHERE active_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED
            ) RETURNING true"""
        return len(await self._fetch(statement, before, most))

    async def count(self) -> int:
        return int((await self._fetch("SELECT count(*) FROM rooms"))[0][0])

    async def shared_value(self, name: str, offer: bytes) -> bytes:
        await self._fetch("INSERT INTO shared VALUES ($1, $2) ON CONFLICT DO NOTHING", name, offer)
        return bytes((await self._fetch("SELECT value FROM shared WHERE name = $1", name))[0][0])

    async def beat(self, server: str) -> None:
        # By the database's clock, so that the servers' own need not agree.
        statement = """
            WITH dead AS (DELETE FROM servers WHERE id != $1 AND beat_at < now() - interval '1h')
            INSERT INTO servers VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET beat_at = now()"""
        await self._fetch(statement, server)

    async def servers(self) -> frozenset[str]:
        query = "SELECT id FROM servers WHERE beat_at >= now() - make_interval(secs => $1)"
        return frozenset(row[0] for row in await self._fetch(query, ALIVE_SECONDS))

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT room, version FROM snapshots WHERE room = ANY($1)"
        return {row[0]: row[1] for row in await self._fetch(query, list(codes))}

    def listen(self, server: str, hint: Callable[[str], None]) -> None:
        self._hints = Hints(self._pool, server, hint)

    async def copy_to(self, backup: sqlite3.Connection) -> None:
        async with self._pool.connection() as db, db.transaction(isolation="repeatable_read"):
            with transaction(backup):
                for table in TABLES:
                    cursor = await db.cursor(select_all(table))
                    while rows := await cursor.fetch(1000):
                        insert_rows(backup, table, map(tuple, rows))

    async def copy_from(self, backup: sqlite3.Connection, force: bool) -> None:
        async with self._pool.connection() as db, db.transaction():
            await db.execute("LOCK rooms")
            if not force:
                check_empty(await db.fetchval("SELECT count(*) FROM rooms"))
            await db.execute("TRUNCATE rooms, shared CASCADE")
            for table, columns in TABLES.items():
                rows = backup.execute(select_all(table))
                await db.copy_records_to_table(table, records=rows, columns=columns)
            await db.execute("UPDATE rooms SET active_at = extract(epoch FROM now())")

    async def close(self) -> None:
        if self._hints:
            await self._hints.close()
        await self._pool.close()

    def _announce(self, code: str, servers: Collection[str]) -> None:
        if self._hints:
            self._hints.announce(code, servers)


async def _save(write: Write, db: Pooled, tried_before: bool) -> bool:
    code, cold = write.code, write.cold
    lists = list(write.lists), list(write.lists.values())
    if write.version == 1:
        assert cold
        saved = await db.fetch(_MAKE, code, *cold, write.state, write.record, *lists)
    else:
        saved = await db.fetch(
            _CHANGE,
            *(code, write.version, write.state, write.record, write.restarts_log),
            *((cold.active_at, cold.extras) if cold else (None, None)),
            *(write.game or (None, None, None)),
            MOST_GAMES,
            *lists,
        )
    if saved or not tried_before:
        return bool(saved)
    # The write that won may be this one's earlier try.
    query = "SELECT record FROM actions WHERE room = $1 AND version = $2"
    if (winner := await db.fetchval(query, code, write.version)) is None:
        raise Unconfirmed("PostgreSQL broke off in the middle of a commit.")
    return bool(winner == write.record)

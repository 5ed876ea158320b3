"""Rooms in PostgreSQL, shared by any number of servers."""

import sqlite3
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, Self

from watchword.storage.postgres import schema
from watchword.storage.postgres.hints import Hints
from watchword.storage.postgres.pool import Connection, Pool, fetch
from watchword.storage.sqlite.file import insert_rows, migrate, tables_of, transaction
from watchword.storage.store import (
    ALIVE_SECONDS,
    CODE_TAKEN,
    LISTS,
    MOST_GAMES,
    Parts,
    Store,
    StoreError,
    Unconfirmed,
    Write,
    check_empty,
    load_query,
)

_MOVE = "SELECT save_room($1, $2, $3, $4, $5)"  # most changes need no more, and each value costs
_SAVE = "SELECT save_room($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"
_DELETE = "DELETE FROM rooms WHERE code = ANY($1) RETURNING code, ARRAY(SELECT id FROM servers)"
_PUT_AWAY = """
    WITH found AS (SELECT room FROM snapshots WHERE room = $1 AND version = $2 FOR UPDATE),
    log AS (DELETE FROM actions WHERE room = (SELECT room FROM found))
    UPDATE rooms SET stage = 'idle' WHERE code = (SELECT room FROM found)
"""
_CLEAR = """
    WITH found AS (
        DELETE FROM snapshots WHERE room = $1 AND version = $2
        RETURNING room, EXISTS (SELECT FROM games WHERE games.room = $1) AS has_games
    ),
    log AS (DELETE FROM actions WHERE room = (SELECT room FROM found)),
    words AS (DELETE FROM lists WHERE room = (SELECT room FROM found)),
    gone AS (DELETE FROM rooms WHERE code = (SELECT room FROM found WHERE NOT has_games))
    UPDATE rooms SET stage = 'cleared', extras = ''
    WHERE code = (SELECT room FROM found WHERE has_games)
"""


class PostgresStore(Store):
    def __init__(self, pool: Pool, found: int) -> None:
        self.format = found
        self._pool = pool
        self._hints = Hints(pool)

    @classmethod
    async def connect(cls, url: str, upgrade: bool) -> Self:
        pool = Pool(url)
        async with pool.connection() as db:
            found = await (schema.migrate if upgrade else schema.database_format)(db)
        await pool.open()
        return cls(pool, found)

    async def save(self, write: Write) -> bool:
        if saved := await self._pool.write(partial(_save, write)):
            self._hints.announce(write.code, write.servers)
        return saved

    async def delete(self, code: str, tables_in: Callable[[Parts], Collection[str]]) -> list[str]:
        async def job(db: Connection, tried_before: bool) -> list[str]:
            async with db.transaction():
                found = await fetch(db, f"{load_query(())} FOR UPDATE OF snapshots", code)
                codes = [code, *(tables_in(Parts(*found[0][2:])) if found else ())]
                deleted = await fetch(db, _DELETE, codes)
            for gone, servers in deleted:
                self._hints.announce(gone, servers)
            return [gone for gone, _ in deleted] or [code] * tried_before

        return await self._pool.write(job)

    async def expire(self, before: float, most: int) -> int:
        statement = """
            DELETE FROM rooms WHERE code IN (
                SELECT code FROM rooms WHERE active_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED
            ) RETURNING true"""
        return len(await self._fetch(statement, before, most))

    async def put_away(self, code: str, version: int) -> None:
        await self._fetch(_PUT_AWAY, code, version)

    async def clear(self, code: str, version: int) -> None:
        await self._fetch(_CLEAR, code, version)

    async def give_back_space(self) -> None:
        """PostgreSQL's autovacuum does."""

    async def free_bytes(self) -> None:
        """PostgreSQL does not tell."""

    async def share(self, name: str, value: bytes, *, replace: bool) -> None:
        statement = """
            INSERT INTO shared VALUES ($1, $2)
            ON CONFLICT (name) DO UPDATE SET value = $2 WHERE $3"""
        await self._fetch(statement, name, value, replace)

    async def may_be_asleep(self) -> bool:
        return await self._pool.port_is_open()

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
        query = "SELECT room, version FROM snapshots WHERE room = ANY($1::text[])"
        return {row[0]: row[1] for row in await self._fetch(query, list(codes))}

    async def listen(self, server: str, hint: Callable[[str], None]) -> None:
        await self._hints.listen(server, hint)

    async def stop_listening(self) -> None:
        await self._hints.stop()

    async def copy_to(self, backup: sqlite3.Connection) -> None:
        async with self._pool.connection() as db, db.transaction():
            await db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            with transaction(backup):
                migrate(backup, "The backup", await schema.database_format(db))
                for table, columns in tables_of(backup).items():
                    async with db.cursor(table, binary=True) as cursor:
                        await cursor.execute(f"SELECT {columns} FROM {table}")
                        while rows := await cursor.fetchmany(1000):
                            insert_rows(backup, table, columns, rows)

    async def copy_from(self, backup: sqlite3.Connection, force: bool) -> None:
        async with self._pool.connection() as db, db.transaction():
            await schema.migrate(db)
            await db.execute("LOCK rooms")
            if not force:
                check_empty((await fetch(db, "SELECT count(*) FROM rooms"))[0][0])
            await db.execute("TRUNCATE rooms, shared CASCADE")
            for table, columns in tables_of(backup).items():
                async with db.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in backup.execute(f"SELECT {columns} FROM {table}"):
                        await copy.write_row(row)
            await db.execute("UPDATE rooms SET active_at = extract(epoch FROM now())")

    async def close(self) -> None:
        await self._hints.stop()
        await self._pool.close()

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        return await self._pool.fetch(query, *values)


async def _save(write: Write, db: Connection, tried_before: bool) -> bool:
    saved = await (_save_class if write.new_tables or write.dropped_tables else _save_room)(
        db, write
    )
    if saved or not tried_before:
        return saved
    # The write that won may be this one's earlier try.
    query = "SELECT record FROM actions WHERE room = $1 AND version = $2"
    for (winner,) in await fetch(db, query, write.code, write.version):
        return bool(winner == write.record)
    raise Unconfirmed("PostgreSQL broke off in the middle of a commit.")


async def _save_class(db: Connection, write: Write) -> bool:
    async with db.transaction():
        if not await _save_room(db, write):
            return False
        if write.new_tables:
            made = db.cursor()  # all in one round trip
            await made.executemany(_SAVE, map(_all_values, write.new_tables), returning=True)
            if not all([await it.fetchone() == (True,) async for it in made.results()]):
                raise StoreError(CODE_TAKEN)
        await fetch(db, _DELETE, list(write.dropped_tables))
        return True


async def _save_room(db: Connection, write: Write) -> bool:
    if write.cold or write.lists or write.game:
        return await fetch(db, _SAVE, *_all_values(write)) == [(True,)]
    return await fetch(db, _MOVE, *_move_values(write)) == [(True,)]


def _move_values(write: Write) -> tuple[object, ...]:
    return write.code, write.version, write.state, write.record, write.restarts_log


def _all_values(write: Write) -> tuple[object, ...]:
    cold, game = write.cold or (None,) * 3, write.game or (None,) * 3
    return *_move_values(write), *cold, *map(write.lists.get, LISTS), *game, MOST_GAMES

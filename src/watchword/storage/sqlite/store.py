"""Rooms in one SQLite file."""

import asyncio
import json
import logging
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from watchword.storage.sqlite.file import (
    connect,
    failure,
    fetch,
    file_format,
    insert_rows,
    migrate,
    tables_of,
    transaction,
)
from watchword.storage.sqlite.writer import Writer
from watchword.storage.store import (
    ALIVE_SECONDS,
    CODE_TAKEN,
    MOST_GAMES,
    RESTORE_ADVICE,
    DamagedStore,
    Parts,
    Store,
    StoreError,
    Write,
    check_empty,
    load_query,
)

T = TypeVar("T")

log = logging.getLogger(__name__)


class SqliteStore(Store):
    def __init__(self, path: Path, upgrade: bool) -> None:
        try:
            _make_file(path)
            with ExitStack() as on_failure:
                db = on_failure.enter_context(closing(connect(path)))
                self.format = file_format(db, f"The store {path}")
                if upgrade:
                    with transaction(db):
                        self.format = migrate(db, f"The store {path}")
                if upgrade or not self.format:
                    _let_shrink(db, path)
                db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA synchronous = FULL")
                # Moves wait behind a checkpoint, so have few: a large one takes hardly longer.
                db.execute("PRAGMA wal_autocheckpoint = 8000")
                self._reader = connect(path)
                # A damaged room may have text for its bytes, and must not fail a whole query.
                db.text_factory = self._reader.text_factory = lambda it: it.decode(errors="replace")
                on_failure.pop_all()
        except OSError as error:
            raise StoreError(f"Cannot keep rooms in {error.filename}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise failure(f"Cannot open the store {path}", error) from None
        except UnicodeDecodeError:  # SQLite's message quotes the damaged bytes
            raise DamagedStore(f"The store {path} is damaged. {RESTORE_ADVICE}") from None
        self._writer = Writer(db, path)
        self._path = path
        self._alone_since: float | None = time.time()
        self._reader_thread = ThreadPoolExecutor(1, "sqlite-reader")

    async def save(self, write: Write) -> bool:
        return await self._writer.write(lambda db: _save(db, write))

    async def delete(self, code: str, tables_in: Callable[[Parts], Collection[str]]) -> list[str]:
        def job(db: sqlite3.Connection) -> list[str]:
            found = fetch(db, load_query(()), code)
            return _delete(db, [code, *(tables_in(Parts(*found[0][2:])) if found else ())])

        return await self._writer.write(job)

    async def expire(self, before: float, most: int) -> int:
        return await self._execute(
            "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE active_at < ? LIMIT ?)",
            before,
            most,
        )

    async def put_away(self, code: str, version: int) -> None:
        await self._unless_changed(
            code,
            version,
            "DELETE FROM actions WHERE room = :code",
            "UPDATE rooms SET stage = 'idle' WHERE code = :code",
        )

    async def clear(self, code: str, version: int) -> None:
        await self._unless_changed(
            code,
            version,
            *(f"DELETE FROM {t} WHERE room = :code" for t in ("snapshots", "lists", "actions")),
            "UPDATE rooms SET stage = 'cleared', extras = x'' WHERE code = :code",
            """DELETE FROM rooms
            WHERE code = :code AND NOT EXISTS (SELECT 1 FROM games WHERE room = :code)""",
        )

    async def give_back_space(self) -> None:
        def job(_: sqlite3.Connection) -> None:
            # Moves would wait for as long as this waits for a reader, such as a backup.
            with closing(sqlite3.connect(self._path, timeout=0)) as impatient:
                impatient.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await self._reading(job)

    async def free_bytes(self) -> int:
        return shutil.disk_usage(self._path.parent).free

    async def share(self, name: str, value: bytes, *, replace: bool) -> None:
        if_there = "REPLACE" if replace else "IGNORE"
        await self._execute(f"INSERT OR {if_there} INTO shared VALUES (?, ?)", name, value)

    async def may_be_asleep(self) -> bool:
        return False

    async def beat(self, server: str) -> None:
        def job(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM servers WHERE beat_at < ?", (time.time() - ALIVE_SECONDS,))
            db.execute("REPLACE INTO servers VALUES (?, ?)", (server, time.time()))

        await self._writer.write(job)

    async def servers(self) -> frozenset[str]:
        since = time.time() - ALIVE_SECONDS
        beats = dict(
            await self._fetch("SELECT id, beat_at FROM servers WHERE beat_at >= $1", since)
        )
        # One that last beat before this one began may be the one that it replaces.
        if self._alone_since and sum(at > self._alone_since for at in beats.values()) > 1:
            self._alone_since = None
            log.warning(
                "Another server uses %s too. That is safe but slow: each shows the other's moves"
                " up to 2 s late. Several servers should share a PostgreSQL --database.",
                self._path,
            )
        return frozenset(beats)

    async def versions(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT room, version FROM snapshots JOIN json_each($1) ON room = value"
        return dict(await self._fetch(query, json.dumps(list(codes))))

    async def listen(self, server: str, hint: Callable[[str], None]) -> None:
        """SQLite has no way to tell one process of another's write."""

    async def stop_listening(self) -> None:
        pass

    async def copy_to(self, backup: sqlite3.Connection) -> None:
        await asyncio.to_thread(self._reader.backup, backup)

    async def copy_from(self, backup: sqlite3.Connection, force: bool) -> None:
        def job(db: sqlite3.Connection) -> None:
            migrate(db, f"The store {self._path}")
            if not force:
                check_empty(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
            db.execute("DELETE FROM rooms")
            db.execute("DELETE FROM shared")
            for table, columns in tables_of(backup).items():
                insert_rows(db, table, columns, backup.execute(f"SELECT {columns} FROM {table}"))
            db.execute("UPDATE rooms SET active_at = ?", (time.time(),))

        await self._writer.write(job)

    async def close(self) -> None:
        await asyncio.to_thread(self._reader_thread.shutdown)
        self._reader.close()
        await self._writer.close()

    async def _unless_changed(self, code: str, version: int, *statements: str) -> None:
        def job(db: sqlite3.Connection) -> None:
            query = "SELECT 1 FROM snapshots WHERE room = ? AND version = ?"
            if db.execute(query, (code, version)).fetchone():
                for statement in statements:
                    db.execute(statement, {"code": code})

        await self._writer.write(job)

    async def _execute(self, statement: str, *values: object) -> int:
        return await self._writer.write(lambda db: db.execute(statement, values).rowcount)

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        return await self._reading(lambda db: fetch(db, query, *values))

    async def _reading(self, job: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await asyncio.wrap_future(self._reader_thread.submit(job, self._reader))
        except sqlite3.Error as error:
            raise failure(f"Cannot read the store {self._path}", error) from None


def _make_file(path: Path) -> None:
    """Private, since it holds the keys. What root makes goes to the owner of the folder above."""
    for missing in [part for part in (*reversed(path.parents), path) if not part.exists()]:
        with suppress(FileExistsError):  # another server was quicker
            if missing is path:
                path.touch(mode=0o600, exist_ok=False)
            else:
                missing.mkdir(mode=0o700 if missing == path.parent else 0o755)
            if sys.platform != "win32" and os.geteuid() == 0:
                above = missing.parent.stat()
                with suppress(PermissionError):  # some disks have no owners
                    os.lchown(missing, above.st_uid, above.st_gid)


def _let_shrink(db: sqlite3.Connection, path: Path) -> None:
    """Have the file give back what is deleted. One that was not made so is rewritten, once."""
    if db.execute("PRAGMA auto_vacuum").fetchone()[0]:
        return
    try:
        db.execute("PRAGMA auto_vacuum = FULL")
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.OperationalError as error:  # no space for the copy, or another server is at it
        log.warning("The store %s cannot shrink (%s). The next start tries again.", path, error)


def _save(db: sqlite3.Connection, write: Write) -> bool:
    code, version = write.code, write.version
    if version == 1:
        assert write.cold
        made = db.execute(
            "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, 'active')", (code, *write.cold)
        )
        if not made.rowcount:
            return False
        db.execute("INSERT INTO snapshots VALUES (?, 1, ?)", (code, write.state))
    elif not db.execute(
        "UPDATE snapshots SET version = ?, state = ? WHERE room = ? AND version = ?",
        (version, write.state, code, version - 1),
    ).rowcount:
        return False
    elif write.cold:
        db.execute(
            "UPDATE rooms SET active_at = ?, extras = ?, stage = 'active' WHERE code = ?",
            (write.cold.active_at, write.cold.extras, code),
        )
    for name, data in write.lists.items():
        db.execute("REPLACE INTO lists VALUES (?, ?, ?)", (code, name, data))
    if write.restarts_log:
        db.execute("DELETE FROM actions WHERE room = ?", (code,))
    db.execute("INSERT INTO actions VALUES (?, ?, ?)", (code, version, write.record))
    if game := write.game:
        db.execute(
            "DELETE FROM games WHERE room = ? AND number <= ?", (code, game.number - MOST_GAMES)
        )
        db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?)", (game.id, code, game.number, game.export)
        )
    for table in write.new_tables:
        if not _save(db, table):
            raise StoreError(CODE_TAKEN)
    if write.dropped_tables:
        _delete(db, write.dropped_tables)
    return True


def _delete(db: sqlite3.Connection, codes: Collection[str]) -> list[str]:
    return [it for it in codes if db.execute("DELETE FROM rooms WHERE code = ?", (it,)).rowcount]

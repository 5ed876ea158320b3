"""The SQLite file's format, which a backup has too."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from watchword.storage.store import (
    RESTORE_ADVICE,
    TABLES,
    DamagedStore,
    StoreError,
    Unconfirmed,
    check_format,
)

APPLICATION_ID = 0x57575244  # "WWRD"
LOCK_SECONDS = 2

# The statements that lead to each format. Never change one that has been released: add the next.
MIGRATIONS = [
    [
        """CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            display TEXT NOT NULL UNIQUE,
            active_at REAL NOT NULL,
            extras BLOB NOT NULL)""",
        "CREATE INDEX rooms_by_activity ON rooms (active_at)",
        """CREATE TABLE snapshots (
            room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
            version INTEGER NOT NULL,
            state BLOB NOT NULL)""",
        """CREATE TABLE actions (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            version INTEGER NOT NULL,
            record BLOB NOT NULL,
            PRIMARY KEY (room, version)) WITHOUT ROWID""",
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            number INTEGER NOT NULL,
            export BLOB NOT NULL)""",
        "CREATE INDEX games_by_room ON games (room, number)",
        "CREATE TABLE servers (id TEXT PRIMARY KEY, beat_at REAL NOT NULL) WITHOUT ROWID",
    ],
    [
        """CREATE TABLE lists (
            room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
            name TEXT NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (room, name))""",
    ],
    [
        "ALTER TABLE rooms ADD stage TEXT NOT NULL DEFAULT 'active'",
        "CREATE INDEX rooms_by_stage ON rooms (stage, active_at)",
        "CREATE TABLE shared (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
    ],
]


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA foreign_keys = ON")
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")


def file_format(db: sqlite3.Connection, what: str) -> int:
    """0 for an empty file. It only reads, so a file that it refuses is untouched."""
    application, found, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (tables or found):
        raise StoreError(f"{what} is some other program's database.")
    check_format(found, what)
    return int(found)


def migrate(db: sqlite3.Connection, what: str, to: int | None = None) -> int:
    """In a transaction, so that of two servers that start together the second finds it done."""
    found = file_format(db, what)
    for number, statements in enumerate(MIGRATIONS[found:to], start=found + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {number}")
    return file_format(db, what)


def failure(what: str, error: sqlite3.Error) -> StoreError:
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_IOERR_FSYNC:  # it was written, and the next start may find it
        return Unconfirmed(f"{what}: {error}.")
    if code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedStore(f"{what}: {error}. {RESTORE_ADVICE}")
    return StoreError(f"{what}: {error}.")


def fetch(db: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """The values stand for $1, $2 and so on, as in PostgreSQL."""
    return db.execute(query, {str(n): it for n, it in enumerate(values, start=1)}).fetchall()


def tables_of(db: sqlite3.Connection) -> dict[str, str]:
    """Those of `TABLES` that its format has, each with its columns as SQL lists them."""
    query = "SELECT name FROM pragma_table_info(?)"
    columns = {table: [name for (name,) in db.execute(query, (table,))] for table in TABLES}
    return {table: ", ".join(names) for table, names in columns.items() if names}


def insert_rows(
    db: sqlite3.Connection, table: str, columns: str, rows: Iterable[Sequence[object]]
) -> None:
    places = ", ".join("?" for _ in columns.split())
    db.executemany(f"INSERT INTO {table} ({columns}) VALUES ({places})", rows)

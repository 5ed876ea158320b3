"""Checking that a backup is whole, before a restore puts it in the place of good data."""

import hashlib
import sqlite3

import msgspec

from watchword.protocol.frames import game_replay
from watchword.storage.codec import decode_room
from watchword.storage.sqlite.file import fetch, tables_of
from watchword.storage.store import LISTS, LISTS_SINCE, TABLES, Parts, load_query


def seal(backup: sqlite3.Connection) -> None:
    """SQLite checks its own structure, but would not notice one changed letter of a key."""
    backup.execute("DROP TABLE IF EXISTS seal")
    backup.execute("CREATE TABLE seal (name TEXT NOT NULL, digest TEXT NOT NULL)")
    for table in tables_of(backup):
        backup.execute("INSERT INTO seal VALUES (?, ?)", (table, _digest(backup, table)))


def is_intact(backup: sqlite3.Connection) -> bool:
    """Whether it holds what was written to it. One of format 1 has no seal to show that."""
    if backup.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
        return False
    if backup.execute("PRAGMA foreign_key_check").fetchone():
        return False
    if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'seal'").fetchone():
        return True
    seals = backup.execute("SELECT name, digest FROM seal").fetchall()
    return all(table in TABLES and _digest(backup, table) == digest for table, digest in seals)


def unreadable_rooms(backup: sqlite3.Connection) -> list[str]:
    """The codes of those that cannot be read, or whose log or past games cannot."""
    rooms = backup.execute("SELECT code, stage FROM rooms").fetchall()
    return [code for code, stage in rooms if not _is_readable(backup, code, stage)]


def _is_readable(backup: sqlite3.Connection, code: str, stage: str) -> bool:
    try:
        for (record,) in backup.execute("SELECT record FROM actions WHERE room = ?", (code,)):
            msgspec.json.decode(record)
        for (export,) in backup.execute("SELECT export FROM games WHERE room = ?", (code,)):
            game_replay(export)
        if stage == "cleared":
            return True
        [(_, _, *parts)] = fetch(backup, load_query(LISTS), code)
        room, found, *_ = decode_room(Parts(*parts))
        return room.code == code and (found < LISTS_SINCE or None not in parts)
    except (ValueError, TypeError, msgspec.DecodeError):
        return False


def _digest(backup: sqlite3.Connection, table: str) -> str:
    digest = hashlib.sha256()
    for row in backup.execute(f"SELECT * FROM {table} ORDER BY 1, 2"):
        digest.update(msgspec.msgpack.encode(row))
    return digest.hexdigest()

"""What the service asks of a store. To a store, a room is bytes and a version."""

import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

FORMAT = 3
ALIVE_SECONDS = 8  # a server that has not beaten for this long is taken for dead
MOST_GAMES = 1000  # a room
LISTS = ("own", "used")  # a room's words, which can be large and seldom change
LISTS_SINCE = 2  # the format that first kept them apart
RESTORE_ADVICE = "Restore a backup over it, with --force."
CODE_TAKEN = "A new table drew the code of another room."

# What a backup holds, parents first. Both stores have the same columns in these.
TABLES = ("rooms", "snapshots", "lists", "actions", "games", "shared")


class StoreError(Exception):
    """The store cannot be used now. The message is one line for the host, with no secret in it."""


class DamagedStore(StoreError):
    pass


class Unconfirmed(StoreError):
    """A write that may have been stored, or may yet be. After any other error, it was not."""


def check_format(found: int, what: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{what} was written by a newer Watchword (format {found}; this one reads up to"
            f" {FORMAT}), and was left untouched. Upgrade Watchword."
        )


def check_empty(rooms: int) -> None:
    if rooms:
        raise StoreError(f"The store holds rooms ({rooms:,}). To replace them all, add --force.")


class Cold(NamedTuple):
    """The part of a room that most moves leave alone."""

    display: str
    active_at: float
    extras: bytes


class Archived(NamedTuple):
    id: str
    number: int  # in its room
    export: bytes


class Write(NamedTuple):
    """One change to a room, stored whole or not at all."""

    code: str
    version: int  # one more than the stored version. 1 makes the room, and needs `cold`.
    state: bytes
    record: bytes  # for the log
    restarts_log: bool = False
    cold: Cold | None = None
    game: Archived | None = None
    lists: Mapping[str, bytes] = {}  # those that have changed
    servers: Collection[str] = ()  # those that hold the room, and are to hear of it
    new_tables: Sequence["Write"] = ()  # a class's, which are made with this change
    dropped_tables: Collection[str] = ()  # and those that are deleted with it


class Parts(NamedTuple):
    """A room's bytes, kept apart by how often they change. In format 1 it had no lists."""

    state: bytes
    extras: bytes
    own: bytes | None = None
    used: bytes | None = None


class Stored(NamedTuple):
    version: int
    active_at: float
    parts: Parts


def load_query(lists: Collection[str]) -> str:
    """For the room $1: its version, its time and its `Parts`."""
    one = "(SELECT data FROM lists WHERE lists.room = code AND name = '{}')"
    return f"""
        SELECT version, active_at, state, extras,
            {", ".join(one.format(name) if name in lists else "NULL" for name in LISTS)}
        FROM rooms JOIN snapshots ON snapshots.room = code WHERE code = $1"""


class Store(Protocol):
    """Any method may raise `StoreError`. Those with a body read alike in both dialects of SQL."""

    format: int  # of its tables, when it was opened. 0 if it has none.

    async def _fetch(self, query: str, *values: object) -> list[Any]: ...

    async def load(self, code: str, lists: Collection[str] = LISTS) -> Stored | None:
        query = load_query(lists if self.format >= LISTS_SINCE else ())
        for version, active_at, *parts in await self._fetch(query, code):
            return Stored(version, active_at, Parts(*parts))
        return None

    async def browse(self, after: str, most: int) -> dict[str, Stored]:
        """The next rooms in the order of their codes, without their lists."""
        query = """
            SELECT code, version, active_at, state, extras FROM rooms JOIN snapshots ON room = code
            WHERE code > $1 AND room > $1 ORDER BY code LIMIT $2"""
        rows = await self._fetch(query, after, most)
        return {code: Stored(version, at, Parts(*parts)) for code, version, at, *parts in rows}

    async def count(self) -> int:
        """Of rooms, without the cleared ones."""
        return int((await self._fetch("SELECT count(*) FROM rooms WHERE stage != 'cleared'"))[0][0])

    async def find_display(self, display: str) -> str | None:
        """The code of the room that a display link shows."""
        rows = await self._fetch("SELECT code FROM rooms WHERE display = $1", display)
        return rows[0][0] if rows else None

    async def log(self, code: str) -> list[bytes]:
        query = "SELECT record FROM actions WHERE room = $1 ORDER BY version"
        return [record for (record,) in await self._fetch(query, code)]

    async def game(self, game_id: str) -> bytes | None:
        rows = await self._fetch("SELECT export FROM games WHERE id = $1", game_id)
        return rows[0][0] if rows else None

    async def games(self, code: str) -> list[bytes]:
        query = "SELECT export FROM games WHERE room = $1 ORDER BY number DESC"
        return [export for (export,) in await self._fetch(query, code)]

    async def newly_idle(self, before: float, most: int) -> dict[str, int]:
        """The versions of some rooms that have been idle since then, and are not yet put away."""
        query = """
            SELECT code, version FROM rooms JOIN snapshots ON room = code
            WHERE stage = 'active' AND active_at < $1 LIMIT $2"""
        return dict(await self._fetch(query, before, most))

    async def shared(self) -> dict[str, bytes]:
        return dict(await self._fetch("SELECT name, value FROM shared"))

    async def save(self, write: Write) -> bool:
        """True once it is on disk. False if the stored version is not the one before."""

    async def delete(self, code: str, tables_in: Callable[[Parts], Collection[str]]) -> list[str]:
        """A room and the tables that it has at that instant. The codes of those that there were."""

    async def expire(self, before: float, most: int) -> int:
        """Delete some rooms that have been idle since then, and say how many."""

    async def put_away(self, code: str, version: int) -> None:
        """Keep an idle room, without its log. Nothing happens if it has changed meanwhile."""

    async def clear(self, code: str, version: int) -> None:
        """Delete all of a room but its finished games, unless it has changed meanwhile."""

    async def give_back_space(self) -> None: ...

    async def free_bytes(self) -> int | None:
        """On its disk, if it can tell."""

    async def share(self, name: str, value: bytes, *, replace: bool) -> None:
        """Keep a value for all servers. Without `replace`, the first under that name stays."""

    async def may_be_asleep(self) -> bool:
        """Whether it is of a kind that sleeps, and is there as far as can be told unwoken."""

    async def beat(self, server: str) -> None:
        """Say that this server runs."""

    async def servers(self) -> frozenset[str]:
        """Those that have beaten lately."""

    async def versions(self, codes: Collection[str]) -> dict[str, int]: ...

    async def listen(self, server: str, hint: Callable[[str], None]) -> None:
        """Hear of its rooms that other servers change. Hints get lost, so poll `versions` too."""

    async def stop_listening(self) -> None: ...

    async def copy_to(self, backup: sqlite3.Connection) -> None:
        """Fill an empty SQLite store with the rooms as they are at one instant, in its format."""

    async def copy_from(self, backup: sqlite3.Connection, force: bool) -> None:
        """Upgrade and replace every room, or change nothing.

        They count as active now, or an old backup would expire.
        """

    async def close(self) -> None: ...

"""The PostgreSQL store's format."""

from watchword.storage.postgres.pool import Connection
from watchword.storage.store import StoreError, check_format

_MIGRATION_LOCK = 0x57575244

# The statements that lead to each format. Never change one that has been released: add the next.
MIGRATIONS = [
    """
    CREATE TABLE watchword (format integer NOT NULL);
    INSERT INTO watchword VALUES (0);
    CREATE TABLE rooms (
        code text PRIMARY KEY,
        display text NOT NULL UNIQUE,
        active_at double precision NOT NULL,
        extras bytea NOT NULL);
    CREATE INDEX rooms_by_activity ON rooms (active_at);
    CREATE TABLE snapshots (
        room text PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        version bigint NOT NULL,
        state bytea NOT NULL) WITH (fillfactor = 50);
    CREATE TABLE actions (
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        version bigint NOT NULL,
        record bytea NOT NULL,
        PRIMARY KEY (room, version));
    CREATE TABLE games (
        id text PRIMARY KEY,
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number bigint NOT NULL,
        export bytea NOT NULL);
    CREATE INDEX games_by_room ON games (room, number);
    CREATE TABLE servers (id text PRIMARY KEY, beat_at timestamptz NOT NULL);
    """,
    """
    CREATE TABLE lists (
        room text NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name text NOT NULL,
        data bytea NOT NULL,
        PRIMARY KEY (room, name));
    """,
    """
    ALTER TABLE rooms ADD stage text NOT NULL DEFAULT 'active';
    CREATE INDEX rooms_by_stage ON rooms (stage, active_at);
    CREATE TABLE shared (name text PRIMARY KEY, value bytea NOT NULL);
    """,
]


async def migrate(db: Connection) -> None:
    # Of two servers that start together, the second waits here, and finds the work done.
    await db.execute("SELECT pg_advisory_lock($1)", _MIGRATION_LOCK)
    try:
        async with db.transaction():
            found = 0
            if await db.fetchval("SELECT to_regclass('watchword')"):
                found = await db.fetchval("SELECT format FROM watchword")
            elif await db.fetchval("SELECT to_regclass('rooms')"):
                raise StoreError("The database holds another program's tables. Use an empty one.")
            check_format(found, "The database")
            for number, statements in enumerate(MIGRATIONS[found:], start=found + 1):
                await db.execute(statements)
                await db.execute("UPDATE watchword SET format = $1", number)
    finally:
        await db.execute("SELECT pg_advisory_unlock($1)", _MIGRATION_LOCK)

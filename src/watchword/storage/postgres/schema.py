"""The PostgreSQL store's format."""

from watchword.storage.postgres.pool import Connection, fetch
from watchword.storage.store import StoreError, check_format

_MIGRATION_LOCK = 0x57575233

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

    -- A function, so that a move is one round trip, planned once, with no prepared statement.
    CREATE FUNCTION save_room(
        _code text, _version bigint, _state bytea, _record bytea, _restarts_log boolean,
        _display text = NULL, _active_at double precision = NULL, _extras bytea = NULL,
        _own bytea = NULL, _used bytea = NULL,
        _game text = NULL, _number bigint = NULL, _export bytea = NULL, _most_games bigint = NULL
    ) RETURNS boolean LANGUAGE plpgsql AS $$
    BEGIN
        -- When the database gives up, we know that nothing was stored. When we do, we cannot know.
        SET LOCAL lock_timeout = '2s';
        IF current_setting('synchronous_commit') = 'off' THEN
            SET LOCAL synchronous_commit = on;
        END IF;
        IF _version = 1 THEN
            INSERT INTO rooms VALUES (_code, _display, _active_at, _extras) ON CONFLICT DO NOTHING;
            IF NOT FOUND THEN RETURN false; END IF;
            INSERT INTO snapshots VALUES (_code, 1, _state);
        ELSE
            UPDATE snapshots SET version = _version, state = _state
            WHERE room = _code AND version = _version - 1;
            IF NOT FOUND THEN RETURN false; END IF;
            IF _extras IS NOT NULL THEN
                UPDATE rooms SET active_at = _active_at, extras = _extras, stage = 'active'
                WHERE code = _code;
            END IF;
        END IF;
        IF _own IS NOT NULL OR _used IS NOT NULL THEN
            INSERT INTO lists SELECT _code, name, data
            FROM (VALUES ('own', _own), ('used', _used)) AS changed (name, data)
            WHERE data IS NOT NULL ON CONFLICT (room, name) DO UPDATE SET data = excluded.data;
        END IF;
        IF _restarts_log THEN
            DELETE FROM actions WHERE room = _code;
        END IF;
        INSERT INTO actions VALUES (_code, _version, _record);
        IF _game IS NOT NULL THEN
            DELETE FROM games WHERE room = _code AND number <= _number - _most_games;
            INSERT INTO games VALUES (_game, _code, _number, _export);
        END IF;
        RETURN true;
    END $$;
    """,
]


async def database_format(db: Connection) -> int:
    """0 for an empty one."""
    tables = await fetch(db, "SELECT relname FROM pg_class WHERE pg_table_is_visible(oid)")
    found = 0
    if ("watchword",) in tables:
        [(found,)] = await fetch(db, "SELECT format FROM watchword")
    elif ("rooms",) in tables:
        raise StoreError("The database holds another program's tables. Use an empty one.")
    check_format(found, "The database")
    return found


async def migrate(db: Connection) -> int:
    async with db.transaction():
        # Of two servers that start together, the second waits here, and finds the work done.
        await fetch(db, "SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        found = await database_format(db)
        for number, statements in enumerate(MIGRATIONS[found:], start=found + 1):
            await db.execute(statements)
            await db.execute("UPDATE watchword SET format = $1", [number])
    return len(MIGRATIONS)

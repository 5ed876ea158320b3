"""Where rooms are kept: one small interface, on SQLite or PostgreSQL."""

from pathlib import Path

from watchword.storage.sqlite.store import SqliteStore
from watchword.storage.store import Store, StoreError

STORE_FILE = "watchword.sqlite3"


async def open_store(data: Path, database: str | None = None) -> Store:
    """The PostgreSQL database at the URL if there is one, or else SQLite in the data folder."""
    if database is None:
        return SqliteStore(data / STORE_FILE)
    if not database.startswith(("postgresql://", "postgres://")):
        raise StoreError("The database's URL must start with postgresql://.")
    try:
        from watchword.storage.postgres.store import PostgresStore
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs the postgres extra: see docs/hosting.md.") from None
    return await PostgresStore.connect(database)

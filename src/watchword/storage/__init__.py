"""Where rooms are kept: one small interface, on SQLite or PostgreSQL."""

from pathlib import Path

from watchword.storage.sqlite.store import SqliteStore
from watchword.storage.store import Store, StoreError

STORE_FILE = "watchword.sqlite3"


async def open_store(data: Path, database: str | None = None, upgrade: bool = True) -> Store:
    """The PostgreSQL database at the URL if there is one, or else SQLite in the data folder.

    Without `upgrade` it keeps its format, since an older server may be using it. Its rooms can
    then be read, deleted and copied, and no more.
    """
    if database is None:
        return SqliteStore(data / STORE_FILE, upgrade)
    if not database.startswith(("postgresql://", "postgres://")):
        raise StoreError("The database's URL must start with postgresql://.")
    try:
        from watchword.storage.postgres.store import PostgresStore
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs the postgres extra: see docs/hosting.md.") from None
    return await PostgresStore.connect(database, upgrade)

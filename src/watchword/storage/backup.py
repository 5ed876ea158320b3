"""A backup is a SQLite file in the store's own format, whichever store it came from."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from watchword.storage.sqlite_file import connect, file_format, migrate
from watchword.storage.store import FORMAT, Store, StoreError


async def back_up(store: Store, file: Path) -> int:
    """Returns how many rooms it holds. An earlier backup is replaced only by a whole one."""
    with _draft_of(file) as draft, closing(connect(draft)) as backup:
        migrate(backup, "The backup")
        await store.copy_to(backup)
        backup.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
        backup.execute("DELETE FROM servers")
        return count_rooms(backup)


@contextmanager
def read_backup(file: Path) -> Iterator[sqlite3.Connection]:
    """The backup, checked and in today's format. The file itself is never changed."""
    what = f"The backup {file}"
    try:
        with closing(_read_only(file)) as backup:
            found = file_format(backup, what)
            if not found:
                raise StoreError(f"{what} is empty.")
            if backup.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise StoreError(f"{what} is damaged.")
            if found == FORMAT:
                yield backup
                return
            with closing(sqlite3.connect("", isolation_level=None, check_same_thread=False)) as new:
                backup.backup(new)
                migrate(new, what)
                yield new
    except OSError as error:
        raise StoreError(f"Cannot read {file}: {error.strerror}.") from None
    except (sqlite3.Error, UnicodeDecodeError):  # SQLite's message quotes the damaged bytes
        raise StoreError(f"{file} is damaged, or is not a Watchword backup.") from None


def set_aside(store_file: Path) -> Path:
    """Move a damaged store out of the way, with its log. Something may yet be saved from it."""
    kept = store_file.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3")
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{store_file}{suffix}").rename(f"{kept}{suffix}")
    return kept


def count_rooms(backup: sqlite3.Connection) -> int:
    return int(backup.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _read_only(file: Path) -> sqlite3.Connection:
    file.open("rb").close()  # SQLite would not say why it cannot
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    try:
        if file.exists() and file.stat().st_size and not _is_backup(file):
            raise StoreError(f"{file} exists and is not a Watchword backup. Choose another name.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".watchword-") as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot write {file}: {error}.") from None


def _is_backup(file: Path) -> bool:
    """A store in use has the same format, but is in WAL mode, as its 19th byte says."""
    with file.open("rb") as stream:
        header = stream.read(72)
    return header[68:72] == b"WWRD" and header[18] == 1

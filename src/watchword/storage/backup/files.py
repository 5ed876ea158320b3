"""Writing and reading backups."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from watchword.storage.backup.integrity import is_intact, seal, unreadable_rooms
from watchword.storage.sqlite.file import connect, failure, file_format, migrate
from watchword.storage.store import Store, StoreError


async def back_up(store: Store, file: Path) -> tuple[int, list[str]]:
    """How many rooms it holds, and which of them cannot be read.

    An earlier backup is replaced only by a whole one.
    """
    with _draft_of(file) as draft, closing(connect(draft)) as backup:
        await store.copy_to(backup)
        backup.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
        backup.execute("DELETE FROM servers")
        seal(backup)
        # It keeps the store's format, to go back to. Closing it undoes what follows.
        backup.execute("BEGIN")
        migrate(backup, "The backup")
        return count_rooms(backup), unreadable_rooms(backup)


@contextmanager
def copy_of_store(store_file: Path, beside: Path) -> Iterator[Path]:
    """A data folder with the store as it is now. The store is only read."""
    with _scratch(beside) as folder:
        copy = folder / store_file.name
        try:
            if Path(f"{store_file}-shm").exists():  # a server has it open
                with closing(_read_only(store_file)) as store, closing(connect(copy)) as target:
                    store.backup(target)
            else:  # SQLite would want to make that file, even to read
                shutil.copyfile(store_file, copy)
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{store_file}-wal", f"{copy}-wal")
        except OSError as error:
            raise StoreError(f"Cannot copy the store {store_file}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise failure(f"Cannot read the store {store_file}", error) from None
        try:
            yield folder
        except StoreError as error:
            raise StoreError(str(error).replace(str(copy), str(store_file))) from None


@contextmanager
def read_backup(file: Path, skip_damaged: bool = False) -> Iterator[sqlite3.Connection]:
    """A copy of the backup, proved whole and with today's tables. The file is never changed."""
    what = f"The backup {file}"
    try:
        with closing(sqlite3.connect("", isolation_level=None, check_same_thread=False)) as copy:
            with closing(_read_only(file)) as backup:
                if not file_format(backup, what):
                    raise StoreError(f"{what} is empty.")
                # SQLite reads the missing end of a last page as zeros.
                cut_short = file.stat().st_size % backup.execute("PRAGMA page_size").fetchone()[0]
                if cut_short or not is_intact(backup):
                    raise StoreError(f"{what} is damaged, so nothing was restored.")
                backup.backup(copy)
            migrate(copy, what)
            damaged = unreadable_rooms(copy)
            if damaged and not skip_damaged:
                raise StoreError(
                    f"{what} has damaged rooms ({len(damaged):,} of {count_rooms(copy):,}), so"
                    " nothing was restored. To restore the others, add --skip-damaged."
                )
            copy.execute("PRAGMA foreign_keys = ON")
            copy.executemany("DELETE FROM rooms WHERE code = ?", [(code,) for code in damaged])
            yield copy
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
    return int(backup.execute("SELECT count(*) FROM rooms WHERE stage != 'cleared'").fetchone()[0])


def _read_only(file: Path) -> sqlite3.Connection:
    file.open("rb").close()  # SQLite would not say why it cannot
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)


@contextmanager
def _scratch(file: Path) -> Iterator[Path]:
    """A private folder on the disk that the file is to be written to."""
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".watchword-") as folder:
            yield Path(folder)
    except OSError as error:
        raise StoreError(f"Cannot write {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot write {file}: {error}.") from None


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    with _scratch(file) as folder:
        if file.exists() and file.stat().st_size and not _is_backup(file):
            raise StoreError(f"{file} exists and is not a Watchword backup. Choose another name.")
        draft = folder / "backup"
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def _is_backup(file: Path) -> bool:
    """A store in use has the same format, but is in WAL mode, as its 19th byte says."""
    with file.open("rb") as stream:
        header = stream.read(72)
    return header[68:72] == b"WWRD" and header[18] == 1

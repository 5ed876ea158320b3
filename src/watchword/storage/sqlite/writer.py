"""SQLite's one writer. Writes that arrive while the disk is busy share the next commit."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from watchword.storage.sqlite.file import failure, transaction

T = TypeVar("T")

Job = tuple[Callable[[sqlite3.Connection], Any], asyncio.Future[Any]]


class Writer:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self._db = db
        self._path = path
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="sqlite-writer", daemon=True)
        self._thread.start()

    def write(self, job: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Done once it is committed. If a job raises, its whole group fails and is undone."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((job, future))
        return future

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._db.close()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if group := [job for job in waiting if job]:
                self._commit(group)
            if None in waiting:
                return

    def _commit(self, group: list[Job]) -> None:
        try:
            with transaction(self._db):
                results = [job(self._db) for job, _ in group]
        except sqlite3.Error as error:
            results = [failure(f"Cannot write to the store {self._path}", error) for _ in group]
        except Exception as error:
            results = [error] * len(group)
        self._loop.call_soon_threadsafe(_settle, group, results)


def _settle(group: list[Job], results: list[Any]) -> None:
    for (_, future), result in zip(group, results, strict=True):
        if future.cancelled():
            continue
        if isinstance(result, Exception):
            future.set_exception(result)
        else:
            future.set_result(result)

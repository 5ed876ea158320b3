"""What the commands that use the store have in common."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from platformdirs import user_data_path

from watchword.cli.console import fail
from watchword.server.event_loop import new_event_loop
from watchword.storage import STORE_FILE, open_store
from watchword.storage.store import Store, StoreError

T = TypeVar("T")

DEFAULT_DATA = user_data_path("watchword", appauthor=False)

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the rooms.")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Keep the rooms in PostgreSQL instead: postgresql://…"),
]


def require_store(data: Path, database: str | None) -> None:
    """Or a mistyped folder would get an empty one."""
    try:
        if database is None:
            (data / STORE_FILE).stat()
    except FileNotFoundError:
        fail(f"There is no store in {data}. Name its folder with --data.")
    except OSError as error:
        fail(f"Cannot read the store {data / STORE_FILE}: {error.strerror}.")


def with_store(
    data: Path, database: str | None, work: Callable[[Store], Awaitable[T]], new: bool = False
) -> T:
    """It may be `new`, with no tables yet."""

    async def main() -> T:
        store = await open_store(data, database, upgrade=False)
        try:
            if not (store.format or new):
                raise StoreError("That database is empty: no server has used it.")
            return await work(store)
        finally:
            await store.close()

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(main())

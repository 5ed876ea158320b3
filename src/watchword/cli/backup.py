"""`watchword backup` and `watchword restore`."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from watchword.cli.console import fail
from watchword.cli.stores import DEFAULT_DATA, Data, Database, require_store, with_store
from watchword.service.codes import for_log
from watchword.storage import STORE_FILE
from watchword.storage.backup.files import (
    back_up,
    copy_of_store,
    count_rooms,
    read_backup,
    set_aside,
)
from watchword.storage.store import DamagedStore, StoreError

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]


def backup(file: File, data: Data = DEFAULT_DATA, database: Database = None) -> None:
    """Copy every room and past game to one file. The server may keep running."""
    require_store(data, database)
    try:
        with nullcontext(data) if database else copy_of_store(data / STORE_FILE, file) as source:
            rooms, damaged = with_store(source, database, lambda store: back_up(store, file))
    except StoreError as error:
        fail(str(error))
    typer.echo(f"Backed up {_rooms(rooms)} to {file}.")
    if damaged:
        names = ", ".join(f"{for_log(code)}…" for code in damaged[:10])
        advice = "Restoring this backup will need --skip-damaged."
        typer.echo(
            f"{_rooms(len(damaged))} in the store cannot be read: {names} {advice}", err=True
        )


def restore(
    file: File,
    data: Data = DEFAULT_DATA,
    database: Database = None,
    force: Annotated[
        bool,
        typer.Option("--force", allow_from_autoenv=False, help="Replace the rooms that are there."),
    ] = False,
    skip_damaged: Annotated[
        bool,
        typer.Option(
            "--skip-damaged", allow_from_autoenv=False, help="Leave out unreadable rooms."
        ),
    ] = False,
) -> None:
    """Put a backup's rooms into a store, of either kind. Stop its servers first."""
    try:
        with read_backup(file, skip_damaged) as saved:
            copy = partial(
                with_store, data, database, lambda it: it.copy_from(saved, force), new=True
            )
            try:
                copy()
            except DamagedStore:
                if not force:
                    raise
                typer.echo(f"The store was damaged, and is now {set_aside(data / STORE_FILE)}.")
                copy()
            typer.echo(f"Restored {_rooms(count_rooms(saved))}.")
    except StoreError as error:
        fail(str(error))


def _rooms(count: int) -> str:
    return f"{count:,} room{'' if count == 1 else 's'}"

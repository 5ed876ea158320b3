"""What the commands that use the store have in common."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer
from platformdirs import user_data_path

DEFAULT_DATA = user_data_path("watchword", appauthor=False)

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the rooms.")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Keep the rooms in PostgreSQL instead: postgresql://…"),
]


def fail(message: str) -> NoReturn:
    # As bytes, so that a word or a path arrives whole whatever the console's code page.
    typer.echo(f"{message}\n".encode(errors="replace"), nl=False, err=True)
    raise typer.Exit(1)

"""What the commands that use the store have in common."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DEFAULT_DATA = user_data_path("watchword", appauthor=False)

Data = Annotated[Path, typer.Option(metavar="DIR", help="The folder that holds the rooms.")]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Keep the rooms in PostgreSQL instead: postgresql://…"),
]

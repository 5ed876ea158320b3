"""The `watchword` command."""

from importlib.metadata import version
from typing import Annotated

import typer

from watchword.cli import rooms
from watchword.cli.arena import arena
from watchword.cli.backup import backup, restore
from watchword.cli.check import check
from watchword.cli.pack import pack
from watchword.cli.serve import serve
from watchword.cli.suggest import suggest

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # they would print variables, a database's password among them
)

_WITH_VARIABLES = {"auto_envvar_prefix": "WATCHWORD"}

for command in (serve, backup, restore):
    app.command(context_settings=_WITH_VARIABLES)(command)
rooms_app = typer.Typer(
    no_args_is_help=True, help="List, show and delete rooms, even while serving."
)
rooms_app.command("list", context_settings=_WITH_VARIABLES)(rooms.list_rooms)
rooms_app.command(context_settings=_WITH_VARIABLES)(rooms.show)
rooms_app.command(context_settings=_WITH_VARIABLES)(rooms.delete)
app.add_typer(rooms_app, name="rooms")
for tool in (pack, check, suggest, arena):
    app.command()(tool)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"watchword {version('watchword')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A word game of spies and one-word clues, to host with one command and play in any browser."""

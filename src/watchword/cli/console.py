"""Writing to the terminal."""

from typing import NoReturn

import typer


def say(line: str, *, err: bool = False) -> None:
    # As bytes, so that a word or a path arrives in UTF-8 whatever the console's code page.
    typer.echo(f"{line}\n".encode(errors="replace"), nl=False, err=err)


def fail(message: str) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(1)

"""What the commands read from the terminal, and write to it."""

import sys
from pathlib import Path
from typing import NoReturn

import typer

from watchword.words.lists import MAX_BYTES

LONGEST_WORD = 200  # the work on a word grows faster than its length


def say(line: str, *, err: bool = False) -> None:
    # As bytes, so that a word or a path arrives in UTF-8 whatever the console's code page.
    typer.echo(f"{line}\n".encode(errors="replace"), nl=False, err=err)


def fail(message: str) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(1)


def check_lengths(*words: str) -> None:
    if any(len(word) > LONGEST_WORD for word in words):
        raise typer.BadParameter(f"A word or a clue may have up to {LONGEST_WORD} characters.")


def list_in(file: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse."""
    if str(file) == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)

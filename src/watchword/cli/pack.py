"""`watchword pack`: read a word list as a room would."""

from pathlib import Path
from typing import Annotated

import typer

from watchword.cli.console import fail, list_in, say
from watchword.rules.board import FULL_BOARD
from watchword.words.lists import MAX_WORD_LENGTH, DropReason, Sheet
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList

_WHY: dict[DropReason, str] = {
    "repeat": "a repeat",
    "too_long": f"over {MAX_WORD_LENGTH} characters",
    "header": "a title or header",
    "total": "a total",
    "not_a_word": "not a word",
}


def pack(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Text, CSV, JSON, xlsx or ods; - for stdin.")
    ],
    language: Annotated[
        str, typer.Option(help="The words' language, which tells an older file's code page.")
    ] = "en",
    column: Annotated[
        list[int] | None,
        typer.Option(metavar="N", min=1, help="Take this column of a table. May be repeated."),
    ] = None,
    sheet: Annotated[
        list[int] | None,
        typer.Option(metavar="N", min=1, help="Take this sheet of a workbook. May be repeated."),
    ] = None,
) -> None:
    """Read a word list as a room would, and print its words, one a line."""
    try:
        listed = read_list(list_in(file), language, column or (), sheet or ())
    except OSError as error:
        fail(f"Cannot read {str(file)!r}: {error.strerror}.")
    except UnreadableList as error:
        fail(str(error))
    if listed.words:
        say("\n".join(listed.words))
    for drop in listed.dropped:
        say(f"Dropped {drop.text!r}: {_WHY[drop.why]}.", err=True)
    if (table := listed.table) and not column:
        taken = ", ".join(
            f"{number} ({name})" if (name := table.header[number - 1]) else str(number)
            for number in table.columns
        )
        say(f"Of {len(table.header)} columns, read {taken}. Choose with --column N.", err=True)
    if listed.sheets:
        read, rest = _named(listed.sheets, read=True), _named(listed.sheets, read=False)
        read += f", and left out {rest}" if rest else ""
        say(
            f"Of {len(listed.sheets)} sheets, read {read}. Choose with --sheet N.",
            err=True,
        )
    if listed.code_page:
        advice = "If letters are wrong, give --language or save it as UTF-8."
        say(f"The file is not Unicode, and was read as {listed.code_page}. {advice}", err=True)
    count = len(listed.words)
    shortfall = f" A board needs {FULL_BOARD}." if count < FULL_BOARD else ""
    say(f"{count:,} {'word' if count == 1 else 'words'}.{shortfall}", err=True)


def _named(sheets: tuple[Sheet, ...], read: bool) -> str:
    return ", ".join(f"{n} ({it.name})" for n, it in enumerate(sheets, 1) if it.read == read)

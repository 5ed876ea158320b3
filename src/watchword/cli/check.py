"""`watchword check`: the referee's ruling at a terminal, for people with the boxed game."""

from typing import Annotated

import typer

from watchword.cli.console import check_lengths, say
from watchword.words.referee import FlexibleRules, Referee, depths

_EXIT_CODES = {"legal": 0, "illegal": 1, "doubtful": 3}  # 2 is a mistake in the command


def check(
    clue: Annotated[str, typer.Argument(metavar="CLUE", help="Quote it if it has a space.")],
    visible: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="The uncovered words, between spaces or commas."),
    ] = None,
    language: Annotated[
        str, typer.Option(help=f"The game's language. The referee knows {', '.join(depths())}.")
    ] = "en",
    compounds: Annotated[
        bool, typer.Option("--compounds", help="Allow compounds with a space or a hyphen.")
    ] = False,
    names: Annotated[
        bool, typer.Option("--names", help="Allow names and titles of several words.")
    ] = False,
    abbreviations: Annotated[
        bool, typer.Option("--abbreviations", help="Allow abbreviations and acronyms.")
    ] = False,
) -> None:
    """Rule on a clue. Exits with 0 if it is legal, 1 if illegal and 3 if doubtful."""
    referee = Referee(language, FlexibleRules(compounds, names, abbreviations))
    words = [word.strip() for argument in visible or () for word in argument.split(",")]
    check_lengths(clue, *words)
    ruling = referee.check(clue, words)
    if not referee.knows_language:
        remark = f"No dictionary for {language!r}: checked only for one word that is not visible."
        say(remark, err=True)
    say(f"{ruling.verdict}: {ruling.reason}" if ruling.reason else ruling.verdict)
    raise typer.Exit(_EXIT_CODES[ruling.verdict])

"""`watchword suggest`: the computer's clues or guesses for a board typed at a terminal."""

from typing import Annotated

import typer

from watchword.cli.console import check_lengths, say
from watchword.rules import fold


def suggest(
    own: Annotated[str | None, typer.Option(help="Your agents.")] = None,
    rival: Annotated[str, typer.Option(help="The rival's agents.")] = "",
    bystanders: Annotated[str, typer.Option(help="The bystanders.")] = "",
    assassins: Annotated[str, typer.Option("--assassins", "--assassin", help="One or more.")] = "",
    avoid: Annotated[str, typer.Option(help="Clues not to give again.")] = "",
    clue: Annotated[str | None, typer.Option(help="Rank --words for this clue instead.")] = None,
    words: Annotated[str | None, typer.Option(help="The visible words, for --clue.")] = None,
    count: Annotated[int, typer.Option(min=1, max=50, help="How many lines to print.")] = 5,
    language: Annotated[str, typer.Option(help="The code of the words' language.")] = "en",
    style: Annotated[str, typer.Option(help="careful, normal or bold.")] = "normal",
) -> None:
    """Suggest clues for a board, or guesses for a clue. It asks for what you leave out.

    Separate words with spaces, or with commas if one of them has a space in it.
    """
    from watchword.bots import Advisor

    try:
        advisor = Advisor(language, style)  # type: ignore[arg-type]  # it checks the style
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error

    guessing = clue is not None or words is not None
    if guessing and (own or rival or bystanders or assassins or avoid):
        raise typer.BadParameter("Give either a key (--own and the rest) or --clue and --words.")
    if guessing:
        clue = clue or typer.prompt("The clue", err=True)
        own = words or typer.prompt("The visible words", err=True)
    elif own is None:
        own = typer.prompt("Your agents", err=True)
        rival = rival or _ask("The rival's agents")
        bystanders = bystanders or _ask("Bystanders")
        assassins = assassins or _ask("Assassins")
    key = [_split(text or "") for text in (own, rival, bystanders, assassins)]
    board = [word for group in key for word in group]
    given = _split(avoid)
    check_lengths(clue or "", *board, *given)
    _check(key[0], board)
    if unknown := [word for word in [*board, *filter(None, [clue])] if not advisor.knows(word)]:
        say(f"Unknown words: {', '.join(map(repr, unknown))}.", err=True)

    if clue:
        say("\n".join(advisor.rank(clue, board)[:count]))
        return
    for _ in range(count):
        best = advisor.clue(key[0], key[1], key[2], key[3], avoid=given)
        say(f"{best.word} {best.number}: {', '.join(best.targets)}")
        given.append(best.word)


def _ask(what: str) -> str:
    return str(typer.prompt(what, default="", show_default=False, err=True))


def _split(text: str) -> list[str]:
    parts = text.split(",") if "," in text else text.split()
    return [" ".join(part.split()) for part in parts if part.strip()]


def _check(own: list[str], board: list[str]) -> None:
    if not own:
        raise typer.BadParameter("Give at least one word.")
    folded = [fold(word) for word in board]
    for word in board:
        if not word.isprintable():
            raise typer.BadParameter(f"{word!r} is not a word.")
        if folded.count(fold(word)) > 1:
            raise typer.BadParameter(f"{word!r} is on the board twice.")

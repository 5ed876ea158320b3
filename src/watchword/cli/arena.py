"""`watchword arena`: seeded matches between computer players, or a test on people's clues."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import asdict
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from watchword.cli.console import list_in
from watchword.rules import FULL_BOARD
from watchword.words.lists.reader import read_list
from watchword.words.packs import load_packs

if TYPE_CHECKING:
    from watchword.bots.arena.players import Team
    from watchword.bots.arena.process import PlayerProcess

T = TypeVar("T")
Report = dict[str, list[dict[str, Any]]]

MOST_CLUES_MB = 100

_FORMATS = {"won": ".1%", "assassin": ".1%", "turns": ".2f", "recall": ".3f"}


def arena(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each is SPYMASTER+OPERATIVE, or one player for both roles. A player is careful, "
            "normal, bold, casual, novice, or a class's import path.",
            show_default="normal",
        ),
    ] = None,
    versus: Annotated[
        bool, typer.Option("--versus", help="Teams play each other, not alone against the board.")
    ] = False,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many boards to deal.")] = 100,
    seed: Annotated[int, typer.Option(help="The first board's seed.")] = 0,
    language: Annotated[str, typer.Option(help="The language of the game.")] = "en",
    words: Annotated[Path | None, typer.Option(help="A word list to deal from.")] = None,
    clues: Annotated[
        Path | None, typer.Option(help="Play no games: score operatives on these human clues.")
    ] = None,
    time_limit: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="Seconds for a move, or it is a forfeit.")
    ] = 60,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with every game.")] = False,
) -> None:
    """Match computer players on the same boards, and compare them."""
    from watchword.bots.arena.process import PlayerProcess

    names = list(dict.fromkeys(players or ["normal"]))
    sys.path.append(str(Path.cwd()))  # as `python -m` would, for players in this folder
    try:
        with closing(PlayerProcess(language, time_limit)) as process:
            if clues:
                report = _score(process, names, clues, language)
            else:
                seeds = range(seed, seed + games)
                report = _play(process, names, versus, seeds, _pack(words, language), language)
    except (OSError, ValueError) as error:
        raise typer.BadParameter(str(error)) from error
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _print(report["table"])


def _pack(file: Path | None, language: str) -> Sequence[str]:
    if file is None:
        if language not in (packs := load_packs()):
            raise ValueError(f"There is no pack for {language!r}. Give a list with --words.")
        return packs[language].words
    words = read_list(list_in(file), language).words
    if len(words) < FULL_BOARD:
        raise ValueError(f"A board needs {FULL_BOARD} words, and the list has {len(words)}.")
    return words


def _play(
    process: "PlayerProcess",
    names: list[str],
    versus: bool,
    seeds: range,
    words: Sequence[str],
    language: str,
) -> Report:
    from watchword.bots.arena.match import play
    from watchword.bots.arena.records import record

    teams = [process.team(name) for name in names]
    pairings: list[tuple[Team, Team | None]]
    pairings = [*permutations(teams, 2)] if versus else [(team, None) for team in teams]
    if not pairings:
        raise ValueError("--versus needs two different teams.")
    schedule = [(red, blue, seed) for seed in seeds for red, blue in pairings]
    results = [play(red, blue, words, language, seed) for red, blue, seed in _track(schedule)]
    for result in [result for result in results if result.fault][:5]:
        typer.echo(f"Forfeit on seed {result.seed}: {result.fault!a}", err=True)
    return {
        "table": [asdict(record(name, results)) for name in names],
        "games": [asdict(result) for result in results],
    }


def _score(process: "PlayerProcess", names: list[str], file: Path, language: str) -> Report:
    from watchword.bots.arena.recall import read_clues, recall

    if file.stat().st_size > MOST_CLUES_MB * 10**6:
        raise ValueError(f"A file of clues may have up to {MOST_CLUES_MB} MB.")
    clues = read_clues(file)
    operatives = {name: process.admit((name, name, "operative")) for name in names}
    return {
        "table": [
            asdict(row)
            for name, operative in operatives.items()
            for row in recall(name, operative, _track(clues), language)
        ]
    }


def _track(steps: Sequence[T]) -> Iterable[T]:
    console = Console(stderr=True)
    return track(steps, "Playing", console=console, transient=True, disable=not console.is_terminal)


def _print(rows: list[dict[str, Any]]) -> None:
    grid = Table(box=None, caption="In brackets: 95% confidence intervals.")
    for column in rows[0]:
        grid.add_column(column, overflow="fold")
    for row in rows:
        grid.add_row(*(_cell(column, value) for column, value in row.items()))
    Console(markup=False, emoji=False).print(grid)


def _cell(column: str, value: Any) -> str:
    if column not in _FORMATS:
        return str(value)
    middle, low, high = (format(value[end], _FORMATS[column]) for end in ("value", "low", "high"))
    return f"{middle}\n({low} to {high})"

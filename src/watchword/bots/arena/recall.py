"""Scores an operative on clues that people gave."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from watchword.bots.arena.estimates import Estimate, mean
from watchword.bots.arena.match import PLAYER_FAULTS
from watchword.bots.arena.players import Operative, Table, Turn
from watchword.rules import fold


class HumanClue(msgspec.Struct, frozen=True):
    board: list[str]
    clue: str
    targets: Annotated[list[str], msgspec.Meta(min_length=1)]
    answers: list[list[str]] = []  # one list of guesses for each person who answered
    set: str = "all"


@dataclass(frozen=True)
class Recall:
    operative: str
    set: str
    clues: int
    recall: Estimate
    forfeits: int


def read_clues(path: Path) -> list[HumanClue]:
    """One JSON object a line. Raises `ValueError`."""
    clues = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                clues.append(msgspec.json.decode(line, type=HumanClue))
        except msgspec.DecodeError as error:
            raise ValueError(f"{path.name}, line {number}: {error}") from error
    if not clues:
        raise ValueError(f"{path.name} has no clues.")
    return clues


def recall(
    name: str, operative: Callable[[], Operative], clues: Iterable[HumanClue], language: str
) -> list[Recall]:
    """For each set, the share of a clue's targets among as many guesses."""
    sets: dict[str, list[tuple[float | None, int]]] = defaultdict(list)
    for clue in clues:
        try:
            score = _score(operative, clue, language)
        except PLAYER_FAULTS:
            score = None
        sets[clue.set].append((score, len(clue.answers) or 1))
    return [
        Recall(
            name,
            set_,
            len(rows),
            mean([score or 0.0 for score, _ in rows], [weight for _, weight in rows]),
            sum(score is None for score, _ in rows),
        )
        for set_, rows in sorted(sets.items())
    ]


def _score(operative: Callable[[], Operative], clue: HumanClue, language: str) -> float:
    left = {fold(word): word for word in clue.board}
    player = operative()
    # Each guess is asked for as the first of a turn, so that the player cannot stop early.
    for number in range(len(clue.targets), 0, -1):
        turn = Turn("red", clue.clue, number)
        guess = player.guess(Table(language, "red", tuple(left.values()), {}, (turn,)))
        del left[fold(guess or "")]
    guessed = {fold(word) for word in clue.board} - left.keys()
    return sum(fold(target) in guessed for target in clue.targets) / len(clue.targets)

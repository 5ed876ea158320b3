"""What a player sees and must answer. A player's class is called anew for every game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from watchword.rules import Identity, Number, Side


@dataclass(frozen=True)
class Turn:
    team: Side
    clue: str
    number: Number
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    language: str
    team: Side
    words: tuple[str, ...]  # the whole board, in order
    covered: Mapping[str, Identity]
    turns: tuple[Turn, ...]  # both teams', oldest first; an operative is playing the last
    alone: bool = False  # whether the other team never moves

    @property
    def visible(self) -> list[str]:
        return [word for word in self.words if word not in self.covered]


class Spymaster(Protocol):
    def clue(self, table: Table, key: Mapping[str, Identity]) -> tuple[str, Number]: ...


class Operative(Protocol):
    def guess(self, table: Table) -> str | None:
        """A visible word, or None to end the turn."""


@dataclass(frozen=True)
class Team:
    name: str
    spymaster: Callable[[], Spymaster]
    operative: Callable[[], Operative]

"""A word and a number (C5)."""

from dataclasses import dataclass
from typing import Final, Literal

from watchword.rules.illegal import IllegalMove

UNLIMITED: Final = "unlimited"

Number = int | Literal["unlimited"]


@dataclass(frozen=True)
class Clue:
    word: str | None  # None when it was only spoken
    number: Number

    def __post_init__(self) -> None:
        if self.number != UNLIMITED and not (type(self.number) is int and 0 <= self.number <= 9):
            raise IllegalMove("bad_number")

    @property
    def cap(self) -> int | None:
        """The most guesses that a team gets (C9, C10)."""
        return None if self.number == UNLIMITED or self.number == 0 else self.number + 1

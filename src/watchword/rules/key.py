"""The secret identity of each word (C3, D1)."""

from dataclasses import dataclass
from typing import Literal

Identity = Literal["red", "blue", "agent", "bystander", "assassin"]

_IDENTITIES: dict[str, Identity] = {
    "R": "red",
    "B": "blue",
    "A": "agent",
    ".": "bystander",
    "X": "assassin",
}


@dataclass(frozen=True)
class Key:
    """One letter a word, in board order. `key[3]` is the fourth word's identity."""

    letters: str

    def __str__(self) -> str:
        return self.letters

    def __getitem__(self, card: int) -> Identity:
        return _IDENTITIES[self.letters[card]]

    def __len__(self) -> int:
        return len(self.letters)

    def cards(self, identity: str) -> list[int]:
        return [card for card, letter in enumerate(self.letters) if _IDENTITIES[letter] == identity]

"""A clue, with what the spymaster meant by it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Suggestion:
    word: str
    number: int
    targets: tuple[str, ...]  # as many as the number, the closest first

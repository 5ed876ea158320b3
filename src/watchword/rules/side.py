"""Who plays: the red and blue teams, or Duet's sides A and B."""

from typing import Literal

Side = Literal["red", "blue", "a", "b"]

_OPPOSITE: dict[Side, Side] = {"red": "blue", "blue": "red", "a": "b", "b": "a"}


def opposite(side: Side) -> Side:
    return _OPPOSITE[side]

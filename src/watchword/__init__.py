"""Watchword's rules and clue referee, as a library. See docs/library.md."""

from watchword.rules import UNLIMITED, Classic, Coop, Duet, Game, IllegalMove, Outcome, replay
from watchword.words.referee import FlexibleRules, Referee, Ruling

__all__ = [
    "UNLIMITED",
    "Classic",
    "Coop",
    "Duet",
    "FlexibleRules",
    "Game",
    "IllegalMove",
    "Outcome",
    "Referee",
    "Ruling",
    "replay",
]

"""The games as immutable values. Rule numbers refer to docs/rules.md."""

from watchword.rules.board import FULL_BOARD, fold
from watchword.rules.classic import Classic
from watchword.rules.clue import UNLIMITED, Clue, Number
from watchword.rules.coop import Coop
from watchword.rules.duet import Duet
from watchword.rules.game import Game, Outcome, Phase, Reason
from watchword.rules.illegal import IllegalMove, Obstacle
from watchword.rules.key import Identity, Key
from watchword.rules.replay import EXPORT_FORMAT, VARIANTS, replay
from watchword.rules.side import Side, opposite

__all__ = [
    "EXPORT_FORMAT",
    "FULL_BOARD",
    "UNLIMITED",
    "VARIANTS",
    "Classic",
    "Clue",
    "Coop",
    "Duet",
    "Game",
    "Identity",
    "IllegalMove",
    "Key",
    "Number",
    "Obstacle",
    "Outcome",
    "Phase",
    "Reason",
    "Side",
    "fold",
    "opposite",
    "replay",
]

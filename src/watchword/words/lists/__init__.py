"""Reads a word list as people really have it, pasted or uploaded."""

from .reader import read_list
from .result import (
    MAX_BYTES,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    Dropped,
    DropReason,
    Grid,
    ListProblem,
    UnreadableList,
    WordList,
)

__all__ = [
    "MAX_BYTES",
    "MAX_WORDS",
    "MAX_WORD_LENGTH",
    "DropReason",
    "Dropped",
    "Grid",
    "ListProblem",
    "UnreadableList",
    "WordList",
    "read_list",
]

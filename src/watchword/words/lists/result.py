"""What comes of reading a list, and the limits on it."""

from dataclasses import dataclass
from typing import Literal

MAX_BYTES = 1024 * 1024
MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30

DropReason = Literal["repeat", "too_long", "header", "not_a_word"]
ListProblem = Literal["too_large", "too_many_words", "not_a_list", "empty"]


@dataclass(frozen=True)
class Dropped:
    text: str
    why: DropReason


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...]


class UnreadableList(ValueError):
    """The message names the cause and what to do; `code` lets a client translate it."""

    def __init__(self, code: ListProblem, message: str) -> None:
        super().__init__(message)
        self.code = code

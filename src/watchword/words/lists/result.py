"""What comes of reading a list, and the limits on it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

MAX_BYTES = 1024 * 1024
MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
# Repeats, numbering and the like don't count as words, but reading them must end somewhere.
MAX_CELLS = 5 * MAX_WORDS

DropReason = Literal["repeat", "too_long", "header", "not_a_word"]
ListProblem = Literal["too_large", "too_many_words", "not_a_list", "empty"]

# Every format is first read into rows of cells. A blank row has no cells.
Row = list[str]


class Cell(NamedTuple):
    """A spreadsheet's cell that is not empty."""

    sheet: str
    row: int
    column: int
    text: str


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


def too_large(what: str = "The list") -> UnreadableList:
    return UnreadableList("too_large", f"{what} is over 1 MB. Keep only the words, or fewer.")


def too_many_words() -> UnreadableList:
    return UnreadableList("too_many_words", f"The list has over {MAX_WORDS:,} words. Use fewer.")


def not_a_list(
    what: str, advice: str = "Paste the words, or use text, CSV or xlsx."
) -> UnreadableList:
    return UnreadableList("not_a_list", f"This is {what}, not a word list. {advice}")

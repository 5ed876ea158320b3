"""What comes of reading a list, and the limits on it."""

from dataclasses import dataclass
from typing import Literal

MAX_BYTES = 1024 * 1024
MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
# Repeats and other columns don't count as words, but reading them must end somewhere.
MAX_CELLS = 12 * MAX_WORDS
MAX_COLUMNS = 30  # beyond these, cells are still read but no longer line up

DropReason = Literal["repeat", "too_long", "header", "not_a_word"]
ListProblem = Literal[
    "too_large",
    "too_many_words",
    "not_a_list",
    "empty",
    "encoding",
    "source_code",
    "languages",
    "no_such_column",
]

# Every format is first read into rows of cells. A blank row has no cells.
Row = list[str]


@dataclass(frozen=True)
class Dropped:
    text: str
    why: DropReason


@dataclass(frozen=True)
class Grid:
    """The top of a list that has columns, for someone to choose among them."""

    header: tuple[str, ...]  # a name for each column, which may be empty
    rows: tuple[tuple[str, ...], ...]
    columns: tuple[int, ...]  # those that were read, counting from 1


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...]
    table: Grid | None = None
    code_page: str | None = None  # of a file that was not Unicode


class UnreadableList(ValueError):
    """The message names the cause and what to do; `code` lets a client translate it."""

    def __init__(self, code: ListProblem, message: str) -> None:
        super().__init__(message)
        self.code = code


def too_large(cause: str = "The unpacked spreadsheet holds too much") -> UnreadableList:
    return UnreadableList("too_large", f"{cause}. Keep only the words, or fewer.")


def too_many_words() -> UnreadableList:
    return UnreadableList("too_many_words", f"The list has over {MAX_WORDS:,} words. Use fewer.")


def not_a_list(
    what: str, advice: str = "Paste the words, or use text, CSV or xlsx."
) -> UnreadableList:
    return UnreadableList("not_a_list", f"This is {what}, not a word list. {advice}")

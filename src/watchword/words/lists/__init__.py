"""What comes of reading a word list, and the limits on it. `reader.read_list` does the reading."""

from dataclasses import dataclass
from typing import Literal

MAX_BYTES = 1024 * 1024
MAX_WORDS = 10_000
MAX_WORD_LENGTH = 30
MAX_MEANING_LENGTH = 200
# Repeats and other columns don't count as words, but reading them must end somewhere.
MAX_ROWS = 2 * MAX_WORDS
MAX_CELLS = 12 * MAX_WORDS
MAX_COLUMNS = 30  # beyond these, cells are still read but no longer line up

DropReason = Literal["repeat", "too_long", "header", "total", "not_a_word"]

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
    meaning: int = 0  # the column of their meanings, if any


@dataclass(frozen=True)
class Sheet:
    name: str
    read: bool


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...]
    table: Grid | None = None
    code_page: str | None = None  # of a file that was not Unicode
    meanings: tuple[str, ...] = ()  # one for each word, or none at all
    sheets: tuple[Sheet, ...] = ()  # of a workbook that has several

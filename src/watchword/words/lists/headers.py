"""Tells titles, headings and column names from words, by their wording and their place."""

import re
from string import digits
from typing import NamedTuple

from .columns import NAMES, kind_of, names_columns, names_the_words
from .markers import COMMENT

_TITLE_WORDING, _FILE_DETAIL = (re.compile(NAMES["wordings"][it]) for it in ("title", "detail"))
_RULE = re.compile(r":?[-=]{3,}:?")
_TOP_LINES = 10


class Line(NamedTuple):
    """A row that is not blank."""

    cells: list[str]
    marker: str
    gap_below: bool

    @property
    def text(self) -> str:
        """The only cell, or nothing if there are several."""
        return self.cells[0] if len(self.cells) == 1 else ""

    @property
    def is_rule(self) -> bool:
        return all(_RULE.fullmatch(cell) for cell in self.cells)


def find_headers(lines: list[Line]) -> set[int]:
    """The places of the lines that hold no words."""
    headers = {i for i in range(len(lines)) if _is_heading(lines, i)}
    places = [i for i, line in enumerate(lines) if i not in headers and not line.is_rule]
    rest = [lines[i] for i in places]
    found = _above_bullets(rest) or range(_count_top_lines(rest, titled=0 in headers))
    return headers | {places[i] for i in found}


def is_total(above: Line, line: Line) -> bool:
    """It stands out, unlike the word "total" in a list of words."""
    label = " ".join(line.cells)
    counts = re.search(r"\d", label) and (line.gap_below or label[0].isupper())
    is_apart = line.gap_below and (above.gap_below or len(above.cells) > len(line.cells))
    return bool(counts or is_apart) and not line.marker and kind_of(label) == "total"


def _is_heading(lines: list[Line], i: int) -> bool:
    line, below = lines[i], lines[min(i + 1, len(lines) - 1)]
    if re.match(COMMENT, line.cells[0]) or re.fullmatch(r".*:|([=~*-]{2,}) .+ \1", line.text):
        return True
    if i < min(_TOP_LINES, len(lines) - 1) and _FILE_DETAIL.match(line.text.casefold()):
        return not line.marker
    if (unit := re.match(r"\w+ \d+\b", line.text)) and below.cells[1:]:
        return kind_of(unit[0]) == "label"  # "Unit 2", between the rows of a table
    starts_block = i == 0 or lines[i - 1].gap_below
    return starts_block and below.is_rule and not (line.gap_below or line.marker)


def _above_bullets(lines: list[Line]) -> list[int]:
    """In a list that is bulleted or numbered throughout, the plain lines are its headings."""
    styles = {re.sub(r"\w+|\s", "", line.marker) for line in lines if line.marker}
    shape = "".join("m" if line.marker else "h" if line.text else "?" for line in lines)
    fits = len(styles) == 1 and re.fullmatch(r"(hh?mm+)(hmm+)*", shape) and shape.count("m") > 2
    return [i for i, kind in enumerate(shape) if fits and kind == "h"]


def _count_top_lines(lines: list[Line], titled: bool) -> int:
    """How many lines the title and the column names take."""
    for i in reversed(range(min(len(lines), _TOP_LINES))):
        above, line, below = lines[:i], lines[i], lines[i + 1 : i + 1 + _TOP_LINES]
        has_a_comma = i and not line.text and all(other.text for other in below)
        if has_a_comma or not _is_header_row(line, below):
            continue
        set_apart = i == 1 and above[0].gap_below and not line.gap_below
        if set_apart or all(_may_stand_above(title, line) for title in above):
            return i + 1
    return int(not titled and len(lines) > 1 and _is_title(lines[0], lines[1:]))


def _may_stand_above(title: Line, header: Line) -> bool:
    if header.text:
        return " " in title.text
    is_apart = len(title.cells) < len(header.cells) or (title.gap_below and not header.gap_below)
    return is_apart or bool(_TITLE_WORDING.search(title.cells[0].casefold()))


def _is_header_row(line: Line, below: list[Line]) -> bool:
    if line.marker or (not below and (line.cells[3:] or not all(map(kind_of, line.cells)))):
        return False
    # "Word 1" heads a column, unless "Word 2" is under it.
    if below and line.cells[0].rstrip(digits) == below[0].cells[0].rstrip(digits):
        return False
    rows = [under.cells for under in below]
    return names_the_words(line.text) if line.text else names_columns(line.cells, rows)


def _is_title(first: Line, rest: list[Line]) -> bool:
    title = first.text
    if not title or first.marker:
        return False
    if " " in title and _TITLE_WORDING.search(title.casefold()):
        return True
    widths = [len(line.cells) for line in rest]
    full_rows = widths[:-1] or widths
    if sum(widths) >= 6 and min(full_rows) > 1:
        is_table = len(full_rows) > 1 and len(set(full_rows)) == 1 and widths[-1] <= widths[0]
        is_one_long_line = len(widths) == 1 and widths[0] >= 10
        if is_table or is_one_long_line or first.gap_below or kind_of(title) is not None:
            return True
    if not first.gap_below or len(rest) < 3:
        return False
    if any(line.gap_below for line in rest[:-1]):
        # Blank rows are common here, so the line must stand out by its length too.
        return title.count(" ") >= 2 + max(line.text.count(" ") for line in rest)
    return " " in title or kind_of(title) is not None

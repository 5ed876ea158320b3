"""Bullets and numbering, and how to tell them from "50 Cent" or "7-Eleven"."""

import re
from itertools import pairwise

from . import Dropped

COMMENT = r"(?:#{1,6}|//) "
BULLET = (
    r"(?:(?:[-*+] )?\[[ xX]\] |[-*+>–—−] |[-–—](?=[^\W\d])"
    r"|[•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑☒\uf0a7\uf0b7]\ufe0f?) *"
)
NUMBER = r"(?:\d{1,5}(?:\.\)|\.(?= |$|[^\W\d])|\))|\(\d{1,5}\)|\[\d{1,5}\]) *"

_SURE = re.compile(f"(?:{BULLET})?{NUMBER}|{BULLET}")
_ORDINAL = re.compile(r"\d+\.(?!\))")
# These are markers only where most entries have one, and the numbers or letters count up.
_COUNTED = re.compile(r"#?(\d{1,5})(?: ?[-–—:.] ?| )(?=\S)|\(?([a-zA-Z])[.)] ")
# And these where most entries have one.
_UNCOUNTED = re.compile(r"[-–—]|\*(?!.*\*)|(?:[ivxl]+|[IVXL]+)[.)] |\d+\.\d+\.? ")


def split_markers(cells: list[str], language: str) -> list[tuple[str, str]]:
    """Each cell as its marker, which may be empty, and the rest."""
    marks = [_SURE.match(cell) for cell in cells]
    if language == "de" and sum(map(bool, marks)) * 4 < len(cells):
        # German writes its ordinals so: "1. Mai".
        marks = [None if mark and _ORDINAL.match(mark[0]) else mark for mark in marks]
    for pattern in (_UNCOUNTED, _COUNTED):
        found = [pattern.match(cell) for cell in cells]
        hits = [match for match in found if match]
        is_usual = len(hits) >= max(3, len(cells) * 0.6)
        places = (int(hit[1]) if hit[1] else ord(hit[2]) for hit in hits)
        if is_usual and (pattern is _UNCOUNTED or _counts_up(list(places))):
            marks = [mark or match for mark, match in zip(marks, found, strict=True)]
    ends = (mark.end() if mark else 0 for mark in marks)
    return [(cell[:end], cell[end:]) for cell, end in zip(cells, ends, strict=True)]


def numbering_columns(columns: list[list[str]]) -> dict[int, Dropped]:
    """Each column that counts the rows from 1, or goes on where another stopped."""
    numbering: dict[int, Dropped] = {}
    last = 0
    for index, cells in enumerate(columns):
        if cells and all(re.fullmatch(r"#?\d{1,5}\.?", cell) for cell in cells):
            numbers = [int(cell.strip("#.")) for cell in cells]
            if (numbers[0] <= 1 or numbers[0] == last + 1) and _counts_up(numbers):
                numbering[index] = Dropped(f"{numbers[0]}–{numbers[-1]}", "not_a_word")
                last = numbers[-1]
    return numbering if sum(map(bool, columns)) > 1 else {}


def _counts_up(numbers: list[int]) -> bool:
    """Mostly, since people delete rows and start again under a heading."""
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return steps > 0 and steps * 2 >= len(numbers) - 1

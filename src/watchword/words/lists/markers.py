"""Bullets and numbering, and how to tell them from "50 Cent" or "7-Eleven"."""

import re
from itertools import pairwise

COMMENT = r"(?:#{1,6}|//) "
BULLET = (
    r"(?:(?:[-*+] )?\[[ xX]\] |[-*+>–—−] |[-–—](?=[^\W\d])"
    r"|[•◦▪▫■□●○‣⁃∙·►▶➢➤→✓✔☐☑☒\uf0a7\uf0b7]\ufe0f?) *"
)
NUMBER = r"(?:\d{1,5}(?:\.\)|\.(?= |$|[^\W\d])|\))|\(\d{1,5}\)|\[\d{1,5}\]) *"

_SURE = re.compile(f"(?:{BULLET})?{NUMBER}|{BULLET}")
_ORDINAL = re.compile(r"\d+\.(?!\))")
# These are markers only where most entries have one, and the numbers or letters mostly count up.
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
        places = (int(hit[1]) if hit[1] else ord(hit[2]) for hit in hits if pattern is _COUNTED)
        steps = [after == before + 1 for before, after in pairwise(places)]
        if len(hits) >= max(3, len(cells) * 0.6) and sum(steps) * 2 >= len(steps):
            marks = [mark or match for mark, match in zip(marks, found, strict=True)]
    ends = (mark.end() if mark else 0 for mark in marks)
    return [(cell[:end], cell[end:]) for cell, end in zip(cells, ends, strict=True)]

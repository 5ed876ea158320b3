"""Picks the entries out of rows of cells, and sets aside what only frames them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .entries import tidy, unwrap
from .headers import Line, find_headers, names_the_words
from .markers import split_markers, without_numbering_columns
from .result import Dropped, Row

_LABEL = re.compile(r"([^:]+): (.+)")


def table_entries(rows: list[Row], language: str) -> Iterator[str | Dropped]:
    """Row by row."""
    lines, body = _lines(rows, language)
    headers = find_headers(lines)
    for i in sorted(headers):
        yield Dropped(tidy(", ".join(lines[i].cells)), "header")
    body = [row for i, row in enumerate(body) if i not in headers and not lines[i].is_rule]
    body, numbering = without_numbering_columns(body)
    yield from numbering
    yield from _without_labels([cells for row in body if (cells := list(filter(None, row)))])


def _lines(rows: list[Row], language: str) -> tuple[list[Line], list[Row]]:
    """The rows that are not blank, twice: to judge headers by, and with cells in their columns."""
    # Quotes can be outside a marker, as in CSV, or inside it.
    rows = [[cell and unwrap(tidy(cell)) for cell in row] for row in rows]
    marked = iter(split_markers([cell for row in rows for cell in row if cell], language))
    lines, body = [], []
    for row, below in pairwise([*rows, []]):
        parts = [next(marked) if cell else ("", "") for cell in row]
        entries = [entry and unwrap(entry) for _, entry in parts]
        if any(entries):
            marker = next((marker for marker, _ in parts if marker), "")
            lines.append(Line(list(filter(None, entries)), marker, gap_below=not any(below)))
            body.append(entries)
    return lines, body


def _without_labels(rows: list[Row]) -> Iterator[str | Dropped]:
    """Labels start rows such as "Animals: cat, dog", but "Mission: Impossible" is an entry."""
    labels = [_LABEL.fullmatch(row[0]) if len(row) > 1 else None for row in rows]
    usual = sum(map(bool, labels)) >= max(2, len(rows) * 0.6)
    for row, label in zip(rows, labels, strict=True):
        if label and (usual or names_the_words(label[1])):
            yield Dropped(label[1], "header")
            yield unwrap(label[2])
            yield from row[1:]
        else:
            yield from row

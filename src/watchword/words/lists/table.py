"""Picks the entries out of rows of cells, and sets aside what only frames them."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from . import MAX_COLUMNS, Dropped, Grid, Row
from .columns import meaning_column, names_columns, names_the_words, unnamed_columns, word_columns
from .entries import tidy, unwrap
from .headers import Line, find_headers, is_total
from .markers import split_markers
from .refusals import no_such

_LABEL = re.compile(r"([^:]+): (.+)")
_SHOWN = 4  # rows


class Wanted(NamedTuple):
    language: str
    columns: Collection[int]
    meaning: int | None


# The entries, their meanings, and the top of the table if there are columns.
Table = tuple[Iterable[str | Dropped], dict[str, str], Grid | None]


def read_table(rows: list[Row], wanted: Wanted, paired: bool = False, named: bool = False) -> Table:
    """A `paired` table of two columns is never a grid, and a `named` one starts with its header."""
    language, numbers, meaning = wanted
    dropped, header, body = ([], rows[0], rows[1:]) if named else _take_headers(rows, language)
    columns: list[list[str]] = [[] for _ in range(max(map(len, [header, *body])))]
    for row in body:
        for column, cell in zip(columns, row, strict=False):
            column += [cell] if cell else []
    if not all(1 <= number <= len(columns) for number in numbers):
        raise no_such("column", len(columns))
    names, *top = ((*row, *[""] * (len(columns) - len(row))) for row in [header, *body[:_SHOWN]])
    if not numbers and header and (named or names_columns(header, body[:_SHOWN])):
        numbers = [i + 1 for i in word_columns(names, columns)]
    elif not numbers:
        places = unnamed_columns(columns, language)
        numbers = [i + 1 for i in places[: 1 if paired and len(places) == 2 else None]]
    chosen = set(numbers)
    picked = [[cell for i, cell in enumerate(row, 1) if cell and i in chosen] for row in body]
    words = [cells for _, cells in _without_markers(picked, language)]
    entries = [*dropped, *_without_labels(list(filter(None, words)))]
    in_columns = header or sum(len(row) > 1 for row in body) >= max(2, len(body) / 2)
    if not in_columns or len(columns) > MAX_COLUMNS:
        return entries, {}, None
    if len(chosen) != 1 or meaning is None or meaning in chosen or meaning > len(columns):
        meaning = meaning_column(names, columns, min(chosen) - 1) if len(chosen) == 1 else 0
    pairs = zip(words[::-1], body[::-1], strict=True)  # backwards, so that a repeat's first stays
    meanings = {its[0]: row[meaning - 1] for its, row in pairs if its and 0 < meaning <= len(row)}
    return entries, meanings, Grid(names, tuple(top), tuple(sorted(chosen)), meaning)


def _take_headers(rows: list[Row], language: str) -> tuple[list[Dropped], Row, list[Row]]:
    """The titles and headings, the row of column names if there is one, and the rest."""
    # Quotes can be outside a marker, as in CSV, or inside it.
    rows = [[cell and unwrap(tidy(cell)) for cell in row] for row in rows]
    left = min((i for row in rows for i, cell in enumerate(row) if cell), default=0)
    lines, kept = [], []
    marked = _without_markers(rows, language)
    for (row, below), (marker, cells) in zip(pairwise([*rows, []]), marked, strict=True):
        if cells:
            lines.append(Line(cells, marker, gap_below=not any(below)))
            kept.append(row[left : max(i for i, cell in enumerate(row) if cell) + 1])
    headers = find_headers(lines)
    places = [i for i, line in enumerate(lines) if i not in headers and not line.is_rule]
    names = [i for i in headers if places and i < places[0] and not lines[i].text]
    header = kept[max(names)] if names else []
    # A long table repeats its header for each page or lesson.
    headers |= {i for i in places if kept[i] == header}
    dropped = [Dropped(tidy(", ".join(lines[i].cells)), "header") for i in sorted(headers)]
    totals = {i for i in places if i and is_total(lines[i - 1], lines[i])}
    dropped += [Dropped(", ".join(lines[i].cells), "total") for i in sorted(totals)]
    return dropped, header, [kept[i] for i in places if i not in headers and i not in totals]


def _without_markers(rows: list[Row], language: str) -> Iterator[tuple[str, Row]]:
    """Each row's first bullet or number, and the cells that are left."""
    marked = iter(split_markers([cell for row in rows for cell in row if cell], language))
    for row in rows:
        parts = [next(marked) for cell in row if cell]
        cells = [cell for _, entry in parts if (cell := unwrap(entry))]
        yield next((marker for marker, _ in parts if marker), ""), cells


def _without_labels(rows: list[Row]) -> Iterator[str | Dropped]:
    """Labels start rows such as "Animals: cat, dog", but "Mission: Impossible" is an entry."""
    labels = [_LABEL.fullmatch(row[0]) if len(row) > 1 else None for row in rows]
    usual = sum(map(bool, labels)) >= max(2, len(rows) * 0.6)
    for row, label in zip(rows, labels, strict=True):
        if label and (usual or names_the_words(label[1])):
            yield Dropped(label[1], "header")
            row = [unwrap(label[2]), *row[1:]]
        yield from row

"""Picks the entries out of rows of cells, and sets aside what only frames them."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from .columns import names_columns, names_the_words, without_sentences, word_columns
from .entries import tidy, unwrap
from .headers import Line, find_headers
from .markers import numbering_columns, split_markers
from .result import MAX_COLUMNS, Dropped, Grid, Row, UnreadableList

_LABEL = re.compile(r"([^:]+): (.+)")
_ROWS_SHOWN = 4


def read_table(
    rows: list[Row], language: str, wanted: Collection[int], glossary: bool = False
) -> tuple[list[str | Dropped], Grid | None]:
    """The wanted columns, row by row. With none wanted, those that hold the words."""
    dropped, header, body = _take_headers(rows, language)
    columns: list[list[str]] = [[] for _ in range(max(map(len, [header, *body])))]
    for row in body:
        for column, cell in zip(columns, row, strict=False):
            column += [cell] if cell else []
    if not all(1 <= number <= len(columns) for number in wanted):
        raise no_such_column(len(columns))
    if wanted:
        chosen = {number - 1 for number in wanted}
    else:
        numbering = numbering_columns(columns)
        dropped += numbering.values()
        columns = [[] if i in numbering else cells for i, cells in enumerate(columns)]
        if header and names_columns(header, body[:_ROWS_SHOWN]):
            chosen = set(word_columns(_padded(header, len(columns)), columns))
        else:
            chosen = {0} if glossary else set(without_sentences(columns))
    picked = [[cell for i, cell in enumerate(row) if cell and i in chosen] for row in body]
    entries = [cells for _, cells in _without_markers(picked, language) if cells]
    return [*dropped, *_without_labels(entries)], _top(header, body, len(columns), chosen)


def no_such_column(width: int) -> UnreadableList:
    return UnreadableList("no_such_column", f"There is no such column. The list has {width}.")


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
    return dropped, header, [kept[i] for i in places if i not in headers]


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
            yield unwrap(label[2])
            yield from row[1:]
        else:
            yield from row


def _top(header: Row, body: list[Row], width: int, chosen: set[int]) -> Grid | None:
    in_columns = header or sum(len(row) > 1 for row in body) >= max(2, len(body) / 2)
    if not in_columns or width > MAX_COLUMNS:
        return None
    names, *rows = (tuple(_padded(row, width)) for row in [header, *body[:_ROWS_SHOWN]])
    return Grid(names, tuple(rows), tuple(i + 1 for i in sorted(chosen)))


def _padded(row: Row, width: int) -> Row:
    return row + [""] * (width - len(row))

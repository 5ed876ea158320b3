"""From a file or pasted text to words."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from .characters import is_binary, visible
from .code import refuse_code, without_brackets
from .encoding import decode
from .entries import fault, sameness, tidy
from .json_list import json_entries
from .result import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    Dropped,
    Grid,
    Row,
    UnreadableList,
    WordList,
    not_a_list,
    too_large,
    too_many_words,
)
from .signatures import refuse_known_formats
from .table import no_such_column, read_table
from .text import split_glossary, split_text
from .workbook import is_zip, read_workbook

_SENTENCE_END = re.compile(r"[^\W\d]{2}[.!?](?: |$)|。")


def read_list(source: bytes | str, language: str = "en", columns: Collection[int] = ()) -> WordList:
    """Read an uploaded file (bytes) or pasted text (str), or raise `UnreadableList`.

    The language says which Windows code page to expect of a file that is not Unicode, and which
    part to take of JSON in several languages. A table's columns count from 1.
    """
    language = re.split("[-_]", language.lower())[0]
    data = source if isinstance(source, bytes) else source.encode("utf-8", "replace")
    refuse_known_formats(data)
    if len(data) > MAX_BYTES:
        raise too_large("The list is over 1 MB")
    if isinstance(source, str):
        result = _read_text(source, language, columns)
    elif is_zip(source):
        result = _read_sheets(read_workbook(source), language, columns)
    else:
        text, code_page = decode(source, language)
        result = replace(_read_text(text, language, columns), code_page=code_page)
    if not (result.words or result.dropped or result.table):
        raise UnreadableList("empty", "The list is empty. Put one word on each line.")
    if not columns and _is_prose(result):
        raise not_a_list("running text", "Put one word on each line.")
    return result


def _read_text(text: str, language: str, columns: Collection[int]) -> WordList:
    if is_binary(text):
        raise not_a_list("binary data")
    text = visible(text)
    if (entries := json_entries(text, language)) is not None:
        if len(entries) > MAX_CELLS:
            raise too_many_words()
        if set(columns) - {1}:
            raise no_such_column(1)
        return _sift(tidy(visible(entry)) for entry in entries)
    text = without_brackets(text)
    refuse_code(text)
    if glossary := split_glossary(text):
        return _sift(*read_table(glossary, language, columns, glossary=True))
    return _read_sheets([split_text(text)], language, columns)


def _read_sheets(sheets: list[list[Row]], language: str, columns: Collection[int]) -> WordList:
    # A sheet may lack the columns that were chosen of a wider one.
    wide = [rows for rows in sheets if not columns or any(any(r[max(columns) - 1 :]) for r in rows)]
    read = [read_table(_spread(rows), language, columns) for rows in wide or sheets]
    table = next((table for _, table in read if table), None)
    return _sift((entry for entries, _ in read for entry in entries), table)


def _spread(rows: list[Row]) -> list[Row]:
    """Some people type or paste whole lines of words into single cells."""
    cells = [cell.strip() for row in rows for cell in row if cell]
    if sum(map(_holds_a_list, cells)) * 2 < len(cells):
        return rows
    return split_text("\n".join(cell.strip('"') for cell in cells))


def _holds_a_list(cell: str) -> bool:
    separators = len(re.findall(r"[,;\t\n]", cell))
    return len(cell) > MAX_WORD_LENGTH and separators >= max(4, len(cell) / 20)


def _sift(entries: Iterable[str | Dropped], table: Grid | None = None) -> WordList:
    words: dict[str, str] = {}
    dropped = []
    for entry in filter(None, entries):
        if isinstance(entry, Dropped):
            dropped.append(entry)
        elif why := fault(entry):
            dropped.append(Dropped(entry, why))
        elif (key := sameness(entry)) in words:
            dropped.append(Dropped(entry, "repeat"))
        elif len(words) == MAX_WORDS:
            raise too_many_words()
        else:
            words[key] = entry
    return WordList(tuple(words.values()), tuple(dropped), table)


def _is_prose(result: WordList) -> bool:
    """Prose falls apart at its commas into long pieces, with hardly a word among them."""
    long = [drop.text for drop in result.dropped if drop.why == "too_long"]
    short = sum(word.count(" ") < 2 for word in result.words)
    sentences = sum(len(_SENTENCE_END.findall(text)) for text in (*long, *result.words))
    return sentences >= 2 and len(long) > max(2 * short, len(result.words) / 3)

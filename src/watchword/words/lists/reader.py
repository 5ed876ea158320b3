"""From a file or pasted text to words."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from . import MAX_BYTES, MAX_ROWS, MAX_WORD_LENGTH, MAX_WORDS, Dropped, Row, Sheet, WordList
from .characters import is_binary, visible
from .code import refuse_code, without_brackets
from .encoding import decode
from .entries import fault, sameness, tidy
from .json_list import json_table
from .refusals import UnreadableList, no_such, not_a_list, refuse_known_formats, too_large, too_many
from .table import Table, Wanted, read_table
from .text import find_separator, split_glossary, split_text
from .workbook import holds_notes, read_workbook

_SENTENCE_END = re.compile(r"[^\W\d]{2}[.!?](?: |$)|。")


def read_list(
    source: bytes | str,
    language: str = "en",
    columns: Collection[int] = (),
    sheets: Collection[int] = (),
    meaning: int | None = None,
) -> WordList:
    """Read an uploaded file (bytes) or pasted text (str). Columns and sheets count from 1."""
    wanted = Wanted(re.split("[-_]", language.lower())[0], columns, meaning)
    data = source if isinstance(source, bytes) else source.encode("utf-8", "replace")
    refuse_known_formats(data)
    if len(data) > MAX_BYTES:
        raise too_large("The list is over 1 MB")
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        result = _read_sheets(read_workbook(data), sheets, wanted)
    else:
        text, page = (source, None) if isinstance(source, str) else decode(source, wanted.language)
        result = replace(_sift([_read_text(text, wanted)]), code_page=page)
    if not (result.words or result.dropped or result.table):
        raise UnreadableList("empty", "The list is empty. Put one word on each line.")
    if not (columns or sheets) and _is_prose(result):
        raise not_a_list("running text", "Put one word on each line.")
    return result


def _read_text(text: str, wanted: Wanted) -> Table:
    if is_binary(text):
        raise not_a_list("binary data")
    text = visible(text)
    if table := json_table(text, wanted.language):
        keys, rows = table
        if keys or any(row[1:] for row in rows) or set(wanted.columns) - {1}:
            return read_table([keys, *rows], wanted, named=bool(keys))
        return (row[0] for row in rows), {}, None  # a plain array needs no guessing
    if len(re.findall(r"\S.*", text)) > MAX_ROWS:
        raise too_many()
    body, separator = find_separator(text := without_brackets(text))
    if not separator:
        refuse_code(text)
    if body == text and (glossary := split_glossary(text)):
        return read_table(glossary, wanted, paired=True)
    return _read_rows(split_text(body, separator), wanted, paired=separator == "\t")


def _read_sheets(book: dict[str, list[Row]], chosen: Collection[int], wanted: Wanted) -> WordList:
    if not all(1 <= number <= len(book) for number in chosen):
        raise no_such("sheet", len(book))
    names = [name for number, name in enumerate(book, 1) if number in chosen]
    names = names or [name for name in book if not holds_notes(name, book[name])] or list(book)
    last = max(wanted.columns, default=1) - 1  # a narrow sheet may lack it
    names = [name for name in names if any(any(row[last:]) for row in book[name])] or names
    sheets = tuple(Sheet(tidy(name), name in names) for name in book if len(book) > 1)
    return replace(_sift(_read_rows(book[name], wanted) for name in names), sheets=sheets)


def _read_rows(rows: list[Row], wanted: Wanted, paired: bool = False) -> Table:
    if sum(map(len, rows)) > 4 * MAX_WORDS:  # its top alone may be over the limit
        _sift([read_table(rows[: MAX_WORDS * 5 // 4 // len(rows[len(rows) // 2] or [""])], wanted)])
    # Some people type or paste whole lines of words into single cells.
    cells = [cell.strip() for row in rows for cell in row if cell]
    if sum(map(_holds_a_list, cells)) * 2 > len(cells):
        rows = split_text("\n".join(cell.strip('"') for cell in cells))
    return read_table(rows, wanted, paired)


def _holds_a_list(cell: str) -> bool:
    separators = len(re.findall(r"[,;\t\n]", cell))
    return len(cell) > MAX_WORD_LENGTH and separators >= max(4, len(cell) / 20)


def _sift(tables: Iterable[Table]) -> WordList:
    words: dict[str, str] = {}
    dropped, meanings, top = [], [], None
    for entries, known, its_top in tables:
        top = top or its_top
        for entry in filter(None, entries):
            if isinstance(entry, Dropped):
                dropped.append(entry)
            elif why := fault(entry):
                dropped.append(Dropped(entry, why))
            elif (key := sameness(entry)) in words:
                dropped.append(Dropped(entry, "repeat"))
            elif len(words) == MAX_WORDS:
                raise too_many()
            else:
                words[key] = entry
                meanings.append(known.get(entry, ""))
    kept = tuple(meanings) if any(meanings) else ()
    return WordList(tuple(words.values()), tuple(dropped), top, meanings=kept)


def _is_prose(result: WordList) -> bool:
    """Prose falls apart at its commas into long pieces, with hardly a word among them."""
    long = [drop.text for drop in result.dropped if drop.why == "too_long"]
    short = sum(word.count(" ") < 2 for word in result.words)
    sentences = sum(len(_SENTENCE_END.findall(text)) for text in (*long, *result.words))
    return sentences >= 2 and len(long) > max(2 * short, len(result.words) / 3)

"""From a file or pasted text to words."""

import re
from collections.abc import Iterable, Iterator

from .characters import is_binary, visible
from .encoding import decode
from .entries import fault, sameness, tidy
from .json_list import json_entries, without_brackets
from .result import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_WORD_LENGTH,
    MAX_WORDS,
    Dropped,
    Row,
    UnreadableList,
    WordList,
    not_a_list,
    too_large,
    too_many_words,
)
from .signatures import refuse_known_formats
from .table import table_entries
from .text import split_text
from .workbook import is_zip, read_workbook

_SENTENCE_END = re.compile(r"[^\W\d]{2}[.!?](?: |$)|。")


def read_list(source: bytes | str, language: str = "en") -> WordList:
    """Read an uploaded file (bytes) or pasted text (str), or raise `UnreadableList`.

    The language says which Windows code page to expect of a file that is not Unicode.
    """
    language = re.split("[-_]", language.lower())[0]
    data = source if isinstance(source, bytes) else source.encode("utf-8", "replace")
    refuse_known_formats(data)
    if len(data) > MAX_BYTES:
        raise too_large()
    if isinstance(source, str):
        result = _sift(_text_entries(source, language))
    elif is_zip(source):
        result = _sift(_sheet_entries(read_workbook(source), language))
    else:
        result = _sift(_text_entries(decode(source, language), language))
    if not result.words and not result.dropped:
        raise UnreadableList("empty", "The list is empty. Put one word on each line.")
    if _is_prose(result):
        raise not_a_list("running text", "Put one word on each line.")
    return result


def _text_entries(text: str, language: str) -> Iterable[str | Dropped]:
    if is_binary(text):
        raise not_a_list("binary data")
    text = visible(text)
    if (entries := json_entries(text)) is None:
        return _sheet_entries([split_text(without_brackets(text))], language)
    if len(entries) > MAX_CELLS:
        raise too_many_words()
    return [tidy(visible(entry)) for entry in entries]


def _sheet_entries(sheets: list[list[Row]], language: str) -> Iterator[str | Dropped]:
    for rows in sheets:
        cells = [cell.strip() for row in rows for cell in row if cell]
        if sum(map(_holds_a_list, cells)) * 2 >= len(cells):
            # Someone typed or pasted whole lines of words into single cells.
            rows = split_text("\n".join(cell.strip('"') for cell in cells))
        yield from table_entries(rows, language)


def _holds_a_list(cell: str) -> bool:
    separators = len(re.findall(r"[,;\t\n]", cell))
    return len(cell) > MAX_WORD_LENGTH and separators >= max(4, len(cell) / 20)


def _sift(entries: Iterable[str | Dropped]) -> WordList:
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
    return WordList(tuple(words.values()), tuple(dropped))


def _is_prose(result: WordList) -> bool:
    """Prose falls apart at its commas into long pieces, with hardly a word among them."""
    long = [drop.text for drop in result.dropped if drop.why == "too_long"]
    short = sum(word.count(" ") < 2 for word in result.words)
    sentences = sum(len(_SENTENCE_END.findall(text)) for text in (*long, *result.words))
    return sentences >= 2 and len(long) > max(2 * short, len(result.words) / 3)

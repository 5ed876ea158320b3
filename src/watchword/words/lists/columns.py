"""What a table's columns are called, and which of them hold the words."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from . import Row

_NAMES = tomllib.loads(Path(__file__).with_name("column_names.toml").read_text("utf-8"))
_LONGEST_NAME = 60
_is_number = re.compile(r"#?\d[\d.,]*%?").fullmatch


def _bare(name: str) -> str:
    """Without case, digits or punctuation, so that "Word_1:" is "word"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_NAME].replace("(s)", ""))
    return " ".join(re.sub(r'[\d_.:#°№()/*"-]', " ", spaced.replace("İ", "i").casefold()).split())


def _by_name(part: str) -> dict[str, str]:
    return {_bare(name): key for key, names in _NAMES[part].items() for name in names.split(",")}


_KINDS, _LANGUAGES = _by_name("kinds"), _by_name("languages")


def kind_of(name: str) -> str | None:
    """A kind of column_names.toml, or None for what is no column's name."""
    bare = _bare(name)
    if not bare:
        return None if re.search(r"\d", name) else "label"
    if bare in _KINDS:
        return _KINDS[bare]
    # "Spanish word" and "Key term" are the words, and "Word type" is not.
    parts = [_KINDS.get(part) for part in bare.split() if part not in _LANGUAGES]
    kinds = set(filter(None, parts))
    if None in parts and (len(parts) > 3 or not kinds & {"word", "gloss"}):
        return None
    return kinds.pop() if len(kinds) == 1 else "other"


def names_the_words(name: str) -> bool:
    return _KINDS.get(_bare(name)) in ("word", "name")


def language_of(name: str) -> str | None:
    """Of a name such as "fr", "fr-CA", "French (easy)" or "words_fr"."""
    parts = (part for part in _bare(name).split() if _KINDS.get(part) != "word")
    code = name if re.fullmatch("(?!id)[a-z]{2}", name) else None
    return _LANGUAGES.get(next(parts, ""), code)


def names_columns(cells: Row, below: list[Row]) -> bool:
    """Whether a row of several cells is a header."""
    kinds = [kind_of(cell) for cell in cells]
    known = len(kinds) - kinds.count(None)
    if {"word", "name", "gloss"} & set(kinds) and known * 5 >= len(cells) * 2:
        return True
    if known > 1 and known * 3 >= len(cells) * 2:
        return True
    rows = [row for row in below if len(row) == len(cells)]
    numeric = (all(map(_is_number, column)) for column in zip(*rows, strict=True))
    return len(rows) > 2 and any(numeric) and not any(map(_is_number, cells))


def word_columns(header: Sequence[str], columns: list[list[str]]) -> list[int]:
    """Those named for the words, or else the first that does not merely count or sort them."""
    filled = [i for i, cells in enumerate(columns) if cells]
    kinds = {i: kind_of(header[i]) for i in filled}
    named = [i for kind in ("word", "name") for i in filled if kinds[i] == kind]
    texts = [i for i in filled if not all(map(_is_number, columns[i]))] or filled
    rest = [i for i in texts if kinds[i] not in ("label", "gloss")] or texts
    if not named and sum(kinds[i] == "topic" for i in rest) * 2 >= len(rest):
        return rest
    # "Word 1" and "Word 2" are one list in two columns.
    return [i for i in filled if _bare(header[i]) == _bare(header[(named or rest)[0]])]


def without_glosses(columns: list[list[str]]) -> list[int]:
    """With no header, every column holds words, unless one of them explains the first."""
    lengths = {i: median(c.count(" ") for c in cells) for i, cells in enumerate(columns) if cells}
    texts = [i for i in lengths if lengths[i] < 3 and any(map(str.isalpha, columns[i][0]))]
    short = [i for i in lengths if lengths[i] < 3 or all(lengths[text] > 1 for text in texts)]
    if len(short) < len(lengths):  # and perhaps in two pairs of columns, side by side
        return texts if len(texts) * 2 == len(lengths) else texts[:1]
    if len(short) != 2 or short != texts or len(columns[short[0]]) < 3:
        return short
    left, right = ({_style(cell) for cell in columns[i]} for i in short)
    return short[:1] if left.isdisjoint(right) or not all(map(str.isalpha, right - left)) else short


def meaning_column(header: Sequence[str], columns: list[list[str]], words: int) -> int:
    """Counting from 1. Of those named for meanings the most varied, or else the next with text."""
    texts = [i for i, cells in enumerate(columns) if i != words and not all(map(_is_number, cells))]
    named = [i for i in texts if kind_of(header[i]) == "gloss"]
    others = (i for i in texts if i > words and not (header[i] and kind_of(header[i]) == "label"))
    return max(named, key=lambda i: len(set(columns[i])), default=next(others, -1)) + 1


def _style(cell: str) -> str:
    """Its script, unless it has the punctuation of an explanation."""
    sign = re.search(r"[;(]| / |, (?=[a-z])", cell)
    return sign[0] if sign else unicodedata.name(cell[0], "x")[:3]

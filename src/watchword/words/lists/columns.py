"""What a table's columns are called, and which of them hold the words."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from watchword.words.forms import is_everyday

from . import MAX_COLUMNS, Row

NAMES = tomllib.loads(Path(__file__).with_name("column_names.toml").read_text("utf-8"))
_LONGEST_NAME = 60
_SAMPLE = 40  # cells, which are enough to tell what a column is like
BESIDE_WORDS = {"label", "gloss", "aside"}
_is_number = re.compile(r"#?\d[\d.,]*%?").fullmatch


def _bare(name: str) -> str:
    """Without case, digits or punctuation, so that "Word_1:" is "word"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_NAME].replace("(s)", ""))
    return " ".join(re.sub(r'[\d_.:#%°№()/*"-]', " ", spaced.replace("İ", "i").casefold()).split())


def _by_name(part: str) -> dict[str, str]:
    return {_bare(name): key for key, names in NAMES[part].items() for name in names.split(",")}


_KINDS, _LANGUAGES = _by_name("kinds"), _by_name("languages")


def kind_of(name: str) -> str | None:
    """A kind of column_names.toml, or None for what is no column's name."""
    bare = _bare(name)
    if not bare or bare in _KINDS:
        return _KINDS.get(bare, None if re.search(r"\d", name) else "label")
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
    return None if name[2:3] == " " else _LANGUAGES.get(next(parts, ""), code)  # "la casa"


def names_columns(cells: Row, below: list[Row]) -> bool:
    """Whether a row of several cells is a header."""
    kinds = [kind_of(cell) for cell in cells]
    known = len(kinds) - kinds.count(None)
    by_language = any(len(cell) > 3 and _bare(cell) in _LANGUAGES for cell in cells)
    is_telling = by_language or {"word", "name", "gloss", "aside"} & set(kinds)
    if known >= (len(cells) * 2 / 5 if is_telling else max(2, len(cells) * 2 / 3)):
        return True
    rows = [row for row in below if len(row) == len(cells)]
    numeric = (all(map(_is_number, column)) for column in zip(*rows, strict=True))
    return len(rows) > 2 and any(numeric) and not any(map(_is_number, cells))


def word_columns(header: Sequence[str], columns: list[list[str]]) -> list[int]:
    """Those named for the words, or else the first that does not merely count or sort them."""
    kinds = {i: kind_of(header[i]) for i in _texts(columns)}
    named = [i for i, name in enumerate(header) if _KINDS.get(_bare(name)) == "word" and columns[i]]
    named += [i for kind in ("word", "name") for i in kinds if kinds[i] == kind]
    rest = [i for i in kinds if kinds[i] not in BESIDE_WORDS] or list(kinds)
    if not named and sum(kinds[i] == "topic" for i in rest) * 2 >= len(rest):
        return rest
    # "Word 1" and "Word 2" are one list in two columns.
    return [i for i in {*named, *kinds} if _bare(header[i]) == _bare(header[(named or rest)[0]])]


def unnamed_columns(columns: list[list[str]], language: str) -> list[int]:
    """Those with the words. A grid's columns are alike, and a table's explain the first."""
    texts = _texts(columns)
    lengths = {i: median(cell.count(" ") for cell in columns[i]) for i in texts}
    alike = [i for i in texts if lengths[i] < 3] if min(lengths.values(), default=0) < 2 else texts
    is_plain = {i for i, it in enumerate(columns) if it and not _is_number(it[0])} <= set(alike)
    if 1 < len(alike) <= MAX_COLUMNS and (size := min(_SAMPLE, len(columns[alike[1]]))) >= 3:
        styles = {i: Counter(_style(cell, language) for cell in columns[i][:size]) for i in alike}
        alike = [i for i in alike if (styles[i] - styles[alike[0]]).total() < max(3, size / 2)]
    if len(alike) * 2 > len(texts) and is_plain:
        return texts
    return alike if len(alike) * 2 == len(texts) else alike[:1]  # pairs may stand side by side


def meaning_column(header: Sequence[str], columns: list[list[str]], words: int) -> int:
    """Counting from 1: that named for meanings or for a language, or else the next with text."""
    kinds = {i: it and kind_of(it) for i, it in enumerate(header) if i != words and columns[i]}
    named = [i for i in kinds if kinds[i] == "gloss"]
    named += [i for i in kinds if _bare(header[i]) in _LANGUAGES]
    texts = (i for i in kinds if not all(map(_is_number, columns[i])))
    after = [i for i in texts if i > words and kinds[i] != "label"]
    varied = (i for i in _texts(columns) if i in after and kinds[i] != "aside")
    return [*named, *varied, *after, -1][0] + 1


def _texts(columns: list[list[str]]) -> list[int]:
    """Those that are more than a number or a category for each row, if there are any such."""
    filled = [i for i, cells in enumerate(columns) if cells]
    full = max([2, *(len(cells) / 2 for cells in columns)])
    texts = [i for i in filled if len(columns[i]) < full or not all(map(_is_number, columns[i]))]
    varied = [i for i in texts if len(columns[i]) < max(full, 3 * len(set(columns[i])))]
    return varied or texts or filled


def _style(cell: str, language: str) -> tuple[str, object]:
    """Its script and its language, unless it has the punctuation of an explanation."""
    script = unicodedata.name(max(cell, key=lambda c: (c.isalpha(), c)), "")[:3]
    known = next((code for code in ("en", language) if is_everyday(cell, code)), None)
    return script, bool(re.search(r"[;(\[]|^/| / |, [a-z]", cell)) or known

"""What a table's columns are called, and which of them hold the words."""

import re
import tomllib
from pathlib import Path
from statistics import median

from .result import Row

_NAMES = tomllib.loads(Path(__file__).with_name("column_names.toml").read_text("utf-8"))
_LONGEST_NAME = 60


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
    # "Spanish word" is the words, and "Word type" is not.
    kinds = [_KINDS.get(part) for part in bare.split() if part not in _LANGUAGES]
    if None in kinds:
        return None
    return kinds[0] if len(kinds) == 1 else "other"


def names_the_words(name: str) -> bool:
    return _KINDS.get(_bare(name)) in ("word", "name")


def language_of(name: str) -> str | None:
    """Of a name such as "fr", "fr-CA", "French" or "words_fr"."""
    parts = [part for part in _bare(name).split() if _KINDS.get(part) != "word"]
    return (
        _LANGUAGES.get(parts[0]) if len(parts) == 1 or (name[2:3] in ("-", "_") and parts) else None
    )


def names_columns(cells: Row, below: list[Row]) -> bool:
    """Whether a row of several cells is a header."""
    kinds = [kind_of(cell) for cell in cells]
    known = len(kinds) - kinds.count(None)
    if known * 2 >= len(cells) and {"word", "name", "gloss"} & set(kinds):
        return True
    if known > 1 and known * 3 >= len(cells) * 2:
        return True
    rows = [row for row in below if len(row) == len(cells)]
    numeric = (all(map(_is_number, column)) for column in zip(*rows, strict=True))
    return len(rows) > 2 and any(numeric) and not any(map(_is_number, cells))


def word_columns(header: Row, columns: list[list[str]]) -> list[int]:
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


def without_sentences(columns: list[list[str]]) -> list[int]:
    """With no header, every column holds words, unless it holds sentences beside them."""
    lengths = {i: median(len(c.split()) for c in cells) for i, cells in enumerate(columns) if cells}
    has_words = any(n <= 2 and not _is_number(columns[i][0]) for i, n in lengths.items())
    return [i for i, length in lengths.items() if length < 4 or not has_words]


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"#?\d[\d.,]*%?", cell))

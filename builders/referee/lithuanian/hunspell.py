"""Reads the Lithuanian Hunspell dictionary: its headwords, and the endings that they take."""

import os
from collections.abc import Iterator
from pathlib import Path

from watchword.words.forms.dictionary import Ending

FOLDER = Path(os.environ.get("DICPATH", "/usr/share/hunspell"))


def headwords() -> Iterator[tuple[str, str]]:
    """Each headword as written, with its flags. The small letters among them are prefixes."""
    for line in _lines("lt_LT.dic")[1:]:
        word, _, flags = line.partition("/")
        if word.isalpha():
            yield word, flags


def endings() -> Iterator[Ending]:
    for fields in map(str.split, _lines("lt_LT.aff")):
        if len(fields) >= 5 and fields[0] == "SFX":
            paradigm, old, new, pattern = fields[1:5]
            yield Ending(paradigm, old.strip("0"), new.strip("0"), pattern)


def _lines(name: str) -> list[str]:
    return (FOLDER / name).read_text(encoding="iso8859-13").splitlines()

"""Wiktionary's translations and definitions, from the dictionaries that WikDict makes of it."""

import gzip
import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(os.environ.get("DICTD", "/usr/share/dictd"))
# Debian's dict-freedict-* packages. These are CC BY-SA, but many others are GPL.
PAIRS = (Path(__file__).parent / "dictionaries.txt").read_text(encoding="utf-8").split()

_LICENCE = "Creative Commons Attribution-ShareAlike 3.0"
_HEADWORD = re.compile(r"^([^/<\n]+?)(?: //?[^/\n]+//?)*(?: <(\w+)[^>\n]*>|(?<=/))$", re.MULTILINE)
_MARKUP = re.compile(
    r"(?<=[а-яё])\u0301|\[\[(?:[^]|\n]*\|)?|\]\]"
)  # Russian stress, and wiki links
_NUMBER = re.compile(r"^\d+\. | \d+\.$")


class Sense(NamedTuple):
    word: str
    place: int  # among the word's senses
    translations: list[str]
    definition: str  # in the word's own language


@cache
def senses(pair: str) -> list[Sense]:
    """Of a dictionary such as "deu-fra", in lower case."""
    text = gzip.decompress((FOLDER / f"freedict-{pair}.dict.dz").read_bytes()).decode()
    if _LICENCE not in text[:5000] or "WikDict" not in text[:5000]:
        raise ValueError(f"{pair} is not WikDict's, so what is made from it may not be shipped.")
    _, *fields = _HEADWORD.split(_MARKUP.sub("", text.lower()))
    entries = zip(fields[::3], fields[2::3], strict=True)
    return [sense for word, body in entries for sense in _senses(word, body)]


def _senses(word: str, body: str) -> Iterator[Sense]:
    for place, sense in enumerate(re.split(r"\n(?=\d+\. )", body.strip())):
        translations, _, definitions = sense.partition("\n")
        names = _NUMBER.sub("", translations).split(", ")
        yield Sense(word, place, names, definitions.partition("\n")[0])


def definitions(language: str) -> dict[str, str]:
    """Of each word's first sense, in the language itself."""
    found: dict[str, str] = {}
    for pair in PAIRS:
        if pair.startswith(language):
            for sense in senses(pair):
                if sense.definition and not sense.place:
                    found.setdefault(sense.word, sense.definition)
    return found

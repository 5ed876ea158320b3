"""Reads Princeton WordNet's database files: senses, and the links between them."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Pointer(NamedTuple):
    symbol: str  # WordNet's, for the relation
    sense: str
    # The places of the two words that it joins, from 1. Both are 0 if it joins the whole senses.
    source: int
    target: int


@dataclass(frozen=True)
class Sense:
    part: str
    words: tuple[str, ...]  # with their capitals
    pointers: tuple[Pointer, ...]
    gloss: str

    @property
    def links(self) -> list[tuple[str, str]]:
        """Each relation's symbol, and the other sense."""
        return [(pointer.symbol, pointer.sense) for pointer in self.pointers]


@cache
def senses() -> dict[str, Sense]:
    """Every sense by its id, which starts with its part of speech."""
    found = {}
    for part, name in PARTS_OF_SPEECH.items():
        for row in _rows(f"data.{name}"):
            head, _, gloss = row.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in fields[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [_pointer(*fields[at : at + 4]) for at in starts]
            definition = gloss.partition('"')[0].strip("; :")
            found[part + fields[0]] = Sense(part, tuple(words), tuple(pointers), definition)
    return found


@cache
def index() -> dict[str, list[Sense]]:
    """Each word in lower case, with its senses: nouns first, and the commonest of a part first."""
    found: dict[str, list[Sense]] = defaultdict(list)
    for part, name in PARTS_OF_SPEECH.items():
        for row in _rows(f"index.{name}"):
            fields = row.split()
            ids = fields[-int(fields[2]) :]
            found[fields[0].replace("_", " ")] += [senses()[part + id_] for id_ in ids]
    return dict(found)


def main_senses(word: str) -> list[Sense]:
    """The senses that a player might think of."""
    limits = {"n": 8, "v": 3, "a": 3, "r": 1}
    own = index().get(word, [])
    return [s for part, n in limits.items() for s in [s for s in own if s.part == part][:n]]


def irregular() -> dict[str, set[str]]:
    """From "mice" to "mouse"."""
    found: dict[str, set[str]] = defaultdict(set)
    for name in PARTS_OF_SPEECH.values():
        for form, *bases in map(str.split, _rows(f"{name}.exc")):
            found[form].update(base for base in bases if base != form)
    return dict(found)


def _pointer(symbol: str, offset: str, part: str, places: str) -> Pointer:
    sense = part.replace("s", "a") + offset
    return Pointer(symbol, sense, int(places[:2], 16), int(places[2:], 16))


def _rows(name: str) -> Iterator[str]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))

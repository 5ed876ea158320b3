"""Reads Princeton WordNet's database files: senses, and the links between them."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    part: str
    words: tuple[str, ...]
    links: tuple[tuple[str, str], ...]  # WordNet's symbol for the relation, and the other sense
    gloss: str


def _rows(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


@cache
def senses():
    """Every sense, by its id."""
    found = {}
    for part, name in PARTS_OF_SPEECH.items():
        for row in _rows(f"data.{name}"):
            head, _, gloss = row.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in fields[4:end:2]]
            links = [
                (fields[at], fields[at + 2].replace("s", "a") + fields[at + 1])
                for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            ]
            definition = gloss.partition('"')[0].strip("; :")
            found[part + fields[0]] = Sense(part, tuple(words), tuple(links), definition)
    return found


@cache
def index():
    """Each word in lower case, with its senses: nouns first, and the commonest of a part first."""
    found = defaultdict(list)
    for part, name in PARTS_OF_SPEECH.items():
        for row in _rows(f"index.{name}"):
            fields = row.split()
            ids = fields[-int(fields[2]) :]
            found[fields[0].replace("_", " ")] += [senses()[part + id_] for id_ in ids]
    return dict(found)


def main_senses(word):
    """The senses that a player might think of."""
    limits = {"n": 8, "v": 3, "a": 3, "r": 1}
    own = index().get(word, [])
    return [s for part, n in limits.items() for s in [s for s in own if s.part == part][:n]]

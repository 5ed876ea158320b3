"""The drawings that cards are made of, and which of them may share a card."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

# How a second thing can be placed by the first, and the sort of thing that does not suit that.
LAYOUTS = {
    "on": {"stick", "head", "ground"},
    "in": {"low", "ground"},
    "within": {"ground"},
    "behind": {"ground"},
    "held": {"alive", "gory", "ground", "building"},
    "under": {"alive", "gory", "ground"},
}

# Cruel or rude together, however they are placed.
_CLASHES = [
    ({"alive", "body"}, {"sharp", "blunt", "hot", "meat", "cooks", "dirt", "gory"}),
    ({"person"}, {"mock", "ape"}),
    ({"food"}, {"dirt", "gory"}),
    ({"building", "vehicle"}, {"hot"}),
    ({"building"}, {"aircraft", "sharp"}),
]

# Every other tag keeps apart the things that share it: they are related, or of one colour.
_TRAITS = {"alive", "heavy", "head", "stick", "low", "ground", "face"}


@dataclass(frozen=True, eq=False)
class Drawing:
    id: str
    tags: frozenset[str]
    layouts: frozenset[str]  # in which it can be the first thing

    def goes_with(self, other: "Drawing") -> bool:
        if self is other or self.tags & other.tags - _TRAITS:
            return False
        return not any(
            ours & these and theirs & those
            for these, those in _CLASHES
            for ours, theirs in ((self.tags, other.tags), (other.tags, self.tags))
        )

    def takes(self, other: "Drawing", layout: str) -> bool:
        crushed = layout == "on" and "alive" in self.tags and "heavy" in other.tags
        return layout in self.layouts and not other.tags & LAYOUTS[layout] and not crushed


@cache
def drawings() -> dict[str, Drawing]:
    found = {}
    section: list[str] = []
    for line in (files(__package__) / "drawings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            section = line.strip("[]").split()
        elif line and not line.startswith("#"):
            name, *rest = line.split()
            words = frozenset(word.partition("=")[0] for word in section + rest)
            found[name] = Drawing(name, words.difference(LAYOUTS), words.intersection(LAYOUTS))
    return found

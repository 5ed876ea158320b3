"""A word in the referee's data, and its links to the words that it is made from."""

from enum import IntEnum, StrEnum
from typing import NamedTuple, Self

from watchword.words.spelling import unaccented


class Kind(StrEnum):
    WORD = ""
    RARE = "r"  # in a dictionary, but not what a player would mean by these letters
    NAME = "n"
    ABBREVIATION = "a"
    FOREIGN = "f"


class Step(IntEnum):
    """How far a link leads. The steps between two words add up to their distance."""

    SAME = 0  # an inflection, or another spelling
    PLAIN = 1  # a derivation or a compound that anyone would see
    FAR = 3  # certain, but only as the whole way: "saw" is a form of "see", "sawdust" is not
    LOOSE = 4  # likely, or true but no longer felt


CERTAIN = 3  # words up to this distance apart are surely related
POSSIBLE = 6  # and up to this one, perhaps: one loose link, but never two


class Link(NamedTuple):
    base: str
    step: int
    part: bool = False  # whether the base is one part of a compound


class Entry(NamedTuple):
    spelling: str
    kind: Kind = Kind.WORD
    paradigms: str = ""  # a letter for each set of endings that the word takes
    links: tuple[Link, ...] = ()

    @property
    def is_settled(self) -> bool:
        """A link to itself says that it has no other bases, whatever it looks like."""
        return Link(self.spelling, Step.SAME) in self.links

    @classmethod
    def parse(cls, key: str, fields: list[str]) -> Self:
        spelling, kind, paradigms, links = fields
        parsed = (Link(link[2:], int(link[1]), link[0] == "+") for link in links.split())
        return cls(spelling or key, Kind(kind), paradigms, tuple(parsed))

    def line(self) -> str:
        """The entry as a line of the dictionary, filed under its spelling without diacritics."""
        key = unaccented(self.spelling)
        links = " ".join(f"{'+' if part else '<'}{step:d}{base}" for base, step, part in self.links)
        spelling = "" if key == self.spelling else self.spelling
        return "\t".join((key, spelling, self.kind, self.paradigms, links))

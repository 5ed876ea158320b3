"""The languages whose words are known. Each is a folder here, named by its ISO 639-1 code."""

import gzip
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

from watchword.words import spelling

# How far the referee looks: each takes in the ones before it.
Depth = Literal["spellings", "inflections", "derivations", "compounds"]

_FOLDER = files(__name__)
_DESCRIPTION = "language.toml"
DICTIONARY = "words.tsv.gz"
HOMOGRAPHS = "homographs.txt"
_OTHER_CODES = {"nb": "no", "nn": "no"}  # Norwegian's two written standards


@dataclass(frozen=True, eq=False)
class Language:
    """What a `language.toml` says. A list of words or affixes is one string, with spaces."""

    code: str
    depth: Depth
    scripts: str = "LATIN"
    # Letters to read as others: one for one if both sides are as long, or else each as the whole.
    letters: dict[str, str] = field(default_factory=dict)
    # Patterns and their replacements, for a word that is unknown as typed: "Muehle".
    respellings: dict[str, str] = field(default_factory=dict)
    # Marks that may be left out, or else written as a letter, like Hebrew's vowel points.
    vowel_marks: dict[str, str] = field(default_factory=dict)
    tonal: bool = False  # whether other diacritics always make another word
    # Patterns of what is one word despite a space or a hyphen, and of what may be.
    one_word: str = ""
    perhaps_one_word: str = ""
    fillers: str = ""  # the small words of a phrase, which are no part of its meaning
    articles: str = ""  # those that are joined to their word: "l'eau"
    lists_phrases: bool = False  # whether the dictionary has the compounds written with a space
    lists_readings: bool = False  # whether it has every word that a form can be a form of
    unlikely_paradigms: str = ""  # of two readings of a word, the one without these wins

    # Patterns in a noun, and what replaces each in its plural and then its cases. Such a clue
    # is illegal, so they must be exact, and leave the uncertain to the dictionary.
    declensions: dict[str, str] = field(default_factory=dict)
    declensions_suffice: bool = False  # whether they are surer than the dictionary's forms
    homographs: str = ""  # forms that are mostly another word, besides those in homographs.txt

    endings: str = ""  # what a dictionary form loses before another ending or a suffix
    # Regular endings. Each list is a row of slots, of which any may stay empty.
    inflections: list[list[str]] = field(default_factory=list)
    clear_suffixes: str = ""  # those that are seldom there by chance
    suffixes: str = ""
    clear_prefixes: str = ""
    prefixes: str = ""
    # Patterns and their replacements, which undo what a suffix does to a stem. No diacritics.
    alternations: list[list[str]] = field(default_factory=list)
    joints: str = ""  # what may stand between the parts of a compound
    compounds_freely: bool = False  # whether any two words make a third, as in German

    @property
    def lists_words(self) -> bool:
        """Whether its dictionary is full enough for a word that is not in it to be doubtful."""
        return self.depth not in ("spellings", "inflections")

    def split(self, text: str) -> list[str]:
        """The words of a text, as this language compares them."""
        return spelling.split(text, self._letters)

    def is_one_word(self, words: list[str]) -> bool:
        return len(words) == 1 or re.fullmatch(self.one_word, " ".join(words)) is not None

    def writes(self, word: str) -> bool:
        return spelling.is_written_in(word, tuple(self.scripts.split()))

    def lines(self) -> bytes:
        """The lines of its dictionary. A language that is known only by its letters has none."""
        path = _FOLDER / self.code / DICTIONARY
        return gzip.decompress(path.read_bytes()) if path.is_file() else b""

    def all_homographs(self) -> frozenset[str]:
        path = _FOLDER / self.code / HOMOGRAPHS
        counted = path.read_text(encoding="utf-8").split() if path.is_file() else []
        return frozenset([*counted, *self.split(self.homographs)])

    @cached_property
    def _letters(self) -> dict[int, str]:
        return {
            ord(letter): read[place] if len(read) == len(written) else read
            for written, read in self.letters.items()
            for place, letter in enumerate(written)
        }


@cache
def _codes() -> tuple[str, ...]:
    folders = (folder for folder in _FOLDER.iterdir() if folder.is_dir())
    return tuple(sorted(folder.name for folder in folders if (folder / _DESCRIPTION).is_file()))


def every() -> list[Language]:
    return list(map(_read, _codes()))


def find(tag: str) -> Language | None:
    """The language of a code, or of a tag such as pt-BR."""
    code = tag.lower().replace("_", "-").partition("-")[0]
    code = _OTHER_CODES.get(code, code)
    return _read(code) if code in _codes() else None


@cache
def _read(code: str) -> Language:
    text = (_FOLDER / code / _DESCRIPTION).read_text(encoding="utf-8")
    return Language(code, **tomllib.loads(text))

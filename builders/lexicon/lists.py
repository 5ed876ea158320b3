"""The word lists that a lexicon starts from: our packs, and the model-written files."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import log
from pathlib import Path

from builders import SOURCES
from watchword.words.packs import load_packs


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip().lower())


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [_lower(line) for line in lines if line.strip() and not line.startswith("#")]


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


def _lists(paths: Iterable[Path]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for path in sorted(paths):
        for line in _lines(path):
            head, _, rest = line.partition(":")
            found[head] = list(dict.fromkeys(found.get(head, []) + _words(rest)))
    return found


@cache
def associations(language: str) -> dict[str, list[str]]:
    """Each headword's associations, strongest first."""
    return _lists((SOURCES / language / "associations").glob("*.txt"))


@cache
def names() -> dict[str, list[str]]:
    """What well-known names call up, in English."""
    found: dict[str, list[str]] = {}
    for head, words in _starred_names().items():
        name = _name(head)
        found[name] = list(dict.fromkeys(found.get(name, []) + words))
    return found


def famous() -> set[str]:
    """The names that may be given as clues."""
    return {_name(head) for head in _starred_names() if head.startswith("*")}


@cache
def _starred_names() -> dict[str, list[str]]:
    return _lists((SOURCES / "en" / "names").glob("*.txt"))


def _name(head: str) -> str:
    return head.removeprefix("*").replace("_", " ").strip()


@cache
def categories() -> dict[str, list[str]]:
    """The English words for the members of each, in whichever of their senses."""
    return {_name(head): words for head, words in _lists([SOURCES / "en/categories.txt"]).items()}


@cache
def drawings() -> dict[str, list[str]]:
    """The English for what each shows. A word after a minus names a sense that it lacks."""
    return _lists([SOURCES / "en/drawings.txt"])


@cache
def glossary(language: str) -> dict[str, list[str]]:
    """The English for words. One that begins with a minus names a sense that the word lacks."""
    entries = map(_words, _lines(SOURCES / language / "glossary.txt"))
    return {word: meanings for word, *meanings in entries}


def pack_words(language: str) -> set[str]:
    packs = [pack for pack in load_packs().values() if pack.language == language]
    return {_lower(word) for pack in packs for word in pack.words}


def our_words(language: str) -> set[str]:
    lists = associations(language)
    return pack_words(language).union(lists, *lists.values())


@cache
def never(language: str) -> re.Pattern[str]:
    """The words that a spymaster must not say."""
    lines = _lines(SOURCES / language / "never.txt")
    return re.compile("|".join(word.replace("*", ".*") for line in lines for word in line.split()))


def mentions(language: str, forms: Mapping[str, str]) -> Counter[str]:
    """How many association lists each word is in. A list of its own counts as three."""
    lists = associations(language)
    counts = Counter(forms.get(word, word) for words in lists.values() for word in words)
    counts.update(dict.fromkeys(lists, 3))
    return counts


def familiarity(count: float, frequency: float) -> float:
    """How readily a word comes to mind, up to 1, from its mentions and its Zipf frequency."""
    return min(1, log(count) / log(25)) / 2 + min(1, (frequency - 2.5) / 1.5) / 2

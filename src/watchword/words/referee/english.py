"""How English words are built. The data's builder weighs what these functions propose."""

import re
from collections.abc import Iterator

from watchword.words.referee.dictionary import Dictionary
from watchword.words.referee.entry import Kind, Link, Step

FILLERS = frozenset({"a", "an", "and", "at", "de", "for", "in", "n", "of", "on", "the", "to"})
LISTS_PHRASES = True

INFLECTIONS = ("s", "es", "ed", "ing")
# Affixes that go on almost any word, so that a dictionary cannot list all that they make.
FREE_SUFFIXES = ("able", "er", "esque", "est", "ful", "ish", "less", "like", "ly", "ness", "y")
FREE_PREFIXES = ("anti", "mega", "mini", "non", "re", "semi", "super", "un")

_VOWELS = "aeiouy"
_DOUBLES_ITS_END = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def without(word: str, suffix: str) -> list[str]:
    """What the word may have been before this suffix changed its spelling."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return []
    bases = [stem[:-1] + "y"] if stem.endswith("i") else []
    if suffix[0] not in _VOWELS:
        return [stem, *bases]
    if stem[-1] == stem[-2] or stem.endswith("ck"):
        bases.append(stem[:-1])
    # "Staring" cannot come from "star", which would make "starring".
    if not _DOUBLES_ITS_END.fullmatch(stem) or suffix == "es":
        bases.append(stem)
    return [*bases, stem + "e"]


def halves(word: str) -> Iterator[tuple[str, str]]:
    for cut in range(3, len(word) - 2):
        yield word[:cut], word[cut:]


def forms(word: str, dictionary: Dictionary) -> Iterator[Link]:
    """What an unlisted word is a regular form of. To be one makes it a word of the language."""
    if word.endswith("'s") and _is_listed(word[:-2], dictionary):
        yield Link(word[:-2], Step.SAME)
    if word.endswith("s") and not word.endswith("ss") and _is_listed(word[:-1], dictionary):
        yield Link(word[:-1], Step.SAME)
    bases = [base for suffix in ("ed", "ing", *FREE_SUFFIXES) for base in without(word, suffix)]
    bases += [word.removeprefix(prefix) for prefix in FREE_PREFIXES if word.startswith(prefix)]
    for base in bases:
        if len(base) > 3 and _is_listed(base, dictionary):
            yield Link(base, Step.LOOSE)


def guesses(word: str, dictionary: Dictionary) -> Iterator[Link]:
    """What a word that is not of the language may be made from."""
    if word.endswith("'s"):
        yield Link(word[:-2], Step.SAME)
    for suffix in (*INFLECTIONS, *FREE_SUFFIXES, "an", "ian", "ic", "ism", "ist"):
        for base in without(word, suffix):
            if len(base) > 3:
                yield Link(base, Step.FAR if suffix == "s" else Step.LOOSE)
    for pair in halves(word):
        if all(_is_listed(half, dictionary, Kind.WORD) for half in pair):
            yield from (Link(half, Step.LOOSE, part=True) for half in pair)


def _is_listed(word: str, dictionary: Dictionary, kind: Kind | None = None) -> bool:
    entry = dictionary.entry(word)
    return entry is not None and entry.kind != Kind.FOREIGN and kind in (None, entry.kind)

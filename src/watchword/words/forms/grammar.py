"""Takes a word apart, in every way that its language's affixes allow.

The referee guesses with this at words that it does not know, and the data's builder weighs what it
proposes for those that it does. Stems and affixes are all without diacritics.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from watchword.words.languages import Language
from watchword.words.spelling import unaccented

SHORTEST_STEM = 2
SHORTEST_PART = 3


class Derivation(NamedTuple):
    base: str
    stem: str  # what the two words share
    affix: str
    clear: bool
    changed: bool  # whether the stem alternates


class Split(NamedTuple):
    """A compound's two halves, and the words that each may stand for."""

    first: str
    second: str
    modifiers: Sequence[str]
    heads: Sequence[str]


class Grammar:
    def __init__(self, language: Language) -> None:
        self.endings = ("", *_affixes(language.endings))
        self.compounds_freely = language.compounds_freely
        self._articles = language.articles.split()
        self._inflections = {
            "".join(filled)
            for slots in language.inflections
            for filled in product(*(("", *_affixes(slot)) for slot in slots))
        } - {""}
        self._suffixes = _by_clearness(language.suffixes, language.clear_suffixes)
        self._prefixes = _by_clearness(language.prefixes, language.clear_prefixes)
        self._alternations = [(re.compile(old), new) for old, new in language.alternations]
        self._declensions = [
            (re.compile(old), new.split()) for old, new in language.declensions.items()
        ]
        self._joints = ("", *_affixes(language.joints))

    def bare(self, word: str) -> str:
        """Without a joined article, or an ending after an apostrophe: "l'eau", "Ankara'da"."""
        for article in self._articles:
            if word.startswith(article) and len(word) >= len(article) + SHORTEST_STEM:
                return word.removeprefix(article)
        start, _, end = word.rpartition("'")
        return start if start and unaccented(end) in self._inflections else word

    def declined(self, noun: str) -> list[str]:
        """Its plural and then its cases, as far as its spelling tells them, with diacritics."""
        fitting = ((old, new) for old, new in self._declensions if old.search(noun))
        return [old.sub(ending, noun, count=1) for old, new in fitting for ending in new]

    def stems(self, word: str) -> list[str]:
        """A dictionary form as it is, and without each ending that it may have."""
        key = unaccented(word)
        stems = (key.removesuffix(ending) for ending in self.endings if key.endswith(ending))
        return [stem for stem in stems if len(stem) >= SHORTEST_STEM]

    def uninflected(self, word: str) -> Iterator[str]:
        """What is left without each regular ending."""
        key = unaccented(word)
        for cut in range(len(key) - 1, SHORTEST_STEM - 1, -1):
            if key[cut:] in self._inflections:
                yield key[:cut]

    def alternates(self, stem: str) -> list[str]:
        """The stem, and then what it may have been before up to two changes."""
        found = [stem]
        for _ in range(2):
            changed = (old.sub(new, one) for one in found for old, new in self._alternations)
            found = list(dict.fromkeys([*found, *changed]))
        return found

    def unsuffixed(self, word: str) -> Iterator[tuple[str, str]]:
        """Each stem and suffix that the word may consist of."""
        key = unaccented(word)
        for cut in range(SHORTEST_STEM, len(key)):
            if key[cut:] in self._suffixes:
                yield key[:cut], key[cut:]

    def unprefixed(self, word: str) -> Iterator[tuple[str, str]]:
        """Each prefix and rest that the word may consist of."""
        for cut in range(1, len(word) - SHORTEST_PART + 1):
            if (prefix := unaccented(word[:cut])) in self._prefixes:
                yield prefix, word[cut:]

    def derivations(
        self, word: str, with_stem: Callable[[str], Sequence[str]]
    ) -> Iterator[Derivation]:
        """The bases that a suffix may have been put on. `with_stem` finds a stem's words."""
        for stem, suffix in self.unsuffixed(word):
            for before in self.alternates(stem):
                for base in with_stem(before):
                    if base != word:
                        yield Derivation(base, stem, suffix, self._suffixes[suffix], before != stem)

    def splits(
        self,
        word: str,
        with_stem: Callable[[str], Sequence[str]],
        headwords: Callable[[str], Sequence[str]],
    ) -> Iterator[Split]:
        """The ways to read the word as a compound. `headwords` finds what a word is a form of."""
        for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
            if heads := headwords(word[cut:]):
                first = unaccented(word[:cut])
                stems = [first.removesuffix(j) for j in self._joints if first.endswith(j)]
                bases = [base for s in stems if len(s) >= SHORTEST_STEM for base in with_stem(s)]
                if modifiers := list(dict.fromkeys([*headwords(word[:cut]), *bases])):
                    yield Split(word[:cut], word[cut:], modifiers, heads)

    def is_affix(self, first: str, second: str) -> bool:
        """Whether one of these halves is likelier an affix than a word."""
        return unaccented(first) in self._prefixes or unaccented(second) in self._suffixes

    def is_regular(self, affix: str) -> bool:
        """Whether it is an inflection or a clear suffix."""
        return affix in self._inflections or self._suffixes.get(affix, False)

    def is_clear_prefix(self, prefix: str) -> bool:
        return self._prefixes[prefix]


def _affixes(listed: str) -> list[str]:
    return list(dict.fromkeys(unaccented(listed).split()))


def _by_clearness(others: str, clear: str) -> dict[str, bool]:
    return dict.fromkeys(_affixes(others), False) | dict.fromkeys(_affixes(clear), True)

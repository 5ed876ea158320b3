"""Links for a word that is not in the dictionary, from its affixes and halves."""

from collections.abc import Iterator
from functools import cache

from watchword.words.forms.dictionary import Dictionary
from watchword.words.forms.entry import Kind, Link, Step
from watchword.words.forms.grammar import SHORTEST_PART, Grammar

STEM_MARK = "*"  # keeps a bare stem apart from every word
_SURE_STEM = 4  # letters: a shorter stem is often there by chance


class Guesser:
    def __init__(self, grammar: Grammar, dictionary: Dictionary) -> None:
        self._grammar, self._dictionary = grammar, dictionary

    def guess(self, word: str) -> tuple[bool, list[Link]]:
        """Whether it is made so regularly that it is a word of the language, and from what."""
        with_stem = cache(self._with_stem)
        regular: list[Link] = []
        possible = list(self._stems(word))
        for link in self._inflected(word):
            likely = link.step == Step.PLAIN or link.base in self._headwords(link.base)
            (regular if likely else possible).append(link)
        derivations = [
            derivation
            for derivation in self._grammar.derivations(word, with_stem)
            if len(derivation.stem) >= SHORTEST_PART
        ]
        for base, _, suffix, clear, _ in derivations:
            sure = clear and len(suffix) >= _SURE_STEM and len({d.base for d in derivations}) == 1
            (regular if clear else possible).append(Link(base, Step.PLAIN if sure else Step.LOOSE))
        for prefix, rest in self._grammar.unprefixed(word):
            if self._grammar.is_clear_prefix(prefix):
                step = Step.PLAIN if len(rest) > _SURE_STEM else Step.LOOSE
                regular += (Link(base, step) for base in self._headwords(rest, Kind.RARE))
            possible += (Link(base, Step.LOOSE) for base in self._kin(rest))
        heads = self._headwords if self._grammar.compounds_freely else self._kin
        for split in self._grammar.splits(word, with_stem, heads):
            if min(len(split.first), len(split.second)) >= SHORTEST_PART:
                links = regular if self._grammar.compounds_freely else possible
                links += (Link(base, Step.LOOSE, True) for base in (*split.modifiers, *split.heads))
        if not regular:
            possible += self._lone_parts(word)
        return bool(regular), regular + possible

    def _inflected(self, word: str) -> Iterator[Link]:
        for stem in self._grammar.uninflected(word):
            for before in self._grammar.alternates(stem) if len(stem) >= SHORTEST_PART else ():
                for base in self._with_stem(before, Kind.RARE, Kind.NAME):
                    sure = len(stem) >= _SURE_STEM and word.startswith(base)
                    yield Link(base, Step.PLAIN if sure else Step.LOOSE)

    def _stems(self, word: str) -> Iterator[Link]:
        """Two unknown words meet at their stem."""
        for stem in {*self._grammar.stems(word), *self._grammar.uninflected(word)}:
            if len(stem) >= _SURE_STEM:
                yield Link(stem + STEM_MARK, Step.PLAIN)
        for stem, _ in self._grammar.unsuffixed(word):
            if len(stem) >= _SURE_STEM:
                yield Link(stem + STEM_MARK, Step.LOOSE)

    def _lone_parts(self, word: str) -> Iterator[Link]:
        """A long word beside something that is none, or is itself several."""
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            for half in (word[:cut], word[cut:]):
                for base in self._headwords(half) if len(half) >= _SURE_STEM else ():
                    if len(half) >= len(base):
                        yield Link(base, Step.LOOSE, part=True)

    def _with_stem(self, stem: str, *other_kinds: Kind) -> list[str]:
        return [
            entry.spelling
            for ending in self._grammar.endings
            for entry in self._dictionary.entries(stem + ending)
            if entry.kind in (Kind.WORD, *other_kinds)
        ]

    def _headwords(self, form: str, *other_kinds: Kind) -> list[str]:
        readings = self._dictionary.readings(form)
        return [entry.spelling for entry, _ in readings if entry.kind in (Kind.WORD, *other_kinds)]

    def _kin(self, form: str) -> list[str]:
        """Also the words with its stem, for the end of a compound may change its ending."""
        stems = [stem for stem in self._grammar.stems(form) if len(stem) >= SHORTEST_PART]
        return [*self._headwords(form), *(word for s in stems for word in self._with_stem(s))]

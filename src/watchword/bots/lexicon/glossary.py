"""A language other than English: a glossary into the English meanings, and links of its own."""

import gzip
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import takewhile
from math import sqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np

from watchword.bots.lexicon.lines import Lines
from watchword.bots.lexicon.meanings import Fact, Floats, Links, Meanings, Rows

FILE = "glossary.tsv.gz"
WHOLE = 20  # weights are written as so many parts of 1

_LEVELS = 60  # on each side of 0: few enough for a product of two vectors to be exact
_BORROWED = 0.6  # what an English link counts for, beside the language's own
_MOST_BORROWED = 48
_FIRM = 0.35  # the weight of a link that a speaker would not wonder at
_WELL_LINKED, _IN_COMMON = 8, 2  # so many firm links
_OTHER_SENSE = 0.1  # below this cosine, an English link is for a sense that the word lacks
_TRANSLATED = Fact.SHOWN  # and those before it: a tap is a dance only in English

Weights = dict[str, int]
_MEANINGS, _SHADES, _LINKS, _FAMILIARITY = range(1, 5)  # the fields of a line


class Entry(NamedTuple):
    """A line of the file."""

    word: str
    meanings: Weights  # English words
    shades: Weights  # English words that it lies near or, below 0, far from
    links: Weights  # words of its own language
    familiarity: int

    def line(self) -> str:
        weights = map(_write, (self.meanings, self.shades, self.links))
        return "\t".join((self.word, *weights, str(self.familiarity or "")))


class _Ties(NamedTuple):
    word: str
    meanings: set[str]
    links: set[str]


class Glossary:
    """It answers as `Meanings` does. The English words' rows follow its own.

    A word's vector is a sum of English ones, and it borrows the links of its meanings. Both are
    worked out when they are first needed.
    """

    def __init__(self, folder: Path, english: Meanings) -> None:
        self._english = english
        self.rows = Lines(gzip.decompress((folder / FILE).read_bytes()))
        # The words that may be clues come first.
        lasts = (self.rows.fields(row)[_FAMILIARITY] for row in range(len(self.rows)))
        self.familiarity: Floats = np.array(list(map(int, takewhile(bool, lasts)))) / WHOLE
        self._vector = lru_cache(maxsize=8192)(self._find_vector)

    def drawing(self, id_: str) -> int | None:
        row = self._english.drawing(id_)
        return None if row is None else len(self.rows) + row

    def in_english(self, row: int) -> list[str]:
        return list(self._weights(row, _MEANINGS))

    def sayable(self, row: int) -> int | None:
        if row >= len(self.rows):
            # The commonest clue that first of all means this English word.
            clues = np.flatnonzero(self._clues_meanings == row - len(self.rows))
            return next(map(int, clues), None)
        return row if row < len(self.familiarity) else None

    def is_same(self, link: int, word: int) -> bool:
        """A borrowed link counts as the word that it is the English for."""
        return link == word or self._first_meaning(link) == self._first_meaning(word) >= 0

    def vectors(self, words: Rows) -> tuple[Rows, Floats]:
        vectors, scales = self._english.vectors((words - len(self.rows)).clip(0))
        own = np.flatnonzero(words < len(self.rows))
        if len(own):
            found, scales[own] = zip(*map(self._vector, words[own].tolist()), strict=True)
            vectors[own] = np.frombuffer(b"".join(found), np.int8).reshape(len(own), -1)
        return vectors, scales

    def links(self, words: Rows) -> Links:
        linked, weights = zip(*map(self._links, words.tolist()), strict=True)
        counts = np.array([len(own) for own in linked])
        return np.concatenate(linked), np.concatenate(weights), counts.cumsum() - counts

    def facts(self, clues: Rows, words: Rows) -> Floats:
        return self._english.facts(self._meant(clues), self._meant(words), _TRANSLATED)

    def fact(self, clue: int, word: int) -> Fact | None:
        kind = self._english.fact(*self._meant(np.array([clue, word])).tolist())
        return kind if kind is not None and kind <= _TRANSLATED else None

    def remoteness(self, clues: Rows, words: Rows) -> Floats:
        """From 0 to 2: how far a pair may hold only in English, as "snail" and "mail" do.

        That shows where a word has many links of its own, and none of them leads to the clue. It
        is worst if English has one word for both, as "ring" is a sound and a jewel.
        """

        def remoteness(clue: _Ties, word: _Ties) -> float:
            linked = clue.word in word.links or word.word in clue.links
            if linked or len(word.links) < _WELL_LINKED:
                return 0
            apart = 1 - min(len(clue.links & word.links), _IN_COMMON) / _IN_COMMON
            return apart * (2 if clue.meanings & word.meanings else 1)

        rows, columns = (list(map(self._ties, own.tolist())) for own in (clues, words))
        found = np.array([[remoteness(clue, word) for word in columns] for clue in rows], float)
        # A drawing has links only in English, so those must lead to what the clue means.
        if (drawn := words >= len(self.rows)).any():
            meant = self._meant(clues), self._meant(words[drawn])
            found[:, drawn] = self._english.remoteness(*meant) > 0
        return found

    def _meant(self, words: Rows) -> Rows:
        """The English row of each word's first meaning, or -1."""
        meant: Rows = self._clues_meanings[words.clip(max=len(self.familiarity) - 1)]
        rest = words >= len(self.familiarity)
        meant[rest] = list(map(self._first_meaning, words[rest].tolist()))
        return meant

    def _first_meaning(self, row: int) -> int:
        if row >= len(self.rows):
            return row - len(self.rows)
        meant = self._english.row(next(iter(self.in_english(row)), ""))
        return -1 if meant is None else meant

    @cached_property
    def _clues_meanings(self) -> Rows:
        return np.array(list(map(self._first_meaning, range(len(self.familiarity)))))

    def _weights(self, row: int, field: int) -> Weights:
        pairs = (pair.split("=") for pair in self.rows.fields(row)[field].split(",") if pair)
        return {word: int(weight) for word, weight in pairs}

    # One cache for all languages, so that an idle one gives up its room. A glossary is never freed.
    @lru_cache(maxsize=1024)  # noqa: B019
    def _ties(self, row: int) -> _Ties:
        if row >= len(self.rows):  # a drawing
            return _Ties("", set(), set())
        links = self._weights(row, _LINKS)
        firm = {word for word, weight in links.items() if weight >= _FIRM * WHOLE}
        return _Ties(self.rows.word(row), set(self.in_english(row)), firm)

    def _find_vector(self, row: int) -> tuple[bytes, float]:
        near = self._weights(row, _SHADES) | self._weights(row, _MEANINGS)
        words, weights = _found(near, self._english.row)
        vectors, scales = self._english.vectors(words)
        total = (weights * scales * 1e5).astype(np.int64) @ vectors
        vector = np.rint(total * (_LEVELS / max(1, np.abs(total).max())))
        return vector.astype(np.int8).tobytes(), 1 / sqrt(max(1.0, float(vector @ vector)))

    @lru_cache(maxsize=2048)  # noqa: B019
    def _links(self, row: int) -> tuple[Rows, Floats]:
        if row >= len(self.rows):
            linked, weights, _ = self._english.links(np.array([row - len(self.rows)]))
            return linked + len(self.rows), weights
        listed = self._weights(row, _LINKS) | {self.rows.word(row): WHOLE}
        own, weights = _found(listed, self.rows.get)
        meanings, shares = _found(self._weights(row, _MEANINGS), self._english.row)
        if not len(meanings):
            return own, weights
        borrowed, theirs, starts = self._english.links(meanings)
        borrowed += len(self.rows)
        theirs = theirs * _BORROWED * np.repeat(shares, np.diff(starts, append=len(theirs)))
        vectors, scales = self.vectors(np.append(row, borrowed))
        cosines = (vectors[1:] @ vectors[0].astype(np.int64)) * scales[1:] * scales[0]
        theirs *= (cosines / _OTHER_SENSE).clip(0, 1)
        kept = np.argsort(-theirs, kind="stable")[:_MOST_BORROWED]
        return np.append(own, borrowed[kept]), np.append(weights, theirs[kept])


def _found(weights: Weights, find: Callable[[str], int | None]) -> tuple[Rows, Floats]:
    """English may have lost a word since the glossary was built."""
    known = {row: parts for word, parts in weights.items() if (row := find(word)) is not None}
    return np.array(list(known), int), np.array(list(known.values())) / WHOLE


def _write(weights: Weights) -> str:
    return ",".join(f"{word}={weight}" for word, weight in weights.items())

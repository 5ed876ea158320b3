"""A language other than English: a glossary into the English meanings, and links of its own."""

from array import array
from functools import lru_cache
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from watchword.bots.meanings import Floats, Meanings, Rows

FILE = "glossary.txt"
WHOLE = 20  # weights are written as so many parts of 1

_LEVELS = 60  # on each side of 0: few enough for a product of two vectors to be exact
_BORROWED = 0.6  # what an English link counts for, beside the language's own
_MOST_BORROWED = 48
_FIRM = 0.35  # the weight of a link that a speaker would not wonder at
_WELL_LINKED, _IN_COMMON = 8, 3  # so many firm links
_OTHER_SENSE = 0.1  # below this cosine, an English link is for a sense that the word lacks

Weights = dict[str, int]


class Entry(NamedTuple):
    """A line of the file, which is text so that a small change to it stays small."""

    word: str
    meanings: Weights  # English words
    shades: Weights  # English words that it lies near or, below 0, far from
    links: Weights  # words of its own language
    familiarity: int

    @classmethod
    def parse(cls, line: str) -> Self:
        word, meanings, shades, links, familiarity = line.rstrip("\r\n").split("\t")
        return cls(word, _parse(meanings), _parse(shades), _parse(links), int(familiarity or 0))

    def line(self) -> str:
        weights = map(_write, (self.meanings, self.shades, self.links))
        return "\t".join((self.word, *weights, str(self.familiarity or "")))


class Glossary:
    """It answers as `Meanings` does. The English words' rows follow its own.

    A word's vector is a sum of English ones, and it borrows the links of its meanings. Both are
    worked out when they are first needed.
    """

    def __init__(self, folder: Path, english: Meanings) -> None:
        self._english = english
        self._text = (folder / FILE).read_bytes()
        self._starts = array("I", [0])
        self.words: list[str] = []
        familiarity = []
        for line in BytesIO(self._text):
            self._starts.append(self._starts[-1] + len(line))
            self.words.append(line[: line.index(b"\t")].decode())
            # The words that may be clues come first.
            if last := line[line.rindex(b"\t") :].strip():
                familiarity.append(int(last) / WHOLE)
        self.familiarity: Floats = np.array(familiarity)
        self.rows = {word: row for row, word in enumerate(self.words)}
        self._vector = lru_cache(maxsize=8192)(self._find_vector)
        self._links = lru_cache(maxsize=1024)(self._find_links)
        self._firm_links = lru_cache(maxsize=1024)(self._find_firm_links)

    def in_english(self, row: int) -> list[str]:
        return list(self._entry(row).meanings)

    def vectors(self, words: Rows) -> tuple[Rows, Floats]:
        vectors, scales = self._english.vectors((words - len(self.words)).clip(0))
        own = np.flatnonzero(words < len(self.words))
        if len(own):
            found, scales[own] = zip(*map(self._vector, words[own].tolist()), strict=True)
            vectors[own] = np.frombuffer(b"".join(found), np.int8).reshape(len(own), -1)
        return vectors, scales

    def links(self, words: Rows) -> tuple[Rows, Floats, Rows]:
        linked, weights = zip(*map(self._links, words.tolist()), strict=True)
        counts = np.array([len(own) for own in linked])
        return np.concatenate(linked), np.concatenate(weights), counts.cumsum() - counts

    def foreignness(self, clues: Rows, words: Rows) -> Floats:
        """From 0 to 1: how far a pair may hold only in English, as "snail" and "mail" do.

        That shows where a word has many links of its own, and none of them leads to the clue.
        """

        def foreignness(clue: int, word: int) -> float:
            ours, theirs = self._firm_links(clue), self._firm_links(word)
            if clue in theirs or word in ours or len(theirs) < _WELL_LINKED:
                return 0
            return 1 - min(len(ours & theirs), _IN_COMMON) / (_IN_COMMON + 1)

        return np.array([[foreignness(c, w) for w in words.tolist()] for c in clues.tolist()])

    def _entry(self, row: int) -> Entry:
        return Entry.parse(self._text[self._starts[row] : self._starts[row + 1]].decode())

    def _find_firm_links(self, row: int) -> frozenset[int]:
        linked, weights = _found(self._entry(row).links, self.rows)
        return frozenset(linked[weights >= _FIRM].tolist())

    def _find_vector(self, row: int) -> tuple[bytes, float]:
        entry = self._entry(row)
        words, weights = _found(entry.shades | entry.meanings, self._english.rows)
        vectors, scales = self._english.vectors(words)
        total = (weights * scales * 1e5).astype(np.int64) @ vectors
        vector = np.rint(total * (_LEVELS / max(1, np.abs(total).max())))
        return vector.astype(np.int8).tobytes(), 1 / sqrt(max(1.0, float(vector @ vector)))

    def _find_links(self, row: int) -> tuple[Rows, Floats]:
        entry = self._entry(row)
        own, weights = _found(entry.links | {entry.word: WHOLE}, self.rows)
        meanings, shares = _found(entry.meanings, self._english.rows)
        if not len(meanings):
            return own, weights
        borrowed, theirs, starts = self._english.links(meanings)
        borrowed += len(self.words)
        theirs = theirs * _BORROWED * np.repeat(shares, np.diff(starts, append=len(theirs)))
        vectors, scales = self.vectors(np.append(row, borrowed))
        cosines = (vectors[1:] @ vectors[0].astype(np.int64)) * scales[1:] * scales[0]
        theirs *= (cosines / _OTHER_SENSE).clip(0, 1)
        kept = np.argsort(-theirs, kind="stable")[:_MOST_BORROWED]
        return np.append(own, borrowed[kept]), np.append(weights, theirs[kept])


def _found(weights: Weights, rows: dict[str, int]) -> tuple[Rows, Floats]:
    """English may have lost a word since the glossary was built."""
    known = [word for word in weights if word in rows]
    found = np.array([rows[word] for word in known], int)
    return found, np.array([weights[word] / WHOLE for word in known])


def _parse(text: str) -> Weights:
    pairs = (pair.split("=") for pair in text.split(",") if pair)
    return {word: int(weight) for word, weight in pairs}


def _write(weights: Weights) -> str:
    return ",".join(f"{word}={weight}" for word, weight in weights.items())

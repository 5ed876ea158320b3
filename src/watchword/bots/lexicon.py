"""How strongly one word calls up another. `scripts/build-lexicon` writes the files."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from watchword.bots.vocabulary import Vocabulary

Floats = NDArray[np.floating]

FOLDER = Path(__file__).parent / "data"
LINK_STEP = 0.05  # links are stored as multiples of this
_FULL_LIKENESS = 5.0
_ALIKE = 0.38  # past this cosine, more likeness tells little more
_LINKS_WITHOUT_LIST = 80  # at most
_STACK = 16  # BLAS multiplies this few rows in the calling thread

_loading = threading.Lock()


class Lexicon:
    """A strength is the logarithm of the odds that a person picks a word, given a clue.

    It is about 0 for words that have nothing to do with each other, and 7 for a close pair. It
    is the sum of two kinds of evidence. Likeness comes from the words' vectors. A link comes from
    associations, definitions and set phrases, and most pairs have none.
    """

    def __init__(self, folder: Path, language: str) -> None:
        lines = (folder / "words.txt").read_text(encoding="utf-8").splitlines()
        self.vocabulary = Vocabulary(lines, language)
        self._vectors, self._traits, self._links = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("vectors", "traits", "links")
        )
        familiarity = self._traits["familiarity"]
        # The words that may be clues come first.
        self.familiarity: Floats = familiarity[: np.count_nonzero(familiarity)]

    def strengths(self, clue: str, words: Sequence[str]) -> Floats:
        """One for each word. A misspelt clue is read as whatever suits the word best."""
        by_reading = [
            _together(np.add(*self._evidence(np.array(reading), words)).T)
            for reading in self.vocabulary.readings(clue)
        ]
        return np.max(by_reading, axis=0) if by_reading else np.zeros(len(words))

    def evidence_for_all_clues(self, words: Sequence[str]) -> tuple[Floats, Floats]:
        """Likeness and links, with a row for each possible clue and a column for each word."""
        return self._evidence(np.arange(len(self.familiarity)), words)

    def has_list(self, word: str) -> bool:
        """Whether it has an association list, so that the want of a link tells something."""
        counts = self._traits["link_count"][list(self.vocabulary.rows(word))]
        return bool((counts > _LINKS_WITHOUT_LIST).any())

    def _evidence(self, clues: NDArray[np.integer], words: Sequence[str]) -> tuple[Floats, Floats]:
        meanings = [self.vocabulary.rows(word) for word in words]
        rows = np.array([row for meaning in meanings for row in meaning], dtype=int)
        # In whole numbers the products are exact, and so the same on every machine.
        padded = np.resize(clues, (-(-len(clues) // _STACK), _STACK))
        stacks = self._vectors[padded].astype(np.float32) @ self._vectors[rows].T.astype(np.float32)
        parts = np.empty((2, len(clues), len(rows)), np.float32)
        parts[0] = stacks.reshape(padded.size, len(rows))[: len(clues)]
        parts[0] *= np.outer(self._traits["scale"][clues], self._traits["scale"][rows])
        parts[0] = _FULL_LIKENESS * np.tanh(parts[0] / _ALIKE)
        for column, row in enumerate(rows):
            parts[1, :, column] = self._links_of(row)[clues] * LINK_STEP

        evidence = np.zeros((2, len(clues), len(words)), np.float32)
        start = 0
        for column, meaning in enumerate(meanings):
            if meaning:
                evidence[..., column] = _together(parts[..., start : start + len(meaning)])
                start += len(meaning)
        return evidence[0], evidence[1]

    def _links_of(self, row: int) -> NDArray[np.uint8]:
        start = self._traits["first_link"][row]
        links = self._links[start : start + self._traits["link_count"][row]]
        spread = np.zeros(len(self._vectors), np.uint8)
        spread[links["clue"]] = links["strength"]
        return spread


def _together(parts: Floats) -> Floats:
    """A phrase calls up what any of its words does, and most of all what they all do."""
    together: Floats = (parts.max(axis=-1) + parts.mean(axis=-1)) / 2
    return together


def load(language: str) -> Lexicon:
    """The process's one lexicon for this language."""
    with _loading:
        return _load(language)


@cache
def _load(language: str) -> Lexicon:
    return Lexicon(FOLDER / language, language)

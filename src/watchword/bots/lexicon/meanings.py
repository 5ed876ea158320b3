"""The one lexicon of meanings, which is English. `builders/lexicon` writes its files."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from watchword.bots.languages import FOLDER

Floats = NDArray[np.floating]
Rows = NDArray[np.integer]

LINK_STEP = 0.02  # links' weights are stored as multiples of this


class Meanings:
    """Each word has a row, a vector and weighted links to other rows."""

    def __init__(self, folder: Path) -> None:
        self._vectors, self._traits, self._links = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("vectors", "traits", "links")
        )
        familiarity = self._traits["familiarity"]
        # The words that may be clues come first.
        self.familiarity: Floats = familiarity[: np.count_nonzero(familiarity)].astype(float)
        self.words: list[str] = []
        self.rows: dict[str, int] = {}  # of the words and of their other forms
        with (folder / "words.txt").open(encoding="utf-8") as lines:
            for row, line in enumerate(lines):
                forms = line.rstrip("\n").split("\t")
                self.words.append(forms[0])
                for form in forms:
                    self.rows[form] = row

    def word(self, row: int) -> str:
        return self.words[row]

    def in_english(self, row: int) -> list[str]:
        return [self.words[row]]

    def sayable(self, row: int) -> int | None:
        """The row of the clue that says this word."""
        return row if row < len(self.familiarity) else None

    def is_same(self, link: int, word: int) -> bool:
        return link == word

    def foreignness(self, clues: Rows, words: Rows) -> Floats:
        """Nothing here is borrowed from another language."""
        return np.zeros((len(clues), len(words)))

    def vectors(self, words: Rows) -> tuple[Rows, Floats]:
        """In small whole numbers, each with the scale that makes its length 1."""
        return self._vectors[words], self._traits["scale"][words]

    def links(self, words: Rows) -> tuple[Rows, Floats, Rows]:
        """All the words' links in one run, their weights, and where each word's begin.

        Every word has at least one, to itself.
        """
        traits = self._traits[words]
        counts = traits["link_count"].astype(int)
        starts = counts.cumsum() - counts
        links = self._links[
            np.repeat(traits["first_link"] - starts, counts) + np.arange(counts.sum())
        ]
        return links["word"].astype(int), links["weight"] * LINK_STEP, starts


@cache
def english() -> Meanings:
    return Meanings(FOLDER / "en")

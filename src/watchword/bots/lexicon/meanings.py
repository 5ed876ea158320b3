"""The one lexicon of meanings, which is English. `builders/lexicon` writes its files."""

from enum import IntEnum
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from watchword.bots.languages import FOLDER
from watchword.bots.lexicon.lines import Lines

Floats = NDArray[np.floating]
Rows = NDArray[np.integer]
# Some words' links in one run, their weights, and where each word's begin.
Links = tuple[Rows, Floats, Rows]

LINK_STEP = 0.02  # links' and facts' weights are stored as multiples of this
_REMOTE = 0.1  # on the scale of a glossary's remoteness
DRAWING = "/"  # begins the name of a drawing's row, which no typed word can reach


class Fact(IntEnum):
    """What is known for sure of a clue and a card. The first two hold in any language."""

    KNOWN_FOR = 0
    SHOWN = 1
    OF_A_KIND = 2
    CLUE_THEN_CARD = 3  # they make a phrase
    CARD_THEN_CLUE = 4


class Meanings:
    """Each word and each drawing has a row, a vector and weighted links to other rows."""

    def __init__(self, folder: Path) -> None:
        self._vectors, self._traits, self._links, self._facts = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))
            for name in ("vectors", "traits", "links", "facts")
        )
        self._cards_of_facts = self._facts["card"].astype(np.int32)  # in order
        familiarity = self._traits["familiarity"]
        # The words that may be clues come first.
        self.familiarity: Floats = familiarity[: np.count_nonzero(familiarity)].astype(float)
        # The drawings come last.
        words, *drawings = (folder / "words.txt").read_bytes().split(f"\n{DRAWING}".encode())
        self.rows = Lines(words, keys=None)  # of the words and of their other forms
        self.row = lru_cache(maxsize=8192)(self.rows.get)  # glossaries ask for the same few often
        self._drawings = {
            id_.decode().strip(): row for row, id_ in enumerate(drawings, self.rows.count)
        }

    @cached_property
    def words(self) -> list[str]:
        return list(map(self.rows.word, range(self.rows.count)))

    def drawing(self, id_: str) -> int | None:
        return self._drawings.get(id_)

    def in_english(self, row: int) -> list[str]:
        return [self.rows.word(row)]

    def sayable(self, row: int) -> int | None:
        """The row of the clue that says this word."""
        return row if row < len(self.familiarity) else None

    def is_same(self, link: int, word: int) -> bool:
        return link == word

    def remoteness(self, clues: Rows, words: Rows) -> Floats:
        """Above 0 for a pair that holds only by way of other words, with no link of its own."""
        return _REMOTE * ~(self._linked(clues, words) | self._linked(words, clues).T)

    def vectors(self, words: Rows) -> tuple[Rows, Floats]:
        """In small whole numbers, each with the scale that makes its length 1."""
        return self._vectors.take(words, axis=0), self._traits["scale"][words]

    def links(self, words: Rows) -> Links:
        """Every word has at least one, to itself."""
        traits = self._traits.take(words)
        counts = traits["link_count"].astype(int)
        starts = counts.cumsum() - counts
        links = self._links.take(_runs(traits["first_link"], counts))
        return links["word"].astype(int), links["weight"] * LINK_STEP, starts

    def facts(self, clues: Rows, words: Rows, last: Fact = Fact.CARD_THEN_CLUE) -> Floats:
        """The strength that each pair gains by a fact, of the kinds up to the `last`."""
        facts, columns = self._facts_of(words)
        distinct, rows = np.unique(clues, return_inverse=True)
        places = distinct.searchsorted(facts["clue"]).clip(max=len(distinct) - 1)
        hold = (distinct[places] == facts["clue"]) & (facts["kind"] <= last)
        gains = np.zeros((len(distinct), len(words)))
        gains[places[hold], columns[hold]] = facts["weight"][hold] * LINK_STEP
        return gains[rows]

    def fact(self, clue: int, word: int) -> Fact | None:
        facts, _ = self._facts_of(np.array([word]))
        return next(map(Fact, facts["kind"][facts["clue"] == clue]), None)

    def _linked(self, words: Rows, others: Rows) -> NDArray[np.bool_]:
        linked, _, starts = self.links(words)
        return np.asarray(np.logical_or.reduceat(linked[:, None] == others, starts))

    def _facts_of(self, words: Rows) -> tuple[NDArray[np.void], Rows]:
        """All the words' facts in one run, and which word each is of. The word -1 has none."""
        firsts, ends = self._cards_of_facts.searchsorted(np.array([words, words + 1], np.int32))
        counts = ends - firsts
        return self._facts.take(_runs(firsts, counts)), np.repeat(range(len(words)), counts)


def _runs(firsts: Rows, counts: Rows) -> Rows:
    """So many whole numbers from each of these on."""
    return np.asarray(
        np.repeat(firsts - counts.cumsum() + counts, counts) + np.arange(counts.sum())
    )


@cache
def english() -> Meanings:
    return Meanings(FOLDER / "en")

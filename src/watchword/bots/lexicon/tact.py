"""Keeps a clue from joining a people, a colour or a faith with an animal or an insult."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from watchword.bots.languages import FOLDER
from watchword.bots.lexicon.associations import load
from watchword.bots.lexicon.meanings import Floats, Rows
from watchword.bots.lexicon.vocabulary import bare
from watchword.rules import fold
from watchword.words import pictures
from watchword.words.forms import Step, base_forms

_HEADINGS = ("[peoples, colours and faiths]", "[animals and insults]")
_POINTS_AT = 2.5  # a clue this strong brings a card to mind, whether or not it is meant


class Tact:
    """Arrays end in an axis of two: whether a word is of the first kind, and of the second.

    A word is of a kind if its language lists it, or if English lists one of its meanings.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self._lexicon = load(language)
        clues = self._lexicon.clues
        self._clues = np.array([self._kinds([clue], [row]) for row, clue in enumerate(clues)])

    def offends(
        self, clues: Rows, cards: Sequence[str], strengths: Floats, targets: Rows
    ) -> NDArray[np.bool_]:
        """For each clue, with its first target, its first two, and so on."""
        kinds = np.array([self._kinds_of(card) for card in cards])
        opposed = self._clues[clues] @ kinds[:, ::-1].T
        points = (opposed & (strengths >= _POINTS_AT)).any(axis=1, keepdims=True)
        aimed = kinds[targets]
        # Against those before it, since one card may be both, as BLACK SHEEP is.
        before = aimed.cumsum(axis=1) - aimed + self._clues[clues, None] > 0
        joins = (aimed & before[..., ::-1]).any(axis=2)
        return np.asarray(points | np.logical_or.accumulate(joins, axis=1))

    def clash(self, words: Sequence[str]) -> bool:
        """Whether one of these words or cards is of one kind, and another of the other."""
        kinds = map(self._kinds_of, words)
        return any(one[0] and other[1] for one, other in permutations(kinds, 2))

    def _kinds_of(self, card: str) -> list[bool]:
        if pictures.is_picture(card):
            names = [names[0] for names in pictures.names(card, "en")]
            return [any(kind) for kind in zip(*map(tact("en")._kinds_of, names), strict=True)]
        vocabulary = self._lexicon.vocabulary
        texts = set(re.findall(r"[^\W_]+", fold(card)))
        # A listed word's plural may be a word of its own to the lexicon, or unknown to it.
        links = [link for text in texts for link in base_forms(text, self._language)]
        texts |= {link.base for link in links if link.step <= Step.PLAIN and not link.part}
        rows = list(vocabulary.rows(card))
        return self._kinds([*texts, *(vocabulary.word(row) for row in rows)], rows)

    def _kinds(self, words: list[str], rows: list[int]) -> list[bool]:
        spellings = {bare(word.casefold()) for word in words}
        in_english = self._lexicon.words.in_english
        meanings = {meaning for row in rows for meaning in in_english(row)}
        return [
            bool(own & spellings or english & meanings)
            for own, english in zip(_listed(self._language), _listed("en"), strict=True)
        ]


@cache
def _listed(language: str) -> list[set[str]]:
    text = (FOLDER / language / "tact.txt").read_text(encoding="utf-8")
    _, *kinds = re.split("|".join(map(re.escape, _HEADINGS)), re.sub("#.*", "", text))
    return [set(map(bare, kind.casefold().split())) for kind in kinds]


@cache
def tact(language: str) -> Tact:
    return Tact(language)

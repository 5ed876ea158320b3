"""How strongly one word calls up another."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, partial, reduce
from typing import NamedTuple

import numpy as np

from watchword.bots.languages import FOLDER
from watchword.bots.lexicon.glossary import Glossary
from watchword.bots.lexicon.meanings import Floats, Links, Rows, english
from watchword.bots.lexicon.vocabulary import Reading, Vocabulary
from watchword.rules import fold
from watchword.words import pictures

SOUNDS = "sounds.txt"  # a word, then those that sound like it

# Cosines are rounded to steps and looked up, so that no machine's own exp() tips a choice.
_STEPS = 256
_COSINES = np.arange(-2 * _STEPS, 2 * _STEPS) / _STEPS
_FOCUS = 8  # how much a word's nearest link counts for, beside its others
_LIKENESS = np.tanh(_COSINES / 0.38).round(6)  # past that cosine, more tells little more
_NEARNESS = np.exp(_FOCUS * _COSINES).round(6)
# Rounded from a fit of people's choices among the words of a board.
_ALIKE, _CARD_CALLS_CLUE, _CLUE_CALLS_CARD, _IN_COMMON = 2.7, 3.0, 2.4, 0.25
_ROUGHLY_ALIKE, _ROUGHLY_LINKED, _ROUGHLY_KNOWN = 4.8, 1.8, 1.3
_ONLY_ALIKE = 6.0
_PUN = 0.85  # what a strength counts for if it is that of a word which sounds like the card
_BLOCK = 1024  # vectors that are unpacked at a time, to bound the memory
_STACK = 32  # BLAS multiplies this few rows in the calling thread

_loading = threading.Lock()


class Sense(NamedTuple):
    """One way to take a card: as its word, as a word that sounds alike, or as a thing on it."""

    name: str
    rows: Reading
    pun: bool = False


class Pair(NamedTuple):
    """The word of a clue and the word of a card that suit each other best."""

    strength: float
    clue: int
    word: int
    sense: Sense


class Associations:
    """A strength is the logarithm of the odds that a person picks a card, given a clue.

    It is about 0 for words that have nothing to do with each other, and 6 for a close pair. It
    adds up how alike the two words' vectors are, and how near each comes to one of the other's
    links. So "payroll" finds CHECK by way of "salary", whatever else a check may be. Links that
    both have add a little, and a fact adds more: that a name is known for a thing, a word is of a
    kind, or a drawing shows it.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self.words = english() if language == "en" else Glossary(FOLDER / language, english())
        self.vocabulary = Vocabulary(self.words.rows, language)
        self.familiarity = self.words.familiarity
        self.clues = list(map(self.vocabulary.word, range(len(self.familiarity))))
        self._sounds: Mapping[str, list[str]] = {}

    def hearing(self, sounds: Mapping[str, list[str]]) -> "Associations":
        """The same, but that a card may also stand for the words that sound like it."""
        punning = copy(self)
        punning._sounds = sounds
        return punning

    def knows(self, card: str) -> bool:
        if pictures.is_picture(card):
            return len(self._senses(card)) == len(pictures.parts(card))
        return self.vocabulary.knows(card)

    def strengths(self, clue: str, cards: Sequence[str]) -> Floats:
        """One for each card. A misspelt clue is read as whatever suits the card best."""
        by_reading = [
            _together(list(self.strengths_of(np.array(reading), cards)))
            for reading in self.vocabulary.readings(clue)
        ]
        return np.max(by_reading, axis=0) if by_reading else np.zeros(len(cards))

    def strengths_of(self, clues: Rows, cards: Sequence[str]) -> Floats:
        """A row for each clue and a column for each card, as with the methods below."""
        return self._by_card(partial(self._strengths, clues), len(clues), cards)

    def rough_strengths(self, cards: Sequence[str]) -> Floats:
        """A quick estimate, for every word that may be a clue."""
        clues = np.arange(len(self.familiarity))

        def strengths(words: Rows) -> Floats:
            likeness: Floats = (_ROUGHLY_ALIKE * _LIKENESS)[self._cosines(clues, words)]
            linked, weights, starts = self.words.links(words)
            columns = _owners(linked, starts)
            said = linked < len(clues)
            likeness[linked[said], columns[said]] += _ROUGHLY_LINKED * np.sqrt(weights[said])
            return likeness + _ROUGHLY_KNOWN * self.words.facts(clues, words)

        return self._by_card(strengths, len(clues), cards)

    def likeness(self, clues: Rows, cards: Sequence[str]) -> Floats:
        """The strengths for someone who goes by likeness alone."""

        def strengths(words: Rows) -> Floats:
            return _ONLY_ALIKE * _LIKENESS[self._cosines(clues, words)]

        return self._by_card(strengths, len(clues), cards)

    def remoteness(self, clues: Rows, cards: Sequence[str]) -> Floats:
        """From 0 to 2: how far a strength rests on a way round, or on a sense only in English."""

        def directness(words: Rows) -> Floats:
            return 1 - self.words.remoteness(clues, words)

        return 1 - self._by_card(directness, len(clues), cards)

    def closest(self, clue: str, card: str) -> Pair | None:
        """None if either is unknown."""
        clues = sorted({row for reading in self.vocabulary.readings(clue) for row in reading})
        pairs = [
            Pair(
                float(strength) * (_PUN if sense.pun else 1), clues[row], sense.rows[column], sense
            )
            for sense in (self._senses(card) if clues else ())
            for (row, column), strength in np.ndenumerate(
                self._strengths(np.array(clues), np.array(sense.rows))
            )
        ]
        return max(pairs, default=None)

    def leads(self, word: int, other: int) -> Iterator[tuple[int, float]]:
        """The word's links to other words, each with its part in how near they come to `other`."""
        linked, weights, _ = self.words.links(np.array([word]))
        shares = weights * _NEARNESS[self._cosines(linked, np.array([other]))[:, 0]] / weights.sum()
        return (
            (row, share) for row, share in zip(linked.tolist(), shares, strict=True) if row != word
        )

    def cosines(self, words: Rows, other: int) -> Floats:
        return _COSINES[self._cosines(words, np.array([other]))[:, 0]]

    def _by_card(
        self, measure: Callable[[Rows], Floats], clues: int, cards: Sequence[str]
    ) -> Floats:
        """A card counts for as much as the best of its senses, and an unknown one for nothing."""
        senses = [self._senses(card) for card in cards]
        words = sorted({word for own in senses for sense in own for word in sense.rows})
        by_card = np.zeros((len(cards), clues))
        if words and clues:
            by_word = dict(zip(words, measure(np.array(words)).T, strict=True))

            def worth(sense: Sense) -> Floats:
                whole = _together([by_word[word] for word in sense.rows])
                return _PUN * whole if sense.pun else whole

            for card, own in enumerate(senses):
                if own:
                    by_card[card] = reduce(np.maximum, map(worth, own))
        return by_card.T

    def _senses(self, card: str) -> list[Sense]:
        if pictures.is_picture(card):
            rows = map(self.words.drawing, pictures.parts(card))
            named = zip(pictures.names(card, self._language), rows, strict=True)
            return [Sense(names[0], (row,)) for names, row in named if row is not None]
        plain = [Sense(card, self.vocabulary.rows(card))]
        heard = self._sounds.get(fold(card), ())
        puns = [Sense(name, self.vocabulary.rows(name), pun=True) for name in heard]
        return [sense for sense in plain + puns if sense.rows]

    def _strengths(self, clues: Rows, words: Rows) -> Floats:
        of_clues, of_words = self.words.links(clues), self.words.links(words)
        total: Floats = _ALIKE * _LIKENESS[self._cosines(clues, words)]
        total += _CARD_CALLS_CLUE * self._calls(of_words, clues).T
        total += _CLUE_CALLS_CARD * self._calls(of_clues, words)
        total += _IN_COMMON * np.sqrt(_in_common(of_clues, of_words))
        total += self.words.facts(clues, words)
        return total.round(4)

    def _calls(self, links: Links, others: Rows) -> Floats:
        """How near each word's links come to each of the others: a soft maximum of cosines."""
        linked, weights, starts = links
        nearness = _NEARNESS[self._cosines(linked, others)]
        nearness *= weights[:, None]
        mean = np.add.reduceat(nearness, starts) / np.add.reduceat(weights, starts)[:, None]
        return np.asarray(np.log(mean) / _FOCUS)

    def _cosines(self, rows: Rows, columns: Rows) -> Rows:
        """As places in `_COSINES`. In whole numbers the products are exact on every machine."""
        if len(rows) > _BLOCK:
            blocks = np.split(rows, range(_BLOCK, len(rows), _BLOCK))
            return np.vstack([self._cosines(block, columns) for block in blocks])
        left, row_scales = self.words.vectors(rows)
        right, column_scales = self.words.vectors(columns)
        stacks = _stacked(left)[:, None] @ _stacked(right).transpose(0, 2, 1)
        products = stacks.transpose(0, 2, 1, 3).reshape(len(stacks) * stacks.shape[2], -1)
        products = products[: len(rows), : len(columns)]
        steps = products * (_STEPS * row_scales[:, None]) * column_scales
        return np.asarray((steps + np.float32(2 * _STEPS + 0.5)).astype(np.int16))


def _in_common(one: Links, other: Links) -> Floats:
    """For each word of the one and each of the other, the weight of the links that both have."""
    (ours, our_weights, starts), (theirs, their_weights, their_starts) = one, other
    # Each word that the others link to has a place in the table, and any other word has place 0.
    places = np.zeros(max(ours.max(), theirs.max()) + 1, np.int32)
    places[theirs] = np.arange(1, len(theirs) + 1)
    table = np.zeros((len(theirs) + 1, len(their_starts)))
    table[places[theirs], _owners(theirs, their_starts)] = their_weights
    return np.asarray(np.add.reduceat(table[places[ours]] * our_weights[:, None], starts))


def _owners(linked: Rows, starts: Rows) -> Rows:
    """Which word each link is of."""
    return np.repeat(np.arange(len(starts)), np.diff(starts, append=len(linked)))


def _stacked(vectors: Rows) -> Floats:
    size = min(_STACK, len(vectors))
    stacks = np.zeros((-(-len(vectors) // size), size, vectors.shape[1]), np.float32)
    stacks.reshape(-1, vectors.shape[1])[: len(vectors)] = vectors
    return stacks


def _together(parts: list[Floats]) -> Floats:
    """A phrase calls up what any of its words does, and most of all what they all do."""
    if len(parts) == 1:
        return parts[0]
    together: Floats = (np.max(parts, axis=0) + np.mean(parts, axis=0)) / 2
    return together


def load(language: str, sound_alikes: bool = False) -> Associations:
    """The process's one lexicon for this language."""
    with _loading:
        return _load(language).hearing(_sounds(language)) if sound_alikes else _load(language)


@cache
def _load(language: str) -> Associations:
    return Associations(language)


@cache
def _sounds(language: str) -> dict[str, list[str]]:
    path = FOLDER / language / SOUNDS
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {word: alike for word, *alike in (line.split("\t") for line in lines)}

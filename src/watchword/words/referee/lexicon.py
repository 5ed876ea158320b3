"""What the referee knows of a language's words: whether one exists, and what it is made from."""

import gzip
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, Protocol

from watchword.words.referee import english, lithuanian
from watchword.words.referee.dictionary import Dictionary, Reading
from watchword.words.referee.entry import POSSIBLE, Kind, Link, Step
from watchword.words.referee.lithuanian import VERB_PARADIGMS
from watchword.words.referee.spelling import fold, split
from watchword.words.referee.table import Table

# Bounds on the work that one text can ask for, and on the memory that all of them can take.
MAX_LETTERS = 40
_MAX_WORDS = 8
_CACHED_TEXTS = 4096


class Grammar(Protocol):
    FILLERS: frozenset[str]  # the small words of a phrase, which are no part of its meaning
    LISTS_PHRASES: bool  # whether the data has the compounds that are written with a space

    def forms(self, word: str, dictionary: Dictionary) -> Iterator[Link]: ...
    def guesses(self, word: str, dictionary: Dictionary) -> Iterator[Link]: ...


GRAMMARS: dict[str, Grammar] = {"en": english, "lt": lithuanian}


class Analysis(NamedTuple):
    """A word or phrase. It is shared between threads, and nothing may change it."""

    words: tuple[str, ...]
    letters: str  # without spaces, marks or diacritics
    kind: Kind | None  # None where it is not known
    roots: dict[str, int]  # the words that it is a form of, each with its distance
    parts: dict[str, int]  # the words that its parts, if it is a compound, are forms of


class Lexicon:
    def __init__(self, dictionary: Dictionary, grammar: Grammar) -> None:
        self.dictionary = dictionary
        self.lists_phrases = grammar.LISTS_PHRASES
        self._grammar = grammar
        self.analyse = lru_cache(_CACHED_TEXTS)(self._analyse)

    def _analyse(self, text: str) -> Analysis:
        words = split(text)
        joined = "".join(words)
        letters = fold(joined).replace("'", "")
        if not 0 < len(joined) <= MAX_LETTERS:
            return Analysis(tuple(words), letters, None, {}, dict.fromkeys(words, 0))
        kind, links = self._read(joined)
        if len(words) > 1:
            phrase = self.dictionary.entry(" ".join(words))
            # "Sea horse" is "seahorse", but "car pet" need not be "carpet".
            if phrase is None:
                links = [link._replace(step=max(link.step, Step.FAR)) for link in links]
            kind = phrase.kind if phrase else None
            for word in words[:_MAX_WORDS]:
                if word not in self._grammar.FILLERS:
                    links += [link._replace(part=True) for link in self._read(word)[1]]
        return Analysis(tuple(words), letters, kind, *self._follow(links))

    def _read(self, word: str) -> tuple[Kind | None, list[Link]]:
        """The word's kind, and links to the headwords that it can be."""
        itself = Link(word, Step.SAME)
        entry = self.dictionary.entry(word)
        kind = entry.kind if entry else None
        if readings := list(self.dictionary.readings(word)):
            links = _likeliest(word, readings)
            exact = [reading for reading in readings if reading.spelling == word] or readings
            return kind if entry else min(reading.entry.kind for reading in exact), links
        if links := list(self._grammar.forms(word, self.dictionary)):
            return kind if entry else Kind.RARE, [itself, *links]
        return kind, [itself, *self._grammar.guesses(word, self.dictionary)]

    def _follow(self, links: Iterable[Link]) -> tuple[dict[str, int], dict[str, int]]:
        roots: dict[str, int] = {}
        parts: dict[str, int] = {}
        pending = list(links)
        while pending:
            word, distance, part = pending.pop()
            reached = parts if part else roots
            if distance < reached.get(word, POSSIBLE + 1):
                reached[word] = distance
                if entry := self.dictionary.entry(word):
                    pending += (
                        Link(link.base, distance + link.step, part or link.part)
                        for link in entry.links
                    )
        return roots, parts


def _likeliest(word: str, readings: list[Reading]) -> list[Link]:
    """Link a spelling to all its readings, loosely to those that a likelier one overshadows."""

    def unlikeliness(reading: Reading) -> tuple[bool, ...]:
        entry = reading.entry
        return (
            reading.spelling != word,
            entry.kind != Kind.WORD,
            not VERB_PARADIGMS.isdisjoint(entry.paradigms),
            entry.spelling != reading.spelling,
        )

    best = min(map(unlikeliness, readings))
    links = []
    for reading in readings:
        rank = unlikeliness(reading)
        if rank == best:
            links.append(Link(reading.entry.spelling, Step.SAME))
        # An everyday word is not another word short of its diacritics.
        elif rank[0] == best[0] or any(best):
            links.append(Link(reading.entry.spelling, Step.LOOSE))
    return links


@cache
def load(language: str) -> Lexicon:
    """The lexicon of one of GRAMMARS. Two threads that ask at once may each read it."""
    packed = (files(__package__) / "data" / f"{language}.tsv.gz").read_bytes()
    return Lexicon(Dictionary(Table(gzip.decompress(packed))), GRAMMARS[language])

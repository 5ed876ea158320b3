"""What is known of a language's words: whether one exists, and what it is made from."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from watchword.words.forms.dictionary import Dictionary, Reading
from watchword.words.forms.entry import POSSIBLE, Kind, Link, Step
from watchword.words.forms.grammar import Grammar
from watchword.words.forms.guesses import Guesser
from watchword.words.forms.sorted_lines import SortedLines
from watchword.words.languages import Language
from watchword.words.spelling import is_written_in, unaccented

# Bounds on the work that one text can ask for, and on the memory that all of them can take.
MAX_LETTERS = 40
_MAX_WORDS = 8
_MAX_SPELLINGS = 16
_CACHED_TEXTS = 8192  # of all languages together
_CACHED_NOUNS = 1024


class Analysis(NamedTuple):
    """A word or phrase. It is shared between threads, and nothing may change it."""

    words: tuple[str, ...]
    letters: str  # without spaces, marks or diacritics
    kind: Kind | None  # None where it is not known
    roots: dict[str, int]  # the words that it is a form of, each with its distance
    parts: dict[str, int]  # the words that its parts, if it is a compound, are forms of
    spellings: tuple[str, ...] = ()  # without spaces: one, unless it has vowel marks or an article
    headwords: tuple[str, ...] = ()  # the words that the dictionary lists it as a form of


class Analyser:
    def __init__(self, language: Language, lines: bytes) -> None:
        self.language = language
        self.dictionary = Dictionary(SortedLines(lines))
        self._grammar = Grammar(language)
        self._guesser = Guesser(self._grammar, self.dictionary)
        self._fillers = language.split(language.fillers)
        self._homographs = language.all_homographs()

    def analyse(self, text: str) -> Analysis:
        return _analyse(self, text)

    def inflection(self, form: Analysis, noun: Analysis) -> Step | None:
        """SAME if one is spelled as a form of the other, and LOOSE if it is mostly another word."""
        for base in noun.spellings:
            declined = _declined(self._grammar, base)
            if base in form.headwords or any(one in declined for one in form.spellings):
                return Step.SAME if self._homographs.isdisjoint(form.spellings) else Step.LOOSE
        return None

    def looks_made_from(self, word: str, base: str) -> bool:
        """Whether it is spelled as the base with a regular ending, whatever its links say.

        A list of forms gives each just one reading: "botas" may be there only as a verb.
        """
        if base in word and is_written_in(word, ("CJK",)):
            return bool(base)  # each character has a meaning, so such a word is mostly a compound
        if self.language.lists_readings or word[:2] != base[:2] or len(word) > MAX_LETTERS:
            return False
        entry = self.dictionary.entry(word)
        if entry and entry.is_settled:
            return False
        # An everyday word needs more letters in common than a rare one or a mere form.
        needed = 5 if entry and entry.kind == Kind.WORD else 4
        key = unaccented(word)
        return any(
            word.startswith(base[: len(stem)])
            and self._grammar.is_regular(key[len(stem) :])
            and len(word if len(stem) == len(base) else stem) >= needed
            for stem in self._grammar.stems(base)
        )

    def _analyse(self, text: str) -> Analysis:
        words = self.language.split(text)
        if sum(map(len, words)) <= MAX_LETTERS:
            words = list(map(self._respelled, words))
        spellings = tuple(islice(self._unmarked("".join(words)), _MAX_SPELLINGS))
        words = [next(self._unmarked(word)) for word in words]
        joined = "".join(words)
        letters = unaccented(joined).replace("'", "")
        if not 0 < len(joined) <= MAX_LETTERS:
            return Analysis(tuple(words), letters, None, {}, dict.fromkeys(words, 0))
        kind, links = self._read(joined)
        for spelling in spellings[1:]:
            links += self._read(spelling)[1] if self.dictionary.entry(spelling) else ()
            links.append(Link(spelling, Step.SAME))
        if len(words) > 1:
            # The pieces of one word may be there only for their sound: "cà phê".
            least = Step.LOOSE if self.language.is_one_word(words) else Step.SAME
            phrase = self.dictionary.entry(" ".join(words))
            # "Sea horse" is "seahorse", but "car pet" need not be "carpet".
            if phrase is None:
                links = [link._replace(step=max(link.step, Step.FAR)) for link in links]
            kind = phrase.kind if phrase else None
            for word in words[:_MAX_WORDS]:
                if word not in self._fillers:
                    own = self._read(word)[1]
                    links += [Link(base, max(step, least), True) for base, step, _ in own]
        listed = () if self.language.declensions_suffice else self.dictionary.readings(joined)
        headwords = {entry.spelling for entry, form in listed if form == joined} - {joined}
        roots, parts = self._follow(links)
        spellings = tuple(dict.fromkeys([*spellings, self._grammar.bare(joined)]))
        return Analysis(tuple(words), letters, kind, roots, parts, spellings, tuple(headwords))

    def _unmarked(self, word: str) -> Iterator[str]:
        """The word without its vowel marks, and then with letters in place of some."""
        marks = self.language.vowel_marks
        return map("".join, product(*(("", marks[c]) if c in marks else (c,) for c in word)))

    def _respelled(self, word: str) -> str:
        if self.language.respellings and not any(self.dictionary.readings(word)):
            for pattern, letters in self.language.respellings.items():
                word = re.sub(pattern, letters, word)
        return word

    def _read(self, word: str) -> tuple[Kind | None, list[Link]]:
        """The word's kind, and links to the headwords that it can be."""
        itself = Link(word, Step.SAME)
        entry = self.dictionary.entry(word)
        kind = entry.kind if entry else None
        if readings := list(self.dictionary.readings(word)):
            links = self._likeliest(word, readings)
            exact = [reading for reading in readings if reading.spelling == word] or readings
            return kind if entry else min(reading.entry.kind for reading in exact), links
        if (bare := self._grammar.bare(word)) != word:
            bare_kind, links = self._read(bare)
            return kind if entry else bare_kind, [itself, *links]
        regular, links = self._guesser.guess(word)
        return Kind.RARE if regular and not entry else kind, [itself, *links]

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

    def _likeliest(self, word: str, readings: list[Reading]) -> list[Link]:
        """Link a spelling to its readings, loosely to those that a likelier one overshadows."""

        def unlikeliness(reading: Reading) -> tuple[bool, ...]:
            entry = reading.entry
            return (
                reading.spelling != word,
                entry.kind != Kind.WORD,
                any(paradigm in entry.paradigms for paradigm in self.language.unlikely_paradigms),
                entry.spelling != reading.spelling,
                self.language.declensions_suffice
                and word not in _declined(self._grammar, entry.spelling),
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


_analyse = lru_cache(_CACHED_TEXTS)(Analyser._analyse)
_declined = lru_cache(_CACHED_NOUNS)(Grammar.declined)


@cache
def load(language: Language) -> Analyser:
    """Two threads that ask at once may each read it."""
    return Analyser(language, language.lines())

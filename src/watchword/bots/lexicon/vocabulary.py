"""Finds the known words that stand for whatever a person typed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache

from watchword.bots.lexicon.lines import Lines
from watchword.rules import fold
from watchword.words import languages
from watchword.words.forms import Link, base_forms
from watchword.words.forms.entry import CERTAIN
from watchword.words.spelling import unaccented

Reading = tuple[int, ...]  # the rows of one word, or of the parts of a phrase or a compound

_LONGEST = 40  # no more of a text is read
_SHORTEST_GUESS = 4
_READINGS = 3  # how many words a typo or a rare inflection is taken for
_NOT_LETTERS = re.compile(r"[\W_]+")


class Vocabulary:
    def __init__(self, rows: Lines, language: str) -> None:
        """A row has a word, and may have its other forms too. The familiar come first."""
        self.word = rows.word
        self._language = language
        self._rows = rows
        self._fillers = known.fillers.split() if (known := languages.find(language)) else []
        self._read = lru_cache(maxsize=1024)(self._find_readings)

    def knows(self, text: str) -> bool:
        parts = self._parts(text)
        return bool(parts) and all(map(self._look_up, parts))

    def readings(self, text: str) -> list[Reading]:
        """What the text may mean, the likeliest first. Gibberish has no reading."""
        return self._read(text[:_LONGEST])

    def rows(self, text: str) -> Reading:
        """The likeliest reading, which is empty if there is none."""
        return next(iter(self.readings(text)), ())

    def _find_readings(self, text: str) -> list[Reading]:
        parts = [self._look_up(part) or self._guess(part) for part in self._parts(text)]
        if len(parts) == 1:
            return parts[0]
        phrase = tuple(row for readings in parts if readings for row in readings[0])
        return [phrase] if phrase else []

    def _parts(self, text: str) -> list[str]:
        text = fold(text[:_LONGEST])
        if self._row(text) is not None:
            return [text]
        parts = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text))
        parts = [part for part in parts if part not in self._fillers] or parts
        whole = " ".join(parts)  # as "The Lion King" is found
        return parts if self._row(whole) is None else [whole]

    def _look_up(self, word: str) -> list[Reading]:
        if (row := self._row(word)) is not None:
            return [(row,)]
        links = base_forms(word, self._language)
        return self._through([link for link in links if link.step <= CERTAIN])

    def _row(self, form: str) -> int | None:
        """As it is written, or else as it would be typed in a hurry."""
        for spelling in (form, plain := bare(form)):
            if (row := self._rows.get(spelling)) is not None:
                return row
        line = self._hurried.get(plain)
        return None if line is None else self._rows[self._hurried.fields(line)[1]]

    def _through(self, links: list[Link]) -> list[Reading]:
        """The nearest words that it is a form of, or else the parts that it is made of."""
        known = [link for link in links if self._row(link.base) is not None]
        for part in (False, True):
            if own := [link for link in known if link.part == part]:
                nearest = [link.base for link in own if link.step <= own[0].step + part]
                readings = self._commonest(nearest)
                return [sum(readings, ())] if part else readings
        return []

    def _guess(self, word: str) -> list[Reading]:
        likely, word = self._through(base_forms(word, self._language)), bare(word)
        if len(word) < _SHORTEST_GUESS or not word.isalpha():
            return likely
        readings = self._commonest(_slips(word, self._alphabet)) + self._halves(word)
        return [*likely, *sorted(readings, key=sum)] or self._lookalike(word)

    def _commonest(self, forms: Iterable[str]) -> list[Reading]:
        rows = sorted({row for row in map(self._row, forms) if row is not None})
        return [(row,) for row in rows[:_READINGS]]

    def _halves(self, word: str) -> list[Reading]:
        """Two words run together. A half of two letters, as in "wakeup", adds no meaning."""
        cuts = [(word[:cut], word[cut:]) for cut in range(2, len(word) - 1)]
        rows = {half: row for cut in cuts for half in cut if (row := self._row(half)) is not None}
        splits = [(start, end) for start, end in cuts if start in rows and end in rows]
        if not splits:
            return []
        halves = min(splits, key=lambda split: sum(rows[half] for half in split))
        shortest = 3 if min(map(len, halves)) > 2 else 4
        reading = tuple(rows[half] for half in halves if len(half) >= shortest)
        return [reading] if reading else []

    @cached_property
    def _hurried(self) -> Lines:
        pairs = ((bare(form.casefold()), form) for form in self._rows)
        return Lines(b"".join(f"{a}\t{b}\n".encode() for a, b in pairs if a != b))

    @cached_property
    def _alphabet(self) -> set[str]:
        return {letter for row in range(1000) for letter in bare(self.word(row))}

    @cached_property
    def _by_initial(self) -> dict[tuple[str, int], str]:
        """The words of each initial and length, in one string, which takes a sixth of the room."""
        groups: dict[tuple[str, int], str] = defaultdict(str)
        for word in map(bare, self._rows):
            groups[word[:1], len(word)] += f"{word} "
        return dict(groups)

    def _lookalike(self, word: str) -> list[Reading]:
        lengths = range(len(word) - 1, len(word) + 2)
        alike = "".join(self._by_initial.get((word[0], n), "") for n in lengths).split()
        return self._commonest(get_close_matches(word, alike, n=1, cutoff=0.8))


def bare(text: str) -> str:
    """As typed in a hurry: no accents, spaces or punctuation."""
    if text.isascii() and text.isalpha():
        return text
    return _NOT_LETTERS.sub("", unaccented(unicodedata.normalize("NFKC", text)))


def _slips(word: str, alphabet: Iterable[str]) -> Iterator[str]:
    """The spellings that are one slip of a finger away."""
    for cut in range(len(word) + 1):
        start, end = word[:cut], word[cut:]
        yield start + end[1:]
        yield start + end[1:2] + end[:1] + end[2:]
        yield from (start + letter + rest for letter in alphabet for rest in (end, end[1:]))

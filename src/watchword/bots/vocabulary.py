"""Finds the known words that stand for whatever a person typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from watchword.rules import fold

_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_LONGEST = 40  # no more of a text is read
_SHORTEST_STEM = 4
# What is taken off a word, and what may be put in its place, to reach its dictionary form.
_ENDINGS = {
    "en": ("s es ies ed ied ing er ers est ly y ish ness ful less like", " e y"),
    "lt": (
        "a ą ai ais ams as e ę ė ei ėje ėms ės i į ia ią iai iais ias io ioje ios is iu ių ius o "
        "oje omis oms os u ų ui uje uose us ūs yje ys elis elė ukas ukė utis utė ytis ytė ėlis "
        "ėlė inis inė iškas iška imas ymas",
        "as is ys us a ė ia ius uo ti yti ėti ai os ės",
    ),
}


class Vocabulary:
    def __init__(self, lines: Iterable[str], language: str) -> None:
        """A line is a word and its other forms, between tabs. Its place is the word's row."""
        self.words: list[str] = []
        self._rows: dict[str, int] = {}
        self._by_initial: dict[tuple[str, int], list[str]] = {}
        for row, line in enumerate(lines):
            forms = line.split("\t")
            self.words.append(forms[0])
            self._rows.update(dict.fromkeys(forms, row))
        for form, row in list(self._rows.items()):
            if not (form.isascii() and form.isalpha()):
                self._rows.setdefault(bare(form), row)
        for word in map(bare, self.words):
            self._by_initial.setdefault((word[:1], len(word)), []).append(word)
        self._off, self._on = (endings.split(" ") for endings in _ENDINGS[language])

    def knows(self, text: str) -> bool:
        parts = self._parts(text)
        return bool(parts) and all(map(self._look_up, parts))

    def rows(self, text: str) -> list[int]:
        """One row for a word, several for a phrase or a new compound, none if it has no idea."""
        return [
            row for part in self._parts(text) for row in self._look_up(part) or self._guess(part)
        ]

    def known_rows(self, text: str) -> list[int]:
        """The same, without guessing at spellings."""
        return [row for part in self._parts(text) for row in self._look_up(part)]

    def _parts(self, text: str) -> list[str]:
        text = fold(text)[:_LONGEST]
        if text in self._rows or bare(text) in self._rows:
            return [text]
        parts = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text))
        return [part for part in parts if part not in ("a", "of", "the", "and")] or parts

    def _look_up(self, word: str) -> list[int]:
        for form in (word, bare(word)):
            if form in self._rows:
                return [self._rows[form]]
        return self._commonest(self._uninflected(word))

    def _guess(self, word: str) -> list[int]:
        word = bare(word)
        if len(word) < _SHORTEST_STEM or not word.isalpha():
            return []
        return self._commonest(_slips(word)) or self._halves(word) or self._lookalike(word)

    def _commonest(self, forms: Iterable[str]) -> list[int]:
        return sorted(self._rows[form] for form in forms if form in self._rows)[:1]

    def _uninflected(self, word: str) -> Iterator[str]:
        for ending in self._off:
            stem = word.removesuffix(ending)
            if stem != word and len(stem) >= _SHORTEST_STEM:
                yield from (stem + other for other in self._on)
                if stem[-1] == stem[-2]:
                    yield stem[:-1]

    def _halves(self, word: str) -> list[int]:
        splits = [
            [self._rows[word[:cut]], self._rows[word[cut:]]]
            for cut in range(3, len(word) - 2)
            if word[:cut] in self._rows and word[cut:] in self._rows
        ]
        return min(splits, key=max, default=[])

    def _lookalike(self, word: str) -> list[int]:
        lengths = range(len(word) - 1, len(word) + 2)
        alike = [other for n in lengths for other in self._by_initial.get((word[0], n), ())]
        return self._commonest(get_close_matches(word, alike, n=1, cutoff=0.75))


def bare(text: str) -> str:
    """As typed in a hurry: no accents, spaces or punctuation."""
    if text.isascii() and text.isalpha():
        return text
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text)))


def _slips(word: str) -> Sequence[str]:
    """The spellings that are one slip of a finger away."""
    slips = []
    for cut in range(len(word) + 1):
        start, end = word[:cut], word[cut:]
        slips += [start + end[1:], start + end[1:2] + end[:1] + end[2:]]
        slips += [start + letter + rest for letter in _LETTERS for rest in (end, end[1:])]
    return slips

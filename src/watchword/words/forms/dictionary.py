"""Which words of a language a spelling can be, inflected or short of its diacritics."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from watchword.words.forms.entry import Entry, Kind
from watchword.words.forms.sorted_lines import SortedLines
from watchword.words.spelling import unaccented

ENDINGS_KEY = "-"


class Ending(NamedTuple):
    """A Hunspell suffix rule: in a headword that fits the pattern, `new` replaces `old`."""

    paradigm: str
    old: str
    new: str
    pattern: str


class Reading(NamedTuple):
    entry: Entry
    spelling: str  # of the form that was read, with its diacritics


class Dictionary:
    def __init__(self, lines: SortedLines) -> None:
        self._lines = lines
        self._endings: dict[str, dict[str, list[Ending]]] = defaultdict(lambda: defaultdict(list))
        self._patterns: dict[str, re.Pattern[str]] = {}
        for ending in map(Ending._make, lines.rows(ENDINGS_KEY)):
            self._endings[unaccented(ending.new)][unaccented(ending.old)].append(ending)
            self._patterns[ending.pattern] = re.compile(f"{ending.pattern}$")
        self._longest = max(map(len, self._endings), default=0)

    def entry(self, spelling: str) -> Entry | None:
        """The entry with exactly this spelling."""
        return next((e for e in self.entries(unaccented(spelling)) if e.spelling == spelling), None)

    def readings(self, word: str) -> Iterator[Reading]:
        """Every form of every headword that has these letters, whatever its diacritics."""
        key = unaccented(word)
        for entry in self.entries(key):
            if entry.kind != Kind.FOREIGN:
                yield Reading(entry, entry.spelling)
        for cut in range(max(len(key) - self._longest, 1), len(key) + 1):
            for old, endings in self._endings.get(key[cut:], {}).items():
                for entry in self.entries(key[:cut] + old):
                    for ending in endings:
                        if self._takes(entry, ending):
                            stem = entry.spelling.removesuffix(ending.old)
                            yield Reading(entry, stem + ending.new)

    def entries(self, key: str) -> list[Entry]:
        """The entries that are spelled so, once their diacritics are gone."""
        return [Entry.parse(key, fields) for fields in self._lines.rows(key)]

    def _takes(self, entry: Entry, ending: Ending) -> bool:
        return (
            ending.paradigm in entry.paradigms
            and entry.spelling.endswith(ending.old)
            and self._patterns[ending.pattern].search(entry.spelling) is not None
        )

"""Weighs the ways in which an English word may be made from others.

Spelling proposes a link. A dictionary must vouch for it, and the two words must still be close in
meaning, before it is plain. With less than that it is loose, or is dropped.
"""

from collections import defaultdict
from collections.abc import Iterator

from builders import frequencies
from builders.referee.english import affixes, compounds
from builders.referee.english.evidence import Evidence
from watchword.words.forms.entry import Kind, Link, Step

PLAIN, LOOSE = 0.45, 0.3  # the scores that a link needs


class Linker:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._wordnet = evidence, evidence.wordnet
        self._closeness = evidence.closeness
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        for word in evidence.bases & self._wordnet.senses.keys():
            for stem in affixes.stems(word):
                self._by_stem[stem].add(word)

    def links(self, word: str) -> list[Link]:
        inflected = self._evidence.inflected[word]
        if inflected and word not in self._wordnet.senses:
            zipf = {base: frequencies.zipf("en").get(base, 0) for base in inflected}
            likely = max(zipf.values()) - 1
            return [Link(base, Step.SAME if zipf[base] > likely else Step.FAR) for base in zipf]
        if self._evidence.kinds[word] == Kind.ABBREVIATION:
            return []
        steps: dict[str, Step] = {}
        for base, step in (*self._inflections(word), *self._bases(word), *self._cousins(word)):
            if step is not None and base != word:
                steps[base] = min(step, steps.get(base, step))
        links = [Link(base, step) for base, step in steps.items()]
        if word not in self._wordnet.irregular:
            links += compounds.parts(word, self._evidence, Step.PLAIN in steps.values())
        return links

    def _inflections(self, word: str) -> Iterator[tuple[str, Step | None]]:
        """For a word with a meaning of its own as well: "saw", "glasses", "evening"."""
        for base in self._evidence.inflected[word]:
            closeness = self._closeness(word, base, 0.3)
            if base not in self._wordnet.irregular.get(word, ()) and word != base + "s":
                yield base, self._weigh(word, base, 0.15 * word.endswith(("ed", "ing")))
            elif closeness > 0.1:
                other_word = word != base + "s" and "v" in self._wordnet.parts_of_speech(word)
                yield base, Step.PLAIN if closeness > 0.3 and not other_word else Step.FAR
            else:
                yield base, Step.LOOSE

    def _bases(self, word: str) -> Iterator[tuple[str, Step | None]]:
        evidence = self._evidence
        for base, worth in affixes.bases(word):
            if base in evidence.bases and word not in evidence.inflected[base]:
                yield base, self._weigh(word, base, worth)
        # The sources also know of changes that no rule covers. They must leave the start alike,
        # for WordNet leads from "lunar" to "moon" just as it does from "Italian" to "Italy".
        for base in evidence.bases & (
            evidence.pointers(word) | evidence.made_from.get(word, set())
        ):
            if (len(base), base) >= (len(word), word):
                continue
            if base not in evidence.pointers(word):
                if base[3:] and word[:4] == base[:4] and not word.startswith(base):
                    yield base, self._weigh(word, base, 0)
            elif word[:2] == base[:2] and (step := self._weigh(word, base, 0)):
                yield base, step if word[:3] == base[:3] else Step.LOOSE

    def _weigh(self, word: str, base: str, worth: float) -> Step | None:
        """The step from a word to a base, or None. `worth` is that of the affix as evidence."""
        witnesses = self._evidence.witnesses(word, base)
        if len(base) < 3 and witnesses < 2:
            return None
        named = self._evidence.is_name(word) and not self._evidence.is_name(base)
        closeness = self._closeness(word, base, 0.15)
        score = closeness + worth + 0.15 * witnesses - 0.15 * named
        # A clear affix speaks for itself only where WordNet could not: "dentist" is not of "dent".
        vouched = witnesses or (worth >= 0.3 and word not in self._wordnet.senses)
        if vouched and closeness >= 0.25 - worth / 3 and score >= PLAIN:
            return Step.PLAIN
        return Step.LOOSE if score >= LOOSE - 0.07 * bool(witnesses) else None

    def _cousins(self, word: str) -> Iterator[tuple[str, Step]]:
        """Words that share a stem which is no word ("dentist", "dental"), and clippings."""
        if word not in self._wordnet.senses:
            return
        for stem in affixes.stems(word):
            for other in self._by_stem[stem]:
                close = self._closeness(word, other) >= (0.4 if len(stem) < 5 else 0.3)
                if close and (len(other), other) < (len(word), word):
                    yield other, Step.LOOSE
        for other in self._wordnet.synonyms(word) & self._evidence.bases:
            if len(other) > 2 and other in word and self._closeness(word, other) >= 0.25:
                yield other, Step.LOOSE

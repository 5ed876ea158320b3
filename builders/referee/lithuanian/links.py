"""Weighs the ways in which a Lithuanian word may be made from others.

No source records Lithuanian derivation, so a link is scored by how regular its affixes are, how
familiar its base is, and how close the two words are in meaning.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import inf

from builders import frequencies
from builders.referee.lithuanian.affixes import NATIVE, PREFIXES, SUFFIXES, Shape, inner_stems, root
from builders.referee.lithuanian.stems import (
    ADJECTIVE_PARADIGM,
    VERB_PARADIGMS,
    halves,
    harden,
    stem,
)
from builders.referee.meanings import Meanings
from watchword.words.forms.entry import Entry, Kind, Link, Step
from watchword.words.spelling import unaccented

PLAIN, LOOSE = 0.6, 0.3  # the scores that a link needs
# Beyond this rank a word only borrows the vector of a neighbour, often one that is spelled alike.
OWN_VECTOR = 25_000
FAMILIAR = 60_000
PLURALS = {"as": "ai", "is": "iai", "ys": "iai", "a": "os", "ė": "ės"}


def part_of_speech(entry: Entry) -> str:
    if entry.spelling.endswith("ti") and not VERB_PARADIGMS.isdisjoint(entry.paradigms):
        return "verb"
    adjective = ADJECTIVE_PARADIGM in entry.paradigms and "D" not in entry.paradigms
    return "adjective" if adjective else "noun"


def stem_of(entry: Entry) -> str:
    word = entry.spelling
    if part_of_speech(entry) == "verb":
        return word.removesuffix("ti")
    if word.endswith("uo"):
        return word[:-2] + "en"
    return stem(word if entry.paradigms else re.sub("(?<=...)(iau|yn)$", "", word))


class Linker:
    def __init__(
        self,
        entries: Mapping[str, Entry],
        headword: Mapping[str, str],
        rank: Mapping[str, int],
        meanings: Meanings,
    ) -> None:
        """`headword` leads from a verb's other stems, and from irregular forms, to the word."""
        self._entries, self._rank, self._closeness = entries, rank, meanings.closeness
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        self._by_root: dict[str, set[str]] = defaultdict(set)
        self._by_inner_stem: dict[str, set[str]] = defaultdict(set)
        for word, entry in entries.items():
            base = headword.get(word, word)
            if base not in rank or not (entry.paradigms or word in headword):
                continue
            own = stem_of(entry)
            if part_of_speech(entry) == "verb":
                stems = {own, re.sub(r"(?<=...)[yėo]$", "", own)}
            else:
                stems = {own, harden(own.removesuffix("j"))} if word in headword else {own}
            for one in stems:
                self._by_stem[one].add(base)
                self._by_root[root(one)].add(base)
            if base == word and entry.kind == Kind.WORD:
                for inner in (*self._inner_stems(word), own[:5]):
                    self._by_inner_stem[inner].add(word)

    def links(self, word: str) -> list[Link]:
        if self._entries[word].kind == Kind.ABBREVIATION:
            return []
        scores: dict[str, tuple[float, bool]] = {}
        for base, shape in self._candidates(word):
            if base != word:
                weighed = self._weigh(word, base, shape)
                scores[base] = max(weighed, scores.get(base, weighed))
        best = max((score for score, _ in scores.values()), default=0)
        split, parts = max(self._splits(word), default=(0, []))
        links = [
            Link(base, Step.PLAIN if sure and score >= max(PLAIN, best - 0.1) else Step.LOOSE)
            for base, (score, sure) in scores.items()
            if score >= max(LOOSE, best - 0.4, split - 0.25)
        ]
        if split >= max(LOOSE, best - 0.15):
            sure = split >= max(PLAIN - 0.1, best)
            links += [part if sure else part._replace(step=Step.LOOSE) for part in parts]
        elif best < PLAIN:
            links += self._lone_parts(word)
        return links + [Link(other, Step.LOOSE) for other in self._cousins(word) - scores.keys()]

    def _inner_stems(self, word: str) -> dict[str, Shape]:
        entry = self._entries[word]
        return inner_stems(word, stem_of(entry), part_of_speech(entry))

    def _candidates(self, word: str) -> Iterator[tuple[str, Shape]]:
        own = stem_of(self._entries[word])
        for inner, (clear, worth) in self._inner_stems(word).items():
            worth += 0.06 * (min(max(len(inner), 2 + clear), 6) - 4)
            for base in self._by_root.get(root(inner), ()):
                if inner == own and _is_plural(word, base):
                    yield base, Shape(True, 0.35)
                elif inner == own and self._are_everyday_nouns(word, base):
                    # These often share a stem by chance: "lapas" and "lapė".
                    if base in self._by_stem[own] and self._is_commoner(base, word):
                        yield base, Shape(False, worth - 0.1)
                elif inner != own or self._is_commoner(base, word):
                    exact = base in self._by_stem.get(inner, ())
                    shape = Shape(clear and len(inner) > 2, worth)
                    if exact or len(inner) > 2:
                        yield base, shape if exact else Shape(False, min(worth, 0.15) - 0.22)

    def _are_everyday_nouns(self, *words: str) -> bool:
        return all(
            part_of_speech(self._entries[word]) == "noun" and self._rank.get(word, inf) < FAMILIAR
            for word in words
        )

    def _is_commoner(self, base: str, word: str) -> bool:
        return (self._rank[base], base) < (self._rank.get(word, inf), word)

    def _weigh(self, word: str, base: str, shape: Shape) -> tuple[float, bool]:
        """A score, and whether the evidence is of a sort that may make the link plain."""
        score = shape.worth + self._support(word, base)
        if not shape.clear and self._rank.get(word, 0) > OWN_VECTOR:
            score -= 0.04
        if self._entries[word].kind == Kind.NAME:
            country = word == stem(base) + "ija"  # "Italija" and "italas"
            return score + (0.1 if country else -0.1 if shape.clear else -0.25), False
        close = self._closeness(word, base) >= 0.45 and self._rank[word] < OWN_VECTOR
        clear = shape.clear and self._closeness(word, base, default=1) >= 0.1
        return score, (clear or (shape.worth >= 0.1 and close)) and not _is_loan(word)

    def _support(self, word: str, base: str) -> float:
        """How familiar the base is, and how close in meaning. A rare word is seldom opaque."""
        rank = self._rank[base]
        familiar = 0.1 if rank < 20_000 else 0.05 if rank < FAMILIAR else -0.05 - rank / 4e6
        if word not in self._rank:
            return familiar + 0.2
        return familiar + self._closeness(word, base) + 0.1 * (self._rank[word] > OWN_VECTOR)

    def _cousins(self, word: str) -> set[str]:
        """Commoner words with the same stem or start, and no base to join them: "medikas"."""
        if self._entries[word].kind != Kind.WORD:
            return set()
        return {
            other
            for inner in (*self._inner_stems(word), stem(word)[:5])
            if len(inner) > 3
            for other in self._by_inner_stem.get(inner, ())
            if self._is_commoner(other, word)
            and self._rank[other] < FAMILIAR
            and self._closeness(word, other) >= (0.25 if len(inner) == 4 else 0.2)
        }

    def _splits(self, word: str) -> Iterator[tuple[float, list[Link]]]:
        entry = self._entries[word]
        if part_of_speech(entry) == "verb" or not entry.paradigms:
            return
        native = word.endswith(NATIVE)
        shape = 0.28 if native else 0.0 if word.endswith("as") else 0.12
        for first, second in halves(stem(word)):
            options = self._parts(word, first), self._parts(word, second)
            if all(options) and first not in PREFIXES and (native or len(first) > 2):
                one, other = (scored[0][0] for scored in options)
                score = shape + (one + other + max(one, other)) / 2.5
                score -= 0.3 * (second in SUFFIXES) + 0.2 * (entry.kind == Kind.NAME)
                score -= 0.08 * (second[0] in "aeėiou")  # "kapa-vietė", not "kap-avietė"
                sure = min(len(first), len(second)) > 2 and native and not _is_loan(word)
                parts = [
                    Link(base, Step.PLAIN if sure and place == 0 else Step.LOOSE, part=True)
                    for scored in options
                    for place, (support, base) in enumerate(scored[:3])
                    if support > scored[0][0] - 0.25
                ]
                yield score, parts

    def _parts(self, word: str, half: str) -> list[tuple[float, str]]:
        """The words that half a compound may stand for, the likeliest first."""
        length = 0.08 * (min(len(half), 5) - 4)
        scored = [
            (self._support(word, base) + length + 0.05 * (not base.endswith("ti")), base)
            for base in self._by_stem.get(half, ())
            if self._entries[base].kind != Kind.NAME
        ]
        return sorted(scored, reverse=True)

    def _lone_parts(self, word: str) -> list[Link]:
        """A clear part beside one that is no word."""
        return [
            Link(base, Step.LOOSE, part=True)
            for pair in halves(stem(word))
            for half in pair
            if min(map(len, pair)) > 2 and half not in SUFFIXES
            for base in self._by_stem.get(half, ())
            if self._entries[base].kind == Kind.WORD
            and self._closeness(word, base) >= (0.25 if len(half) > 3 else 0.35)
        ]


def _is_plural(word: str, base: str) -> bool:
    return any(base.endswith(a) and word == base.removesuffix(a) + b for a, b in PLURALS.items())


def _is_loan(word: str) -> bool:
    """Whether other languages have its stem. Then its affixes may be chance: "po-ligon-as"."""
    own = unaccented(stem(word))
    return len(own) > 4 and any(own + end in frequencies.abroad("lt") for end in ("", "e"))

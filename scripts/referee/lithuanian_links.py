"""Weighs the ways in which a Lithuanian word may be made from others.

No open dictionary records Lithuanian derivation, so a link is scored by how regular its affixes
are, how familiar its base is, and how close the two words are in meaning.
"""

import re
from collections import defaultdict

from watchword.words.referee.entry import Kind, Link, Step
from watchword.words.referee.lithuanian import (
    ADJECTIVE_PARADIGM,
    DIMINUTIVES,
    VERB_PARADIGMS,
    VERB_PREFIXES,
    halves,
    harden,
    stem,
    without,
)

# The suffixes that are seldom there by chance, by the part of speech that they make.
CLEAR = {
    "noun": """inink ininkyst yst yb um im ym ėjim avim ojim toj ytoj ėj tuv ykl ikl yn ien in
        iet ysten ėn ok""".split() + list(DIMINUTIVES),
    "adjective": "in išk ing uot ėt ot ok tin sv gan".split(),
    "verb": "in uo au inė telė ė o y din dy".split(),
}  # fmt: skip
SUFFIXES = """ac acij ad aj al an ant ar at av atv auj auk d ek el en enyb es est et ėk ėl ėn ės ėt
    id ij ik il imt in ir ist it izm y yk yl yst yt yv k kl l m men n ol on op or ot ov oj ojim s sen
    sl sm sn st šl šn t tin tyn tuk tuv ul un ur ut uv ūn ūkšt uol uomen uon uot uotoj v""".split()  # fmt: skip
PREFIXES = (*VERB_PREFIXES, *"""ant apy ato be į ne nuo pa po prie prieš pro sam san są tarp už
    užuo anti auto eko elektro foto hidro kilo mega mikro mini moto super tele video""".split())  # fmt: skip
# Vowels and consonants that alternate within one root: "sniegas", "snigti", "snaigė".
ALTERNATIONS = (
    (r"au|ov|uo|ūv|uv|[uūų]", "U"), (r"ie|ei|ai|[iyį](?![lmnr])", "I"), (r"[aąeęėoiy]", "A"),
    (r"dž", "d"), (r"č", "t"),
)  # fmt: skip

PLAIN, LOOSE = 0.62, 0.33


def stem_of(word, verb):
    return word.removesuffix("ti") if verb else stem(word)


class Linker:
    def __init__(self, entries, infinitive, rank, meanings):
        self._entries, self._rank, self._closeness = entries, rank, meanings.closeness
        self._by_stem, self._by_root = defaultdict(set), defaultdict(set)
        self._verb_stems = defaultdict(set)
        for word, other in infinitive.items():
            self._verb_stems[other].add(harden(re.sub(r"i?[aoėi]$", "", word)))
        for word, entry in entries.items():
            if entry.paradigms and word not in infinitive and word in rank:
                for own in self._stems(word):
                    self._by_stem[own].add(word)
                    self._by_root[_root(own)].add(word)

    def links(self, word):
        if self._entries[word].kind == Kind.ABBREVIATION:
            return []
        scores = {}
        for base, shape in self._candidates(word):
            if base != word:
                score = self._weigh(word, base, shape)
                scores[base] = max(score, scores.get(base, score))
        best = max(scores.values(), default=0)
        split, parts = max(self._splits(word), default=(0, ()))
        links = [
            Link(base, Step.PLAIN if score >= max(PLAIN, best - 0.1) else Step.LOOSE)
            for base, score in scores.items()
            if score >= max(LOOSE, best - 0.35, split - 0.2)
        ]
        if split >= max(LOOSE, best - 0.1):
            step = Step.PLAIN if split >= max(PLAIN, best) else Step.LOOSE
            links += [Link(part, step, part=True) for part in parts]
        return links

    def _class(self, word):
        paradigms = self._entries[word].paradigms
        if word.endswith("ti") and not VERB_PARADIGMS.isdisjoint(paradigms):
            return "verb"
        return "adjective" if ADJECTIVE_PARADIGM in paradigms else "noun"

    def _stems(self, word):
        if self._class(word) == "verb":
            own = word.removesuffix("ti")
            return {own, re.sub(r"(?<=...)[yėo]$", "", own), *self._verb_stems[word]}
        if word.endswith("uo"):
            return {word[:-2], word[:-2] + "en"}
        return {stem(word)}

    def _candidates(self, word):
        """Each word that this may be made from, with what its affixes are worth."""
        kind = self._class(word)
        own = stem_of(word, kind == "verb")
        if not self._entries[word].paradigms:
            # An adverb, or an irregular form: "vakariau", "šuniui".
            own = stem(word.removesuffix("iau").removesuffix("yn"))
        stems = {own: 0.1}
        for suffix in SUFFIXES:
            _offer(stems, without(own, suffix), 0.1 if len(suffix) > 1 else 0.0)
        for suffix in CLEAR[kind]:
            _offer(stems, without(own, suffix), 0.35 if kind != "verb" or len(suffix) > 1 else 0.2)
        for first, shape in list(stems.items()):
            for suffix in {*CLEAR["noun"], *CLEAR["verb"], "išk", "ing"} if first != own else ():
                _offer(stems, without(first, suffix), min(shape - 0.1, 0.2))
        for first, shape in list(stems.items()):
            for prefix in PREFIXES:
                if first.startswith(prefix):
                    for rest in (first[len(prefix) :], first[len(prefix) :].removeprefix("si")):
                        _offer(stems, rest, 0.25 if first == own else shape - 0.1)
        for base_stem, shape in stems.items():
            shape += 0.06 * (min(len(base_stem), 6) - 4)
            for base in self._by_stem.get(base_stem, ()):
                if base_stem != own or self._precedes(base, word):
                    yield base, shape
            for base in self._by_root.get(_root(base_stem), ()):
                if base_stem != own or self._precedes(base, word):
                    yield base, min(shape, 0.15) - 0.25

    def _precedes(self, base, word):
        return (self._rank[base], base) < (self._rank.get(word, 1e9), word)

    def _weigh(self, word, base, shape):
        named = self._entries[word].kind == Kind.NAME, self._entries[base].kind == Kind.NAME
        score = shape + self._familiarity(base) + self._meaning(word, base)
        return score - 0.25 * named[0] - 0.1 * named[1]

    def _meaning(self, word, base):
        """A rare word's vector says little, and rare words are seldom opaque."""
        rank = self._rank.get(word)
        if rank is None:
            return 0.2
        closeness = self._closeness(word, base)
        return closeness + (0.1 if rank > 60_000 else 0.05 if rank > 20_000 else 0)

    def _familiarity(self, base):
        rank = self._rank[base]
        return (
            0.1 if rank < 20_000 else 0.05 if rank < 60_000 else -0.05 if rank < 150_000 else -0.15
        )

    def _splits(self, word):
        if self._class(word) == "verb" or not self._entries[word].paradigms:
            return
        # A native compound nearly always changes its last part's declension: "ledkalnis".
        shape = (
            0.25 if re.search(r"(is|ys|ė|ės|iai)$", word) else 0.0 if word.endswith("as") else 0.15
        )
        for first, second in halves(stem(word)):
            parts = self._best_part(word, first), self._best_part(word, second)
            if all(parts) and first not in PREFIXES:
                (one, first_word), (other, second_word) = parts
                suffix_like = second in SUFFIXES or second in CLEAR["noun"]
                score = shape + (one + other + max(one, other)) / 2.5 - 0.3 * suffix_like
                yield (
                    score - 0.2 * (self._entries[word].kind == Kind.NAME),
                    (first_word, second_word),
                )

    def _best_part(self, word, half):
        scored = [
            (
                self._meaning(word, base)
                + self._familiarity(base)
                + 0.08 * (min(len(half), 5) - 4),
                base,
            )
            for base in self._by_stem.get(half, ())
            if self._entries[base].kind != Kind.NAME and len(half) > 1
        ]
        return max(scored, default=None)


def _offer(stems, stem, shape):
    if len(stem) >= 2 and re.search("[aąeęėiįyouųū]", stem):
        stems[stem] = max(shape, stems.get(stem, shape))


def _root(stem):
    for pattern, plain in ALTERNATIONS:
        stem = re.sub(pattern, plain, stem)
    return stem

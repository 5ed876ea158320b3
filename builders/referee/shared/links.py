"""Weighs the ways in which a word may be made from others.

Spelling proposes a link, and is worth more the clearer the affix and the longer the stem. To that
is added how close the two words are in meaning. A common word needs more of both than a rare one,
which is seldom opaque.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from builders.referee.embedding import embed
from builders.referee.etymologies import Etymologies
from builders.referee.recipe import Recipe
from builders.referee.shared.vocabulary import EVERYDAY, KIN, Vocabulary
from watchword.words.forms.entry import Kind, Link, Step
from watchword.words.forms.grammar import Grammar, Split
from watchword.words.spelling import unaccented

PLAIN, LOOSE = 0.8, 0.3  # the scores that a link needs
_UNMEASURED = 0.3  # the closeness of a word too rare for the model to know
_WITNESS = 0.5  # what Wiktionary's word is worth


class Linker:
    def __init__(self, recipe: Recipe, vocabulary: Vocabulary) -> None:
        self._grammar = Grammar(recipe.language)
        self._kinds, self._lemmas, self._zipf = vocabulary.kinds, vocabulary.lemmas, vocabulary.zipf
        self._splits_all = recipe.language.depth == "compounds" or self._grammar.compounds_freely
        self._made_from = (
            Etymologies(recipe.language, recipe.etymologies).made_from if recipe.etymologies else {}
        )
        known = {word for word in self._kinds if self._zipf.get(word, 0) >= EVERYDAY}
        self._meanings = embed(recipe.language.code, known)
        self._bases = {
            word
            for word, kind in self._kinds.items()
            if kind == Kind.WORD
            or (kind == Kind.RARE and self._zipf.get(word, 0) >= 2.2 and len(word) > 4)
            or (kind == Kind.NAME and word in known and len(word) > 3)
        }
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._bases):
            for stem in self._grammar.stems(word):
                self._by_stem[stem].append(word)
            if self._kinds[word] == Kind.WORD and self._zipf.get(word, 0) >= 3.2:
                self._by_start[unaccented(word)[:4]].append(word)

    def links(self, word: str) -> list[Link]:
        if self._kinds[word] == Kind.ABBREVIATION:
            return []
        scores: dict[str, float] = {}
        for base, worth in self._proposals(word):
            if base != word:
                scores[base] = max(worth + self._support(word, base), scores.get(base, -1))
        best = max(scores.values(), default=0)
        splits = self._grammar.splits(word, self._with_stem, self._headwords)
        weighed = sorted((self._weigh(word, split) for split in splits), reverse=True)
        split = weighed[0][0] if weighed else 0
        links = [
            Link(base, Step.PLAIN if self._is_plain(word, base, score, best) else Step.LOOSE)
            for base, score in scores.items()
            if score >= max(LOOSE, best - 0.6, split - 0.4)
        ]
        for place, (score, parts) in enumerate(weighed[:2]):
            if score >= max(LOOSE, best - 0.45, split - 0.15):
                sure = place == 0 and score >= max(PLAIN, best)
                links += [part if sure else part._replace(step=Step.LOOSE) for part in parts]
        if split < LOOSE and best < PLAIN:
            links += self._lone_parts(word)
        # A word of its own that is also a form of another.
        for lemma in self._lemmas.get(word, ()):
            close = self._meanings.closeness(word, lemma, KIN) >= KIN
            links.append(Link(lemma, Step.PLAIN if close else Step.LOOSE))
        nearest = sorted(links, key=lambda link: link.step, reverse=True)
        return list({(link.base, link.part): link for link in nearest}.values())

    def _proposals(self, word: str) -> Iterator[tuple[str, float]]:
        """Each base that the word may have, with what its spelling is worth as evidence."""
        yield from self._suffixed(word)
        for stem in self._grammar.stems(word):
            for before in self._grammar.alternates(stem):
                for base in self._with_stem(before):
                    if self._is_commoner(base, word):
                        yield base, _stem_worth(word, base, stem) - 0.1 - 0.2 * (before != stem)
        for prefix, rest in self._grammar.unprefixed(word):
            worth = 0.2 if self._grammar.is_clear_prefix(prefix) else -0.1
            for base in self._headwords(rest):
                yield base, worth + _stem_worth(rest, base, rest[:-1])
            for base, inner in self._suffixed(rest):
                yield base, min(inner, 0.2) + worth - 0.2
        # An affix that the language's lists lack, or a stem that is no word: "dentiste", "dental".
        key = unaccented(word)
        if self._kinds[word] == Kind.WORD:
            for base in self._by_start.get(key[:4], ()):
                whole = any(len(s) > 3 and key.startswith(s) for s in self._grammar.stems(base))
                if (whole or base[:5] == word[:5]) and self._is_commoner(base, word):
                    yield base, -0.2 if whole else -0.3

    def _suffixed(self, word: str) -> Iterator[tuple[str, float]]:
        for base, stem, suffix, clear, changed in self._grammar.derivations(word, self._with_stem):
            if len(base) <= len(word) + 1:
                worth = 0.32 if clear else 0.04 * min(len(suffix), 4)
                yield base, worth + _stem_worth(word, base, stem) - 0.12 * changed

    def _support(self, word: str, base: str) -> float:
        """What speaks for a link, apart from its spelling."""
        zipf, base_zipf = self._zipf.get(word, 0), self._zipf.get(base, 0)
        support = self._meanings.closeness(word, base, _UNMEASURED if zipf < EVERYDAY else 0.1)
        support += 0.05 * (min(base_zipf, 4.5) - 4) - 0.1 * max(zipf - base_zipf, 0)
        support -= 0.2 * (self._kinds[word] == Kind.NAME) + 0.1 * (self._kinds[base] == Kind.NAME)
        return support + _WITNESS * (base in self._made_from.get(word, ()))

    def _is_plain(self, word: str, base: str, score: float, best: float) -> bool:
        vouched = base in self._made_from.get(word, ())
        close = self._meanings.closeness(word, base) >= KIN
        return score >= max(PLAIN, best - 0.15) and (vouched or close)

    def _weigh(self, word: str, split: Split) -> tuple[float, list[Link]]:
        score, links = 0.15 if self._grammar.compounds_freely else 0.0, []
        supports = []
        for half, bases in ((split.first, split.modifiers), (split.second, split.heads)):
            ranked = sorted(
                ((self._support(word, b) + _stem_worth(half, b, half[: len(b)]), b) for b in bases),
                reverse=True,
            )
            supports.append(ranked[0][0])
            score += (-0.35, -0.05, 0.1)[min(len(half), 4) - 2]
            for support, base in ranked[:3]:
                if support > ranked[0][0] - 0.3:
                    plain = support == ranked[0][0] and support >= 0.25
                    links.append(Link(base, Step.PLAIN if plain else Step.LOOSE, part=True))
        score += (sum(supports) + max(supports)) / 2.5
        score -= 0.3 * self._grammar.is_affix(split.first, split.second)
        return score - 0.2 * (not self._splits_all), links

    def _lone_parts(self, word: str) -> Iterator[Link]:
        """A clear part beside one that is no word: "Fledermaus"."""
        for cut in range(3, len(word) - 2):
            for half in (word[:cut], word[cut:]):
                for base in self._headwords(half):
                    if self._support(word, base) + 0.1 * (min(len(half), 6) - 4) >= 0.45:
                        yield Link(base, Step.LOOSE, part=True)

    def _with_stem(self, stem: str) -> Sequence[str]:
        return self._by_stem.get(stem, ())

    def _headwords(self, form: str) -> Sequence[str]:
        words = (form, *sorted(self._lemmas.get(form, ())))
        return [word for word in words if word in self._bases]

    def _is_commoner(self, base: str, word: str) -> bool:
        return (self._zipf.get(base, 0), base) > (self._zipf.get(word, 0), word)


def _stem_worth(word: str, base: str, stem: str) -> float:
    """The longer the stem, the less likely that it is there by chance."""
    shared = min(len(stem) - 1, len(base)) or 1
    accented_alike = word[:shared] == base[:shared]
    return (-0.3, -0.08, 0, 0.08, 0.14)[min(max(len(stem), 2), 6) - 2] - 0.05 * (not accented_alike)

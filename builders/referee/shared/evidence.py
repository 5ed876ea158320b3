"""What speaks for one word being made from another: a long stem, a near meaning, a dictionary.

A common word needs more of these than a rare one, which is seldom opaque.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from builders.referee.embedding import embed
from builders.referee.etymologies import Etymologies
from builders.referee.recipe import Recipe
from builders.referee.shared.vocabulary import Vocabulary
from watchword.words.forms.entry import Kind
from watchword.words.forms.grammar import Grammar
from watchword.words.spelling import unaccented

_MEASURED = 3.0  # the Zipf frequency below which the model hardly knows a word
_UNMEASURED = 0.25  # the closeness of such a word
_WITNESS = 0.5  # what Wiktionary's word is worth


class Evidence:
    def __init__(self, recipe: Recipe, vocabulary: Vocabulary) -> None:
        self.grammar = Grammar(recipe.language)
        self.kinds, self.lemmas, self._zipf = vocabulary.kinds, vocabulary.lemmas, vocabulary.zipf
        self._own_letters = recipe.own_letters
        self.splits_all = recipe.language.depth == "compounds" or self.grammar.compounds_freely
        self._made_from: dict[str, set[str]] = {}
        self._inherited: set[str] = set()  # as a whole, from another language or an older one
        if recipe.etymologies:
            etymologies = Etymologies(recipe.language, recipe.etymologies)
            self._made_from = etymologies.made_from
            self._inherited = etymologies.origin.keys() - self._made_from.keys()
        known = {word for word in self.kinds if self._zipf.get(word, 0) >= _MEASURED}
        words = {word for word in known if self.kinds[word] == Kind.WORD}
        self.meanings = embed(recipe.language.code, words)
        self._inflecting = {lemma for lemmas in self.lemmas.values() for lemma in lemmas}
        self.bases = set(filter(self._may_be_base, self.kinds))
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        self.by_start: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self.bases):
            for stem in self.grammar.stems(word):
                self._by_stem[stem].append(word)
            if self.kinds[word] == Kind.WORD and self._zipf.get(word, 0) >= 3.2:
                self.by_start[unaccented(word)[:4]].append(word)

    def support(self, word: str, base: str) -> float:
        """What speaks for a link, apart from its spelling."""
        zipf, base_zipf = self._zipf.get(word, 0), self._zipf.get(base, 0)
        closeness = self.meanings.closeness(word, base, _UNMEASURED if zipf < _MEASURED else 0.1)
        # The model takes a rare word for the common one that it looks like.
        support = max(closeness, 0) * (0.5 if base_zipf < zipf - 0.7 else 1)
        support += 0.05 * (min(base_zipf, 4.5) - 4) - 0.15 * max(zipf - base_zipf, 0)
        support += 0.1 * (4.2 - min(max(zipf, 3), 4.7))
        support -= 0.2 * (self.kinds[word] == Kind.NAME) + 0.1 * (self.kinds[base] == Kind.NAME)
        support -= 0.1 * (word in self._inherited)
        return support + _WITNESS * self.vouches(word, base)

    def stem_worth(self, word: str, base: str, stem: str) -> float:
        """The longer the stem, the less likely that it is there by chance."""
        worth = (-0.3 if len(base) == 2 else -0.5, -0.12, 0, 0.12, 0.19)[min(len(stem), 6) - 2]
        unlike = {
            letter
            for pair in zip(word[: len(stem) - 1], base, strict=False)
            if pair[0] != pair[1]
            for letter in pair
        }
        return worth - 0.06 * bool(unlike) - 0.3 * (not unlike.isdisjoint(self._own_letters))

    def vouches(self, word: str, base: str) -> bool:
        return base in self._made_from.get(word, ())

    def is_rare(self, word: str) -> bool:
        return self._zipf.get(word, 0) < _MEASURED

    def is_commoner(self, base: str, word: str) -> bool:
        return (self._zipf.get(base, 0), base) > (self._zipf.get(word, 0), word)

    def with_stem(self, stem: str) -> Sequence[str]:
        return self._by_stem.get(stem, ())

    def headwords(self, form: str) -> Sequence[str]:
        words = (form, *sorted(self.lemmas.get(form, ())))
        return [word for word in words if word in self.bases]

    def _may_be_base(self, word: str) -> bool:
        """The shorter a word, the commoner it must be, since a corpus is full of short scraps."""
        kind, zipf = self.kinds[word], self._zipf.get(word, 0)
        if kind == Kind.ABBREVIATION or (word.isascii() and not re.search("[aeiouyrl]", word)):
            return False
        needed = (4.0, 3.5, 3.0, 2.5, 2.2)[min(max(len(word), 2), 6) - 2]
        return zipf >= needed + 0.7 * (kind == Kind.NAME or word not in self._inflecting)

"""Which words a language has, of what kind, and which of them are forms of which.

A public list gives the forms. A corpus says which are in use, and adds those that the list lacks.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from unicodedata import category

from builders import frequencies
from builders.referee.embedding import embed
from builders.referee.recipe import Recipe
from builders.referee.shared.lemmas import listed
from watchword.words.forms.entry import Kind, Link, Step
from watchword.words.forms.grammar import Grammar
from watchword.words.spelling import unaccented

# Zipf frequencies: of a listed word and an unlisted one that are worth their room,
LISTED, UNLISTED = 2.0, 2.5
EVERYDAY = 2.7  # of one that players know,
COMMON = 3.8  # and of one that may well have a meaning apart from the word that it looks a form of.
STRANGERS, KIN = 0.1, 0.5  # in closeness
_LONGEST_UNHEARD = 12  # letters: a longer word is mostly made of others, and can be guessed


class Vocabulary:
    def __init__(
        self, recipe: Recipe, corrected: Mapping[str, list[Link]], related: Set[str]
    ) -> None:
        """The `corrected` are words and no others' forms. The `related` may be both."""
        self._recipe, self._language = recipe, recipe.language
        self._grammar = Grammar(recipe.language)
        self.zipf: dict[str, float] = {}
        for written, zipf in frequencies.zipf(self._language.code).items():
            if zipf < 1.1:
                break
            if word := self._word(written):
                self.zipf.setdefault(word, zipf)
        self.kinds: dict[str, Kind] = {}  # of the dictionary forms
        self.lemmas: dict[str, set[str]] = defaultdict(set)  # of the inflected forms
        self.foreign: set[str] = set()
        self._commonest: dict[str, float] = {}  # of the spellings that differ only in diacritics
        for word, zipf in self.zipf.items():
            self._commonest.setdefault(unaccented(word), zipf)

        self._read_list()
        added = self._promote()
        self._correct(corrected)
        self.kinds |= dict.fromkeys(sorted(related), Kind.WORD)
        self._read_corpus({*added, *corrected, *related})
        for word, kind in self.kinds.items():
            rare = self.zipf.get(word, 0) < EVERYDAY or self._overshadowed(word) > 1.3
            if rare and kind == Kind.WORD and word not in corrected:
                self.kinds[word] = Kind.RARE

    def _declining_to(self, form: str, nouns: Set[str]) -> set[str]:
        """Where the rules are sure, "bolos" is the plural of "bolo", and not of "bola"."""
        sure = self._language.declensions_suffice
        return {noun for noun in nouns if sure and form in self._grammar.declined(noun)}

    def _word(self, written: str) -> str:
        words = self._language.split(written)
        whole = len(words) == 1 and all(category(c)[0] in "LM" or c == "'" for c in words[0])
        return words[0] if whole and self._language.writes(words[0]) else ""

    def _read_list(self) -> None:
        forms = defaultdict(list)
        for form, lemma in listed(self._recipe):
            forms[lemma].append(form)
        # A small corpus stops short of many words that players know, so it cannot rule one out.
        small_corpus = min(self.zipf.values()) > EVERYDAY
        for written, own in forms.items():
            lemma = self._word(written)
            trusted = small_corpus and len(lemma) <= _LONGEST_UNHEARD and not written[0].isupper()
            if not lemma or (self.zipf.get(lemma, 0) < LISTED - 0.7 and not trusted):
                continue
            words = set(map(self._word, own)) - {"", lemma}
            if trusted or max(self.zipf.get(word, 0) for word in (lemma, *words)) >= LISTED:
                kind = Kind.WORD
                if written[1:] != written[1:].lower():
                    kind = Kind.ABBREVIATION
                elif written[0].isupper() and not self._recipe.capital_nouns:
                    kind = Kind.NAME
                self.kinds[lemma] = min(kind, self.kinds.get(lemma, kind))
                for word in words:
                    self.lemmas[word].add(lemma)

    def _promote(self) -> set[str]:
        """Make words of the forms that are more: a list may know "casa" only as one of "casar"."""
        promoted: set[str] = set()
        keys = set(map(unaccented, self.kinds))
        for form in sorted(self.lemmas.keys() - self.kinds.keys(), key=lambda f: (len(f), f)):
            zipf = self.zipf.get(form, 0)
            if zipf < 3 or self._is_misspelled(form):
                continue
            lead = zipf - max(self.zipf.get(lemma, EVERYDAY) for lemma in self.lemmas[form])
            plural = not keys.isdisjoint(self._grammar.uninflected(form))
            if lead >= (-0.4 if self._recipe.verbs_hide_nouns else 0.6) and not plural:
                promoted.add(form)
                keys.add(unaccented(form))
        self.kinds |= dict.fromkeys(sorted(promoted), Kind.WORD)
        return promoted

    def _correct(self, corrected: Mapping[str, list[Link]]) -> None:
        for word, links in corrected.items():
            self.lemmas.pop(word, None)
            self.kinds[word] = Kind.WORD
            for link in links:
                if link.step != Step.SAME or link.base not in self.lemmas:
                    self.kinds.setdefault(link.base, Kind.WORD)

    def _read_corpus(self, added: set[str]) -> None:
        """Take in the words that the list lacks, and the forms of those that were `added` to it."""
        by_stem: dict[str, list[str]] = defaultdict(list)
        for word in self.kinds:
            for stem in self._grammar.stems(word):
                by_stem[stem].append(word)
        words = [w for w, zipf in self.zipf.items() if zipf >= UNLISTED and w not in self.kinds]
        common = {w for w in words if self.zipf[w] >= COMMON and w not in self.lemmas}
        bases = {base for word in common for base in self._bases(word, by_stem)}
        meanings = embed(self._language.code, common | bases)
        for word in sorted(words, key=len):
            if word in self.lemmas:
                found = added.intersection(self._bases(word, by_stem))
                self.lemmas[word] |= self._declining_to(word, found | self.lemmas[word]) or found
                continue
            if self._is_misspelled(word) or self._is_foreign(word):
                continue
            base = next(self._bases(word, by_stem), "")
            # A long ending is not there by chance.
            unsure = word in common and len(word) - len(base) < 3
            closeness = meanings.closeness(word, base, KIN) if unsure else KIN
            if base and self._is_derived(word, base, by_stem):
                base = ""
            if base and closeness >= STRANGERS:
                self.lemmas[word].add(base)
            if not base or closeness < KIN:
                self.kinds[word] = self._unlisted_kind(word)
                added.add(word)
                for stem in self._grammar.stems(word):
                    by_stem[stem].append(word)

    def _bases(self, word: str, by_stem: Mapping[str, list[str]]) -> Iterator[str]:
        """The words that this one may be a regular form of, the longest stem first."""
        for stem in self._grammar.uninflected(word):
            for before in self._grammar.alternates(stem):
                for base in sorted(by_stem.get(before, ()), key=self._rarity):
                    start = base[: max(len(before) - 1 - (before != stem), 2)]
                    likely = self.zipf.get(base, 0) > self.zipf[word] - 0.5
                    if likely and word.startswith(start) and len(base) <= len(word):
                        yield base

    def _is_derived(self, word: str, rival: str, by_stem: Mapping[str, list[str]]) -> bool:
        """Whether a suffix on a commoner word explains it: "karlı" is snowy, not Karl's."""
        derivations = self._grammar.derivations(word, lambda stem: by_stem.get(stem, ()))
        return any(
            found.clear
            and not found.changed
            and self.zipf.get(found.base, 0) > self.zipf.get(rival, 0) + 0.5
            for found in derivations
        )

    def _is_foreign(self, word: str) -> bool:
        code = self._language.code
        # A common word is at home: "pois" is not only Portuguese. English is heard everywhere.
        english = frequencies.zipf("en").get(word, 0) - self.zipf[word] > 1.2
        if frequencies.excess(word, code) <= 1.2 or self.zipf[word] >= (4.4 if english else 3.4):
            return False
        if frequencies.abroad(code)[word] >= frequencies.EVERYDAY:
            self.foreign.add(word)
        return True

    def _is_misspelled(self, word: str) -> bool:
        """A corpus has "arbol" for "árbol", and "fuer" for "für"."""
        respelled = word
        for pattern, letters in self._language.respellings.items():
            respelled = re.sub(pattern, letters, respelled)
        if self.zipf.get(respelled, 0) > self.zipf[word]:
            return True
        # Without a list, a spelling may as well be a word that the list would have had.
        return self._overshadowed(word) > (0.5 if self._recipe.lemmas else 1.8)

    def _rarity(self, word: str) -> tuple[float, str]:
        return -self.zipf.get(word, 0), word

    def _overshadowed(self, word: str) -> float:
        """How much commoner its letters are with other diacritics."""
        return self._commonest.get(unaccented(word), 0) - self.zipf.get(word, 0)

    def _unlisted_kind(self, word: str) -> Kind:
        if word.isascii() and not re.search("[aeiouyrl]", word):
            return Kind.ABBREVIATION
        international = frequencies.excess(word, self._language.code) > -0.15
        return Kind.NAME if international and self._recipe.lemmas else Kind.WORD

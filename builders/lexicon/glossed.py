"""What is known about the words of any language but English."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from math import log10

from langcodes import Language

from builders import frequencies
from builders.lexicon import clues, dictionaries, lists, pivots
from watchword.bots.lexicon.glossary import WHOLE, Entry, Weights
from watchword.bots.lexicon.meanings import english
from watchword.words import languages
from watchword.words.forms import Step, base_forms
from watchword.words.spelling import unaccented

Shares = dict[str, float]

MOST_MEANINGS, MOST_SHADES, MOST_LINKS = 4, 12, 48
MINOR = 0.25  # a meaning with less of the first one's weight is left out
AGREED, COGNATE = 1.2, 0.5  # the weight of a sure translation, and of a like spelling
BORROWED_AS_IS = 2.3  # how common a word must be for an English one of its spelling to explain it
RARE = 1.5  # a word must be more common than this, unless dictionaries agree on it

# What a word calls up, beside its own list, whose first entry weighs 1.
LISTED_BY, IN_DEFINITION, IN_COMPOUND, BESIDE_IN_COMPOUND = 0.6, 0.4, 0.5, 0.15
PULL = 1.3  # how far a whole list draws its word, beside the word's meanings

_WORD = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,2}")


def entries(code: str) -> list[Entry]:
    """The words that may be clues and then the others, the commonest of each first."""
    words = Words(code)
    links = words.links()
    familiarity = clues.familiarity(code, words.meanings, words.forms, words.frequency, words.sure)
    found = []
    for word in sorted(words.all, key=lambda w: (w not in familiarity, -words.frequency(w), w)):
        meanings, shades = words.meanings.get(word, {}), words.shades(word, links[word])
        if meanings or shades:
            familiar = round(WHOLE * familiarity.get(word, 0))
            linked = _parts(links[word])
            found.append(Entry(word, _parts(meanings), _parts(shades), linked, familiar))
    return found


class Words:
    def __init__(self, code: str) -> None:
        self._code = code
        self._name = Language.get(code).to_alpha3()
        self._zipf = frequencies.zipf(code)
        self._base_forms = cache(partial(base_forms, language=code))
        self._written = lists.glossary(code)
        translated = pivots.translations(self._name)
        self.sure = {w for w, weights in translated.items() if max(weights.values()) > AGREED}
        self.sure |= self._written.keys()
        self._definitions = dictionaries.definitions(self._name)
        heads = {*self._written, *lists.associations(code)}
        respelled = set(map(self._key, heads))  # "oeuf" and "fuss" are no words of their own
        self.all = heads | {
            word
            for word in {*translated, *self._definitions}
            if _WORD.fullmatch(word) and len(word) > 1 and word not in respelled
            if word in self.sure or (" " not in word and self._zipf.get(word.casefold(), 0) > RARE)
        }
        self.meanings = {w: _strongest(w, translated[w]) for w in self.all if w in translated}
        for word, written in self._written.items():
            self.meanings[word] = _as_written(written)
        self._folded = {self._key(word): word for word in (*sorted(self.all), *sorted(heads))}
        self.meanings |= {word: {word: 1} for word in self._borrowed()}
        self.all |= self.meanings.keys()
        # Our lists' words are words, unless they are forms of others.
        ours = lists.our_words(code) - self.all
        self.forms = {form: base for form in ours if (base := self._known(form))}
        self.all |= ours - self.forms.keys()
        self._totals = self._add_up_forms()

    def frequency(self, word: str) -> float:
        """On the Zipf scale, for all its forms."""
        return round(log10(self._totals[word] or 1), 1)

    def links(self) -> dict[str, Shares]:
        found: dict[str, Shares] = defaultdict(dict)
        for word, other, weight in (*self._listed(), *self._defined(), *self._compounded()):
            if word != other:
                found[word][other] = max(weight, found[word].get(other, 0))
        return defaultdict(dict, {word: _first(own, MOST_LINKS) for word, own in found.items()})

    def shades(self, word: str, links: Shares) -> Shares:
        """Its own links draw a word to the senses that it has, and explain one with no meaning."""
        meanings = self.meanings.get(word, {})
        pulls: Shares = defaultdict(float)
        for other, weight in links.items():
            if weight > IN_COMPOUND or word not in self.sure:
                for meaning in list(self.meanings.get(other, {}))[:1]:
                    pulls[meaning] += weight
        pulls = _first({m: pull for m, pull in pulls.items() if m not in meanings}, MOST_SHADES)
        share = PULL / (sum(pulls.values()) + 3) if meanings else 1
        lacked = {m[1:]: -0.35 for m in self._written.get(word, ()) if m.startswith("-")}
        return {meaning: pull * share for meaning, pull in pulls.items()} | lacked

    def _key(self, word: str) -> str:
        """As `base_forms` spells it."""
        language = languages.find(self._code)
        return " ".join(language.split(word)) if language and not word.isascii() else word

    def _borrowed(self) -> list[str]:
        """Names, brands and loanwords are spelled as in English, and are in no dictionary."""
        ours = lists.our_words(self._code)
        return [
            word
            for word in english().words
            if word not in self.meanings and len(word) > 2
            if word in ours or self._zipf.get(word, 0) > BORROWED_AS_IS
            if self._known(word) in (None, word)
        ]

    def _known(self, form: str) -> str | None:
        """The word that this is an inflection of."""
        if form in self.all:
            return form
        links = self._base_forms(form)
        bases = (link.base for link in links if link.step == Step.SAME and not link.part)
        return next(filter(None, map(self._folded.get, (form, *bases))), None)

    def _add_up_forms(self) -> dict[str, float]:
        folded = self._folded | {word: word for word in self.all}
        totals: Shares = defaultdict(float)
        for form, zipf in self._zipf.items():
            if word := folded.get(form) or (zipf > 2.9 and self._known(form)):
                totals[word] += 10**zipf
        return totals

    def _listed(self) -> Iterator[tuple[str, str, float]]:
        for head, others in lists.associations(self._code).items():
            for place, other in enumerate(self.forms.get(other, other) for other in others):
                weight = 1 / (1 + place / 25)
                yield from ((head, other, weight), (other, head, LISTED_BY * weight))

    def _defined(self) -> Iterator[tuple[str, str, float]]:
        for word in self.all & self._definitions.keys():
            others = map(self._known, re.findall(r"[^\W\d_]{3,}", self._definitions[word]))
            telling = [other for other in others if other and self._is_telling(other)]
            yield from ((word, other, IN_DEFINITION) for other in telling[:6])

    def _compounded(self) -> Iterator[tuple[str, str, float]]:
        for word in self.all:
            links = self._base_forms(word)
            bases = [link for link in links if link.step == Step.PLAIN and link.base in self.all]
            yield from ((word, link.base, IN_COMPOUND) for link in bases)
            parts = [link.base for link in bases if link.part and self._is_telling(link.base)]
            if len(parts) == 2 and self.frequency(word) > 2.8:
                yield parts[0], parts[1], BESIDE_IN_COMPOUND
                yield parts[1], parts[0], BESIDE_IN_COMPOUND

    def _is_telling(self, word: str) -> bool:
        """Whether it means something that a clue could, as "which" and "usually" do not."""
        meaning = next(iter(self.meanings.get(word, ())), None)
        clue = meaning is not None and english().rows[meaning] < len(english().familiarity)
        return clue and self.frequency(word) < 5.7


def _as_written(meanings: list[str]) -> Shares:
    known = [meaning for meaning in meanings if meaning in english().rows]
    return {meaning: 1 / (1 + place / 5) for place, meaning in enumerate(known)}


def _strongest(word: str, weights: Shares) -> Shares:
    """Where the dictionaries say little, an English word that looks the same is a better guess."""
    plain = unaccented(word)
    if plain in english().rows and len(plain) > 4:
        weights = {english().words[english().rows[plain]]: 0.0} | weights
    weights = {
        meaning: weight + COGNATE * (unaccented(meaning)[:5] == plain[:5])
        for meaning, weight in weights.items()
    }
    best = max(weights.values()) or 1
    shares = {other: weight / best for other, weight in weights.items() if weight >= MINOR * best}
    return _first(shares, MOST_MEANINGS)


def _first(weights: Shares, count: int) -> Shares:
    return dict(sorted(weights.items(), key=lambda item: (-round(item[1], 3), item[0]))[:count])


def _parts(shares: Shares) -> Weights:
    return {word: parts for word, share in shares.items() if (parts := round(WHOLE * share))}

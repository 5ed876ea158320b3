"""What is known about English words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

import numpy as np
import simplemma
import wordfreq

from builders import wordnet
from builders.lexicon import facts, graph, likeness, links, lists, phrases, sounds
from builders.lexicon.embeddings import encode, token_vectors
from builders.lexicon.files import Distilled
from builders.lexicon.graph import Triple
from builders.referee.meanings import Matrix, unit
from watchword import Referee

FREQUENT = 100_000  # words are taken from this many of the commonest, if WordNet has them
VERY_FREQUENT = 40_000  # or if they are this common
WITH_PHRASES = 12_000
DIMENSIONS = 224
FAMOUS = 0.6  # the familiarity of a name that may be a clue

# What a word calls up, beside its own list, whose first entry weighs 1.
LISTED_BY = 0.5  # the words whose lists have it
IN_WORDNET, IN_GLOSS, IN_COMPOUND = 0.15, 0.2, 0.15
BEFORE, AFTER = 0.5, 0.2  # the words that make a phrase with it, by where they stand
SET_PHRASE = 0.4  # the weight from which GPT-2 is trusted to have found one


def distil() -> Distilled:
    lexicon = _from_models()
    rows = graph.rows(lexicon.words, lexicon.forms)
    facts.add_names(lexicon, rows)
    facts.add_categories(lexicon, rows)
    facts.add_phrases(lexicon, rows, _set_phrases(lexicon.words))
    facts.add_drawings(lexicon, rows)
    return lexicon


def _from_models() -> Distilled:
    words, forms = vocabulary()
    familiarity = _familiarity(forms)
    words.sort(key=lambda word: word not in familiarity)
    rows = graph.rows(words, forms)

    listed = graph.from_lists(rows, lists.associations("en"))
    glosses = graph.both_ways(graph.matrix(rows, _gloss_words(words)))
    related = graph.both_ways(graph.matrix(rows, _wordnet_links(words)))
    compounds = graph.both_ways(graph.matrix(rows, _compounds(words)))
    followed = graph.matrix(rows, _phrases(words))
    associated = graph.both_ways(listed) + 0.15 * (related + 0.7 * glosses + 0.5 * compounds)

    called_up = listed + LISTED_BY * listed.T + BEFORE * followed.T + AFTER * followed
    called_up += IN_WORDNET * related + IN_GLOSS * glosses + IN_COMPOUND * compounds
    everyday = [word in familiarity or frequency(word) > 3.3 for word in words]
    vectors = likeness.vectors(_sources(words), associated, DIMENSIONS)
    linked = links.strongest(called_up, everyday | (listed.sum(1) > 0))
    # A name that is also a form, as Cars is, starts as a copy of its word.
    sources = [rows[word] for word in words]
    return Distilled(
        words,
        {form: word for form, word in forms.items() if form not in lists.names()},
        [familiarity.get(word, 0) for word in words],
        vectors[sources],
        [linked[row] for row in sources],
        {},
        sounds.sound_alikes(words, rows),
    )


def vocabulary() -> tuple[list[str], dict[str, str]]:
    """The words, commonest first, and the word that each other form stands for."""
    common = [w for w in wordfreq.top_n_list("en", 150_000) if re.fullmatch("[a-z]{2,}", w)]
    place = {word: at for at, word in enumerate(wordfreq.top_n_list("en", FREQUENT))}
    heads = lists.pack_words("en") | lists.associations("en").keys()
    of_facts = chain(*(d.values() for d in (lists.names(), lists.categories(), lists.drawings())))
    ours = lists.our_words("en") | {word for word in chain(*of_facts) if word.isalpha()}
    ours = {word for word in ours if wordfreq.zipf_frequency(word, "en") > 1.5}
    words, lemmas = heads | _places(), {}
    for word in {*common, *ours} - heads:
        lemma = simplemma.lemmatize(word, "en").lower()
        if _plain_plural(word, lemma):
            lemmas[word] = lemma
        elif word in wordnet.index() and (word in place or word in ours):
            words.add(word)
        elif lemma != word and lemma in place:
            lemmas[word] = lemma
        elif word in ours or place.get(word, FREQUENT) < VERY_FREQUENT:
            words.add(word)
    forms = {form: lemma for form, lemma in lemmas.items() if lemma in words}
    words |= lists.names().keys() | (lists.categories().keys() - forms.keys())
    return sorted(words, key=lambda w: (-frequency(w), w)), forms


def _familiarity(forms: dict[str, str]) -> dict[str, float]:
    """The words that may be clues, each with how readily it comes to mind.

    A word qualifies by being in several association lists, since frequency alone would let in
    "whereas" and keep out "zebra". It takes more lists if the word is not an everyday one.
    """
    listed = {
        word: lists.familiarity(count, frequency(word))
        for word, count in lists.mentions("en", forms).items()
        if word in lists.associations("en") or count >= (2 if facts.is_everyday(word) else 6)
        if frequency(word) > 2.7
    }
    famous = {name: max(FAMOUS, listed.get(name, 0)) for name in lists.famous()}
    return {
        word: familiarity
        for word, familiarity in (listed | famous).items()
        if len(word) > 2 and word.isalpha() and not lists.never("en").fullmatch(word)
        if Referee("en").check(word, []).verdict == "legal"
    }


def _plain_plural(word: str, lemma: str) -> bool:
    """Such as "wings", although WordNet lists it. But "pants" is a word of its own."""
    return word in (f"{lemma}s", f"{lemma}es") and -0.3 < frequency(lemma) - frequency(word) < 1.2


@cache
def frequency(word: str) -> float:
    # A phrase is far rarer than its parts, which is all that wordfreq can go by.
    return float(wordfreq.zipf_frequency(word, "en")) - 2 * (" " in word)


def _places() -> set[str]:
    """Names of two words, such as New Zealand, that WordNet links to much else."""
    return {
        word
        for word, senses in wordnet.index().items()
        if re.fullmatch("[a-z]+ [a-z]+", word)
        for sense in senses
        if len(sense.links) >= 5 and any(symbol == "@i" for symbol, _ in sense.links)
    }


def _sources(words: list[str]) -> list[Matrix]:
    return [
        _static_vectors(words),
        encode("all-mpnet-base-v2", words),
        token_vectors(phrases.MODEL, words),
    ]


def _static_vectors(words: list[str]) -> Matrix:
    import spacy

    known = spacy.load("en_core_web_lg").vocab

    def vector(word: str) -> Matrix:
        # The table is in order of frequency, so "Berlin" counts for more than "berlin".
        rows = [known.vectors.find(key=form) for form in (word, word.title())]
        found = [unit(known.vectors.data[row]) / (row + 1) ** 0.5 for row in rows if row >= 0]
        return unit(sum(found, np.zeros(known.vectors_length, np.float32)))

    return unit(np.stack([sum(map(vector, word.split())) for word in words]))


def _weighed_senses(words: list[str]) -> Iterator[tuple[str, wordnet.Sense, float]]:
    for word in words:
        for place, sense in enumerate(wordnet.main_senses(word)):
            yield word, sense, (1 + place) ** -0.25


def _wordnet_links(words: list[str]) -> Iterator[Triple]:
    for word, sense, weight in _weighed_senses(words):
        yield from ((word, other.lower(), weight) for other in sense.words)
        for _, linked in sense.links:
            yield from ((word, w.lower(), 0.6 * weight) for w in wordnet.senses()[linked].words[:3])


def _gloss_words(words: list[str]) -> Iterator[Triple]:
    for word, sense, weight in _weighed_senses(words):
        for other in re.findall("[a-z]{3,}", sense.gloss.lower()):
            if (rarity := min(1, (6 - frequency(other)) / 1.5)) > 0:
                yield word, other, weight * rarity


def _compounds(words: list[str]) -> Iterator[Triple]:
    parts = {word for word in words if len(word) > 2 and 3.4 < frequency(word) < 6}
    for entry in wordnet.index():
        halves = re.split("[ -]", entry)
        if len(halves) == 2 and parts.issuperset(halves):
            yield halves[0], halves[1], 0.7
            yield from ((entry, half, 1) for half in halves)
    for word in words:
        for start, end in ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2)):
            if start in parts and end in parts:
                yield from [(start, end, 1), (word, start, 1), (word, end, 1)]


def _set_phrases(words: list[str]) -> Iterator[tuple[str, str]]:
    """The two halves of each, the surest first."""
    for entry in wordnet.index():
        if len(halves := re.split("[ -]", entry)) == 2:
            yield halves[0], halves[1]
    for word in filter(facts.is_everyday, words):
        yield from ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    yield from ((word, other) for word, other, weight in _phrases(words) if weight >= SET_PHRASE)


def _phrases(words: list[str]) -> Iterator[Triple]:
    for word, lifts in phrases.followers(words[:WITH_PHRASES]).items():
        for other, lift in lifts.items():
            # Short tokens are mostly the beginnings of longer words.
            if lift > 4 and (len(other) > 3 or frequency(other) > 4) and other in wordnet.index():
                yield word, other, min(1, (lift - 4) / 4)

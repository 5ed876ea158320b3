"""What is known about Lithuanian words. Public models know few, so English stands in for them."""

import os
import re
from collections import Counter
from functools import cache
from math import log10
from pathlib import Path

import simplemma
import wordfreq
from scipy import sparse

from lexicon import english, graph, likeness, links, lists
from lexicon.embeddings import encode, unit
from lexicon.files import Distilled

DICTIONARY = Path(os.environ.get("HUNSPELL_LT", "/usr/share/hunspell/lt_LT.dic"))
MODEL = "paraphrase-multilingual-MiniLM-L12-v2"
DIMENSIONS = 128

BORROWED = 0.4  # the share of an English link that carries over to the words' translations


@cache
def distil():
    words, forms = vocabulary()
    familiarity = lists.familiarity("lt", forms, frequency, lambda word: word in lists.glossary())
    words.sort(key=lambda word: word not in familiarity)
    rows = graph.rows(words, forms)

    listed = graph.from_lists(rows, lists.associations("lt"))
    associated = graph.both_ways(listed)
    source = english.distil()
    english_rows = graph.rows(source.words, source.forms)
    meanings = _translations(rows, english_rows)
    borrowed = meanings @ graph.from_lists(english_rows, lists.associations("en")) @ meanings.T
    borrowed = graph.both_ways(borrowed).minimum(1)
    borrowed.setdiag(0)

    sources = [unit(meanings @ source.vectors), encode(MODEL, words)]
    neighbours = associated + BORROWED * borrowed
    ours = lists.our_words("lt") | lists.glossary().keys()
    called_up = listed + english.LISTED_BY * listed.T + BORROWED * borrowed
    return Distilled(
        words,
        forms,
        [familiarity.get(word, 0) for word in words],
        likeness.vectors(sources, neighbours, DIMENSIONS),
        links.strongest(called_up, [word in ours for word in words]),
    )


def vocabulary():
    """The words, commonest first, and the word that each other form stands for."""
    heads = lists.pack_words("lt") | lists.associations("lt").keys()
    ours = lists.our_words("lt") | lists.glossary().keys()
    entries = DICTIONARY.read_text(encoding="iso8859-13").lower().splitlines()
    spelt = {entry.partition("/")[0] for entry in entries}
    words = heads | lists.glossary().keys()
    words |= {word for word in ours if _lemma(word) == word or _lemma(word) not in ours}
    # Our lists say "rūmai" and "sunki". Their lemmas, "rūmas" and "sunkus", are the same words.
    stands_for = {_lemma(word): word for word in sorted(words) if _lemma(word) not in words}
    words |= {w for w in _frequencies() if w in spelt and w not in stands_for and len(w) > 2}
    forms = {}
    for form in {*ours, *stands_for, *wordfreq.get_frequency_dict("lt")} - words:
        lemma = form if form in stands_for else _lemma(form)
        if form.isalpha() and (word := stands_for.get(lemma, lemma)) in words:
            forms[form] = word
    return sorted(words, key=lambda w: (-frequency(w), w)), forms


@cache
def _lemma(word):
    return re.sub(r"\d", "", simplemma.lemmatize(word, "lt").lower()) or word


@cache
def _frequencies():
    totals = Counter()
    for form, share in wordfreq.get_frequency_dict("lt").items():
        totals[_lemma(form)] += share
    return totals


def frequency(word):
    """On the Zipf scale, for all its forms. wordfreq's list ends at 3."""
    return 9 + log10(max(_frequencies()[_lemma(word)], 10**-6.2))


def _translations(rows, english_rows):
    """A row for each word, which shares 1 between its English meanings."""
    meanings = sparse.lil_array((max(rows.values()) + 1, max(english_rows.values()) + 1), dtype="f")
    for word, translations in lists.glossary().items():
        known = [english_rows[other] for other in translations if other in english_rows]
        for column in known:
            meanings[rows[word], column] = len(known) ** -0.5
    return meanings.tocsr()

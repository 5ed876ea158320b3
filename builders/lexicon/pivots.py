"""The English for a word, by way of the languages that have a dictionary for both."""

from collections import defaultdict
from functools import cache

import numpy as np
from scipy import sparse

from builders.lexicon import dictionaries
from watchword.bots.lexicon.meanings import english

Name = tuple[str, str]  # a language's ISO 639-3 code, and a word

_ROUNDS = 3  # the most dictionaries between a word and English
_FADE = 0.6  # for each of them
_FAINT = 0.12  # beside a word's likeliest meaning


def translations(language: str) -> dict[str, dict[str, float]]:
    """Each word's English meanings, with a weight that grows with the dictionaries that agree."""
    names, scores = _spread()
    words = english().words
    found = {}
    for (own, word), row in names.items():
        span = slice(*scores.indptr[row : row + 2])
        if own == language and span.start < span.stop:
            columns, weights = scores.indices[span].tolist(), scores.data[span].tolist()
            found[word] = {words[at]: weight for at, weight in zip(columns, weights, strict=True)}
    return found


@cache
def _spread() -> tuple[dict[Name, int], sparse.csr_array]:
    """Each word takes the meanings of its translations, starting from the English words."""
    names, edges = _graph()
    rows = english().rows
    seeds = [(at, rows[word]) for (own, word), at in names.items() if own == "eng" and word in rows]
    shape = len(names), len(english().words)
    known = sparse.csr_array((np.ones(len(seeds), "f"), np.array(seeds).T), shape=shape)
    foreign = sparse.diags_array(np.array([own != "eng" for own, _ in names], "f"))
    edges = foreign @ edges
    scores = edges @ known
    for _ in range(_ROUNDS - 1):
        # A word that means many things says less about each.
        shares = sparse.diags_array(1 / np.maximum(scores.sum(1), 0.3)) @ _clearest(scores)
        scores = edges @ (known + _FADE * shares)
    return names, _clearest(scores)


def _graph() -> tuple[dict[Name, int], sparse.csr_array]:
    names: dict[Name, int] = {}
    weights: dict[tuple[int, int], float] = defaultdict(float)
    for pair in dictionaries.PAIRS:
        source, target = pair.split("-")
        for sense in dictionaries.senses(pair):
            row = names.setdefault((source, sense.word), len(names))
            for place, word in enumerate(sense.translations):
                column = names.setdefault((target, word), len(names))
                weights[row, column] += ((1 + sense.place) * (1 + place)) ** -0.7
    pairs = np.array(list(weights)).T
    edges = sparse.csr_array((list(weights.values()), pairs), (len(names),) * 2, dtype="f")
    return names, edges + edges.T


def _clearest(scores: sparse.csr_array) -> sparse.csr_array:
    scores = scores.tocsr(copy=True)
    best = np.repeat(scores.max(axis=1).toarray(), np.diff(scores.indptr))
    scores.data[scores.data < _FAINT * best] = 0
    scores.eliminate_zeros()
    return scores

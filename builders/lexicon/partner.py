"""Operatives for testing the spymaster, made from a model that the lexicon does not use.

Each takes exactly as many words as the number, the likeliest first.
"""

import zlib
from functools import cache

import numpy as np
from scipy import sparse

from builders.lexicon import graph, likeness, lists
from builders.lexicon.embeddings import encode
from builders.referee.meanings import Matrix, unit
from watchword.bots.arena import Table
from watchword.bots.lexicon.associations import load
from watchword.bots.lexicon.meanings import english

MODEL = "all-MiniLM-L6-v2"
WHIM = 0.35  # how far a person's private associations move a word


class Stranger:
    """Goes by the model alone, and so misses most second meanings."""

    def guess(self, table: Table) -> str | None:
        turn = table.turns[-1]
        if len(turn.guesses) == turn.number:
            return None
        return max(table.visible, key=lambda word: self.strength(turn.clue, word))

    def strength(self, clue: str, word: str) -> float:
        return float(_model()[_rows(clue)].sum(0) @ _model()[_rows(word)].sum(0))


class Acquaintance(Stranger):
    """Also knows half of the associations, and now and then has a strong one of its own."""

    def strength(self, clue: str, word: str) -> float:
        vectors, listed, neighbours = _half_of_the_lists()
        whim = np.random.default_rng(zlib.crc32(f"{clue} {word}".encode())).standard_t(3)
        one, other = _rows(clue)[0], _rows(word)[0]
        shared = neighbours[[one]].multiply(neighbours[[other]]).sum()
        links = 1.4 * listed[other, one] + 0.8 * listed[one, other] + 1.7 * shared**0.5
        return float(5 * np.tanh(vectors[one] @ vectors[other] / 0.38) + links + WHIM * whim)


def _rows(word: str) -> list[int]:
    return list(load("en").vocabulary.rows(word))


@cache
def _model() -> Matrix:
    vectors = encode(MODEL, english().words)
    return unit(vectors - vectors.mean(0))


@cache
def _half_of_the_lists() -> tuple[Matrix, sparse.csr_array, sparse.csr_array]:
    def kept(*pair: str) -> int:
        return zlib.crc32(" ".join(sorted(pair)).encode()) % 2

    half = {
        head: [word if kept(head, word) else "" for word in words]
        for head, words in lists.associations("en").items()
    }
    listed = graph.from_lists(graph.rows(english().words, {}), half)
    associated = graph.both_ways(listed)
    return likeness.vectors([_model()], associated, 200), listed, graph.balanced(associated, 0.25)

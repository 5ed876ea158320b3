"""Sparse word-by-word matrices."""

from collections.abc import Iterable, Mapping

import numpy as np
from scipy import sparse

Triple = tuple[str, str, float]


def rows(words: list[str], forms: Mapping[str, str]) -> dict[str, int]:
    """The row of every word, and of every other form."""
    own = {word: row for row, word in enumerate(words)}
    return own | {form: own[word] for form, word in forms.items()}


def matrix(rows: Mapping[str, int], triples: Iterable[Triple]) -> sparse.csr_array:
    """From (word, word, weight). Unknown words are skipped, and a pair keeps its best weight."""
    best: dict[tuple[int, int], float] = {}
    for a, b, weight in triples:
        if a in rows and b in rows and rows[a] != rows[b]:
            pair = rows[a], rows[b]
            best[pair] = max(weight, best.get(pair, 0))
    size = max(rows.values()) + 1
    pairs = np.array(list(best)).T
    return sparse.csr_array((list(best.values()), pairs), shape=(size, size), dtype=np.float32)


def both_ways(links: sparse.csr_array) -> sparse.csr_array:
    return links.maximum(links.T).tocsr()


def balanced(links: sparse.csr_array, power: float) -> sparse.csr_array:
    """Rows and columns divided by this power of their sums, to discount what goes with anything."""
    discount = sparse.diags_array(np.maximum(links.sum(1), 1) ** -power)
    return (discount @ links @ discount).tocsr()


def from_lists(rows: Mapping[str, int], lists: Mapping[str, list[str]]) -> sparse.csr_array:
    """From headwords to their associations, the first weighing about four times the last."""
    triples = (
        (head, word, 1 / (1 + place / 15))
        for head, words in lists.items()
        for place, word in enumerate(words)
    )
    return matrix(rows, triples)

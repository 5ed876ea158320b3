"""One short vector for each word, in which words that people associate lie close together."""

import numpy as np
from scipy import linalg, sparse

from builders.lexicon import graph
from builders.referee.meanings import Matrix, unit

COMMON = 15_000  # a model's main directions are found from this many words
FROM_EACH = 300
RIDGE = 1.0
PULL = 0.45


def vectors(sources: list[Matrix], associated: sparse.csr_array, size: int) -> Matrix:
    """Blends the models' vectors, then draws each word towards its associations.

    The blend is a canonical correlation between the two ends of an association. It keeps what
    predicts association and drops the rest, such as spelling, for words with no list too.
    """
    joined = np.hstack([_main_directions(source) for source in sources])
    pairs = graph.balanced(associated, 0.25)
    shares = pairs.sum(1) / pairs.sum()
    joined -= shares @ joined
    within = (joined * shares[:, None]).T @ joined
    between = joined.T @ (pairs @ joined) / pairs.sum()
    ridge = RIDGE * within.diagonal().mean() * np.eye(len(within))
    correlations, directions = linalg.eigh(between, within + ridge)
    blend = (directions[:, -size:] * correlations[-size:] ** 0.45).astype(np.float32)
    plain = unit(joined @ blend)

    around = pairs @ plain
    around /= np.linalg.norm(around, axis=1, keepdims=True) + 0.3  # a few links pull less
    pulled = unit(plain + PULL * around)
    return unit(pulled - pulled[: COMMON // 2].mean(0))


def _main_directions(source: Matrix) -> Matrix:
    known = np.asarray(source.any(axis=1))
    centred = unit(source - source[:COMMON][known[:COMMON]].mean(0)) * known[:, None]
    _, directions = linalg.eigh(centred[:COMMON].T @ centred[:COMMON])
    return np.asarray(centred @ directions[:, -FROM_EACH:])

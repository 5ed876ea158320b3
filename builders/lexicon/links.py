"""What each word calls up, beyond the words that are like it."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from watchword.bots.lexicon.meanings import Floats, Rows

Links = list[tuple[Rows, Floats]]  # for each word: other words' rows, and weights

MOST, MOST_IF_RARE = 72, 12


def strongest(called_up: sparse.csr_array, familiar: NDArray[np.bool_]) -> Links:
    """Each word's links and their weights: to itself, and to the words that it most calls up."""
    called_up = called_up.tocsr()
    found = []
    for row in range(called_up.shape[0]):
        span = slice(*called_up.indptr[row : row + 2])
        words, weights = called_up.indices[span], called_up.data[span]
        most = MOST if familiar[row] else MOST_IF_RARE
        kept = np.argsort(-weights, kind="stable")[:most]
        found.append((np.append(row, words[kept]), np.append(1, weights[kept])))
    return found

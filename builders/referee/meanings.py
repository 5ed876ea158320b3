"""Words as vectors, of which the nearer mean more alike."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]


class Meanings:
    def __init__(self, words: Sequence[str], vectors: Matrix) -> None:
        self._vectors = dict(zip(words, unit(vectors), strict=True))

    def closeness(self, word: str, other: str, default: float = 0.0) -> float:
        """A cosine: about 0 for strangers, and over 0.3 for words with much in common."""
        if word not in self._vectors or other not in self._vectors:
            return default
        return round(float(self._vectors[word] @ self._vectors[other]), 3)


def unit(vectors: Matrix) -> Matrix:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)

"""How close two words are in meaning, from the word vectors of a spaCy model."""

from collections.abc import Mapping, Sequence
from importlib.resources import files

import numpy as np
from spacy.vocab import Vocab

from builders.referee.meanings import Meanings, unit


class Vectors:
    def __init__(self, model: str) -> None:
        folder = next(path for path in files(model).iterdir() if path.name.startswith(model))
        vocab = Vocab().from_disk(folder / "vocab")
        self._data = np.asarray(vocab.vectors.data)
        # The model lists its words from the commonest down.
        self.rows: dict[str, int] = {
            vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()
        }

    def meanings(self, forms: Mapping[str, Sequence[str]]) -> Meanings:
        """Given each word's forms, a Meanings with the mean of their vectors."""
        rows = {word: [self.rows[f] for f in own if f in self.rows] for word, own in forms.items()}
        words = [word for word in rows if rows[word]]
        means = np.stack([unit(self._data[rows[word]]).mean(axis=0) for word in words])
        # Whitening removes what all words share, which would make any two short words look alike.
        means -= means.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(means.T))
        return Meanings(words, means @ (axes / np.sqrt(variances)).astype(np.float32))

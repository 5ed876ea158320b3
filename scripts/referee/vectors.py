"""How close two words are in meaning, from the word vectors of a spaCy model."""

from importlib.resources import files

import numpy as np
from spacy.vocab import Vocab


class Vectors:
    def __init__(self, model):
        folder = next(path for path in files(model).iterdir() if path.name.startswith(model))
        vocab = Vocab().from_disk(folder / "vocab")
        self._data = np.asarray(vocab.vectors.data)
        # The model lists its words from the commonest down.
        self.rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}

    def meanings(self, forms):
        """Given each word's forms, a Meanings with the mean of their vectors."""
        rows = {word: [self.rows[f] for f in own if f in self.rows] for word, own in forms.items()}
        words = [word for word in rows if rows[word]]
        means = np.stack([_unit(self._data[rows[word]]).mean(axis=0) for word in words])
        # Whitening removes what all words share, which would make any two short words look alike.
        means -= means.mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(means.T))
        whitened = means @ (axes / np.sqrt(variances)).astype(np.float32)
        return Meanings(dict(zip(words, _unit(whitened), strict=True)))


class Meanings:
    def __init__(self, vectors):
        self._vectors = vectors

    def closeness(self, word, other, default=0.0):
        """A cosine: about 0 for strangers, and over 0.3 for words with much in common."""
        if word not in self._vectors or other not in self._vectors:
            return default
        return round(float(self._vectors[word] @ self._vectors[other]), 3)


def _unit(vectors):
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)

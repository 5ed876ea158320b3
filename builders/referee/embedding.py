"""How close two words are in meaning, in any language, from one multilingual model."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

import numpy as np
from platformdirs import user_cache_path
from tokenizers import Tokenizer

from builders.referee.meanings import Matrix, Meanings

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_BATCH = 256


class _Embedding(Meanings):
    """The model reads a word in pieces, so two that share one seem closer than they are."""

    def __init__(self, words: Sequence[str], vectors: Matrix) -> None:
        super().__init__(words, vectors)
        encode = _tokenizer().encode
        self._pieces = {word: set(encode(word, add_special_tokens=False).ids) for word in words}

    def closeness(self, word: str, other: str, default: float = 0.0) -> float:
        closeness = super().closeness(word, other, default)
        if self._pieces.get(word, set()).isdisjoint(self._pieces.get(other, ())):
            return closeness
        return min(closeness, 0.1 + closeness / 2)


def embed(code: str, words: Collection[str]) -> Meanings:
    """The model is slow, so what it has read is kept on disk."""
    if not words:
        return Meanings([], np.empty((0, 0), np.float32))
    path = user_cache_path("watchword-builders") / MODEL / f"{code}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as kept:
            known = dict(zip(kept["words"].tolist(), kept["vectors"], strict=True))
    if new := sorted(set(words) - known.keys(), key=lambda word: (len(word), word)):
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            known.update(zip(batch, _vectors(batch), strict=True))
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, words=list(known), vectors=list(known.values()))
    ordered = sorted(words)
    vectors = np.stack([known[word] for word in ordered])
    return _Embedding(ordered, vectors - vectors.mean(axis=0))


def _vectors(words: list[str]) -> Matrix:
    tokenizer, model = _model()
    tokens = tokenizer(words, padding=True, return_tensors="pt")
    mask = tokens["attention_mask"][..., None]
    means = (model(**tokens).last_hidden_state * mask).sum(1) / mask.sum(1)
    return np.asarray(means, np.float32)


@cache
def _tokenizer() -> Any:
    return Tokenizer.from_pretrained(MODEL)


@cache
def _model() -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer  # slow, and a warm cache does without it

    model = AutoModel.from_pretrained(MODEL).requires_grad_(False)
    return AutoTokenizer.from_pretrained(MODEL), model

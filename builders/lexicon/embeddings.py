"""Vectors from public models. A text is encoded once, and then read from the cache."""

from collections.abc import Iterable

import numpy as np
from platformdirs import user_cache_path
from rich.progress import track

from builders.referee.meanings import Matrix, unit

CACHE = user_cache_path("watchword-builders") / "lexicon"
BATCH = 256


def encode(model: str, texts: list[str]) -> Matrix:
    """One row for each text, from the sentence-transformers model of this name."""
    path = CACHE / f"{model}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as saved:
            names = saved["texts"].tobytes().decode().split("\n")
            known = dict(zip(names, saved["vectors"], strict=True))
    if new := set(texts) - known.keys():
        known |= _encode(model, new)
        CACHE.mkdir(parents=True, exist_ok=True)
        joined = np.frombuffer("\n".join(known).encode(), np.uint8)
        np.savez(path, texts=joined, vectors=np.stack(list(known.values())))
    return unit(np.stack([known[text] for text in texts]).astype(np.float32))


def _encode(model: str, texts: Iterable[str]) -> dict[str, Matrix]:
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(f"sentence-transformers/{model}")
    # Batches of one length waste nothing on padding.
    texts = sorted(texts, key=lambda text: (len(encoder.tokenizer.tokenize(text)), text))
    vectors: list[Matrix] = []
    for start in track(range(0, len(texts), BATCH), model):
        batch = encoder.encode(texts[start : start + BATCH], batch_size=BATCH)
        vectors.extend(batch.astype(np.float16))
    return dict(zip(texts, vectors, strict=True))


def token_vectors(model: str, words: list[str]) -> Matrix:
    """A language model's own vectors for the words that it has a token for, and zeros otherwise."""
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    table = AutoModel.from_pretrained(model).get_input_embeddings().weight.detach().numpy()
    table = unit(table - table.mean(0))
    vectors = np.zeros((len(words), table.shape[1]), np.float32)
    for spell, weight in [(str.lower, 1), (str.title, 0.5)]:
        spellings = [f" {spell(word)}" for word in words]
        for row, tokens in enumerate(tokenizer(spellings, add_special_tokens=False).input_ids):
            if len(tokens) == 1:
                vectors[row] += weight * table[tokens[0]]
    return unit(vectors)

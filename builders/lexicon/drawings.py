"""A row for each drawing, with the meanings of what it shows and of nothing else."""

from collections.abc import Mapping

import numpy as np

from builders.lexicon.links import MOST, Links
from builders.referee.meanings import Matrix, unit
from watchword.bots.lexicon.meanings import Floats, Rows

FADE = 3  # the place in a drawing's list at which a word counts half as much as the first
LACKED = 0.25  # how far it is pushed from the senses that it lacks
NAMES = 2  # so many of its first words lend it their links
BORROWED = 0.5  # what those count for
SUITS = 0.25  # the cosine with the rest of its list at which a borrowed link counts fully


def drawn(
    words: list[str], rows: Mapping[str, int], vectors: Matrix, links: Links
) -> tuple[Matrix, tuple[Rows, Floats]]:
    """The vector and the links for a drawing with this list."""
    shown = list(dict.fromkeys(rows[word] for word in words if word in rows))
    lacked = [rows[word[1:]] for word in words if word[0] == "-" and word[1:] in rows]
    weights = 1 / (1 + np.arange(len(shown), dtype=np.float32) / FADE)
    vector = unit(np.asarray(weights @ vectors[shown]))
    if lacked:
        vector = unit(vector - LACKED * unit(vectors[lacked].sum(0)))

    setting = unit(vectors[shown[1:]].sum(0))
    own = {row: 1 / (1 + place / 15) for place, row in enumerate(shown)}
    for name, share in zip(shown[:NAMES], weights, strict=False):
        linked, theirs = links[name]
        suits = vectors[linked] @ setting
        astray = (vectors[linked] @ vectors[lacked].T).max(axis=1, initial=0) > 2 * suits
        borrowed = BORROWED * share * theirs.clip(max=1) * (suits / SUITS).clip(0, 1) * ~astray
        for row, weight in zip(linked.tolist(), borrowed.tolist(), strict=True):
            own[row] = max(weight, own.get(row, 0))
    kept = sorted(own, key=lambda row: -own[row])[:MOST]
    return vector, (np.array(kept), np.array([own[row] for row in kept]))

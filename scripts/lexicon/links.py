"""What ties two words beyond their likeness. A row is a word on the board, and a column a clue."""

import numpy as np
from rich.progress import track
from scipy import sparse

from lexicon import graph

BLOCK = 1024


def strongest(direct, neighbours, two_step_weight, counts):
    """Each word's strongest links, as many as its count: direct, or by a shared neighbour."""
    first = graph.scaled(neighbours, 0.25)
    second = graph.scaled(neighbours, 0.5) @ sparse.diags_array(
        np.maximum(neighbours.sum(0), 1) ** -0.25
    )
    found = []
    for start in track(range(0, len(counts), BLOCK), "Links"):
        block = slice(start, start + BLOCK)
        links = (direct[block] + two_step_weight * (first[block] @ second).sqrt()).tocsr()
        for at, count in enumerate(counts[block]):
            span = slice(*links.indptr[at : at + 2])
            clues, strengths = links.indices[span], links.data[span]
            order = np.argsort(-strengths, kind="stable")
            kept = order[:count]
            # Part of the first link left out is taken off the rest, to soften the edge.
            floor = strengths[order[count]] if len(order) > count else 0
            found.append((clues[kept], strengths[kept] - floor / 2))
    return found

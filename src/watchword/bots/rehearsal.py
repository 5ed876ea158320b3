"""What clues are worth. Arrays have a row for each clue and a column for each word, own first."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from watchword.bots.lexicon import Floats

_OPERATIVES = 256
_MOST = 9
_RELATED = 4.0  # no weaker word counts towards a clue's number
# The best of thousands of clues owes something to luck, so it works less well than it seems to.
_TRUST = 0.9
_LEANING = 0.6  # how far an operative may favour likeness over links, or links over likeness
_QUIRK = 0.3  # the spread of private associations, beyond the slips that people were seen to make


@dataclass(frozen=True)
class Stakes:
    gains: Floats  # for each own word
    costs: Floats  # for each other word, below zero


def promise(likeness: Floats, links: Floats, stakes: Stakes) -> Floats:
    """A quick estimate, which takes each own word to compete with the others' words alone."""
    own = len(stakes.gains)
    strengths = likeness + links
    odds = np.exp(0.7 * strengths)
    danger = odds[:, own:].sum(axis=1) + 1
    cost = odds[:, own:] @ stakes.costs / danger
    best, value, reached = np.full(len(odds), -np.inf), np.zeros(len(odds)), np.ones(len(odds))
    ordered = -np.sort(-strengths[:, :own], axis=1)
    for place, strength in enumerate(ordered.T[:_MOST]):
        right = 1 / (1 + danger * np.exp(-0.7 * _TRUST * strength))
        value += reached * (right + (1 - right) * cost)
        reached *= right
        best = np.where((strength >= _RELATED) | (place == 0), np.maximum(best, value), best)
    return best


def rehearse(likeness: Floats, links: Floats, stakes: Stakes) -> tuple[Floats, NDArray[np.intp]]:
    """Each clue's best number and its worth, over imagined operatives who take that many words."""
    own, (clues, words) = len(stakes.gains), likeness.shape
    if not own:
        return np.zeros(clues), np.zeros(clues, np.intp)
    dice = np.random.default_rng(0)  # every clue meets the same operatives
    leaning = np.linspace(-_LEANING, _LEANING, _OPERATIVES)[:, None]
    seen = (1 + leaning) * likeness[:, None] + (1 - leaning) * links[:, None]
    seen[..., :own] *= _TRUST
    seen += dice.gumbel(size=(_OPERATIVES, words)) + dice.normal(0, _QUIRK, (_OPERATIVES, words))

    related = (likeness + links)[:, :own] >= _RELATED
    limits = related.sum(axis=1).clip(1, _MOST)
    picks = np.argsort(-seen, axis=2)[..., : limits.max()]
    right = picks < own
    reached = np.ones_like(right)
    reached[..., 1:] = np.logical_and.accumulate(right[..., :-1], axis=2)
    worth = np.concatenate([stakes.gains, stakes.costs])[picks]
    values = (reached * worth).mean(axis=1).cumsum(axis=1)
    values[np.arange(picks.shape[2]) >= limits[:, None]] = -np.inf
    return values.max(axis=1), values.argmax(axis=1) + 1

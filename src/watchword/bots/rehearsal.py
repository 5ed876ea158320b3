"""What clues are worth. Arrays have a row for each clue and a column for each word, own first."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from watchword.bots.lexicon import Floats

_OPERATIVES = 48
_MOST = 9
_RELATED = 3.1  # no weaker word counts towards a clue's number
_SHARPNESS = 1.25  # strengths were fitted to people's reading of all clues, the baffling ones too
_LEANING = 0.35  # how far an operative may favour likeness over links, or links over likeness
_QUIRK = 0.7  # the spread of an operative's private associations


@dataclass(frozen=True)
class Stakes:
    gains: Floats  # for each own word
    costs: Floats  # for each other word, below zero


def promise(strengths: Floats, stakes: Stakes) -> Floats:
    """Each clue's worth with an operative who thinks just as the spymaster does."""
    values = _values(strengths, stakes)
    return np.asarray(values.max(axis=1, where=_sayable(strengths, stakes), initial=-np.inf))


def rehearse(likeness: Floats, links: Floats, stakes: Stakes) -> tuple[Floats, NDArray[np.intp]]:
    """Each clue's worth and its best number, over a crowd of operatives who each differ a little.

    A clue that rests on one kind of evidence alone fails with some of them.
    """
    dice = np.random.default_rng(0)  # every clue meets the same crowd
    quirks = dice.normal(0, _QUIRK, (_OPERATIVES // 2, 1, likeness.shape[1]))
    leaning = np.linspace(-_LEANING, _LEANING, _OPERATIVES)[:, None, None]
    seen = (1 + leaning) * likeness + (1 - leaning) * links + np.concatenate([quirks, -quirks])
    values = _values(seen, stakes).mean(axis=0)
    values[~_sayable(likeness + links, stakes)] = -np.inf
    return values.max(axis=1), values.argmax(axis=1) + 1


def _sayable(strengths: Floats, stakes: Stakes) -> NDArray[np.bool_]:
    """Which numbers, from 1 up, a clue may be given with."""
    own = len(stakes.gains)
    related = (strengths[:, :own] >= _RELATED).sum(axis=1, keepdims=True)
    return np.asarray(np.arange(own) < related.clip(1, _MOST))


def _values(strengths: Floats, stakes: Stakes) -> Floats:
    """The worth of each number, if the operative draws that many words by their odds."""
    own = len(stakes.gains)
    odds = np.exp(_SHARPNESS * strengths)
    danger = odds[..., own:].sum(axis=-1, keepdims=True) + 1e-9
    cost = (odds[..., own:] * stakes.costs).sum(axis=-1, keepdims=True) / danger
    order = np.argsort(-odds[..., :own], axis=-1)  # the strongest are taken to go first
    left = np.take_along_axis(odds, order[..., ::-1], axis=-1).cumsum(axis=-1)[..., ::-1]
    all_right = (left / (left + danger)).cumprod(axis=-1)
    gains = (all_right * stakes.gains[order]).cumsum(axis=-1)
    return np.asarray(gains + (1 - all_right) * cost)

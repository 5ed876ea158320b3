"""Figures with their 95% confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist, fmean

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def mean(values: Sequence[float], weights: Sequence[float] | None = None) -> Estimate:
    """By the normal approximation, so it takes a few dozen values to be trusted."""
    weights = weights or [1.0] * len(values)
    value = fmean(values, weights)
    spread = hypot(*(weight * (x - value) for x, weight in zip(values, weights, strict=True)))
    margin = _Z * spread / sum(weights)
    return Estimate(value, value - margin, value + margin)


def share(events: Sequence[bool]) -> Estimate:
    """Wilson's interval, which is sound near none and all."""
    count, value = len(events), fmean(events)
    pull = _Z**2 / count
    middle = (value + pull / 2) / (1 + pull)
    margin = _Z * sqrt((value * (1 - value) + pull / 4) / count) / (1 + pull)
    return Estimate(value, max(0.0, middle - margin), min(1.0, middle + margin))

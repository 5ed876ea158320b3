"""Reads clues."""

import zlib
from collections.abc import Mapping, Sequence

import numpy as np

from watchword.bots.lexicon.associations import Associations
from watchword.bots.lexicon.meanings import Floats
from watchword.bots.thinking.advice import Stakes
from watchword.bots.thinking.style import Nerve

_RELATED = 4.0  # the strength at which a word is as likely meant as not, with no number to go by
_GONE = 3.0  # an earlier clue's word may have been covered since: that rivals a word this strong
_BLIND_ODDS = 0.15  # that a word is an agent although no clue so far meant it
_HUNCH = 1.5  # a word must be this much likelier meant than most, or to guess it would be blind


class Operative:
    def __init__(self, lexicon: Associations, nerve: Nerve) -> None:
        self._lexicon = lexicon
        self._nerve = nerve

    def rank(self, clue: str, words: list[str]) -> list[str]:
        strengths = self._strengths(clue, words)
        # Ties go by spelling, so that the order in which the words came tells nothing.
        return [word for _, word in sorted(zip(-strengths, words, strict=True))]

    def next_guess(
        self,
        clue: str | None,
        number: int | None,
        words: list[str],
        found: int,
        earlier: Sequence[tuple[str, int]],
        prior: Mapping[str, float],
        stakes: Stakes,
    ) -> str | None:
        if not words or (number and found > number):
            return None
        words = sorted(words)
        odds = np.array([max(prior.get(word, 1.0), 1e-9) for word in words])
        strengths = self._strengths(clue or "", words)
        if number == 0:  # the clue points at words to keep away from
            odds /= 1 + np.exp(2 * (strengths - _RELATED + 1))

        # A word is an agent unless it escapes every clue, and blind luck too.
        unmeant = 1 / (1 + _BLIND_ODDS * odds)
        for old, unfound in earlier:
            if unfound > 0:
                weights = np.exp(self._strengths(old, words)) * odds
                gone = np.full(unfound, np.exp(_GONE))
                unmeant *= 1 - _shares(np.append(weights, gone), unfound)[: len(words)]
        owed: Floats = np.zeros(len(words))
        if clue and number is None:
            unmeant /= 1 + np.exp(strengths - _RELATED) * odds
        elif clue and number and found < number:
            owed = _shares(np.exp(strengths) * odds, number - found)
            unmeant *= 1 - owed

        # What this clue plainly means comes before what an earlier one did.
        best = int((-owed if owed.max() > 0.5 else unmeant).round(12).argmin())
        goes_on = self._is_sure(unmeant[best], stakes) or self._trusts(owed, best, stakes)
        return words[best] if goes_on or not found else None

    def _is_sure(self, unmeant: float, stakes: Stakes) -> bool:
        blind = _BLIND_ODDS / (1 + _BLIND_ODDS)
        sure = blind + (1 - blind) * self._nerve.sure
        return (1 - unmeant) * (1 - sure) >= stakes.caution * sure * unmeant

    def _trusts(self, owed: Floats, best: int, stakes: Stakes) -> bool:
        """Whoever says 3 has three in mind, so within the number it stops only if that pays."""
        if owed[best] <= _HUNCH * owed.mean():
            return False
        right, even = owed[best] + (1 - owed[best]) * stakes.luck, stakes.break_even
        return bool(right * (1 - even) >= self._nerve.doubt * even * (1 - right))

    def _strengths(self, clue: str, words: list[str]) -> Floats:
        # A fancy comes from the two spellings, so that the same question gets the same answer.
        fancies = [zlib.crc32(ascii((word, clue)).encode()) % 101 / 50 - 1 for word in words]
        whims: Floats = self._nerve.whim * np.array(fancies)
        return self._lexicon.strengths(clue, words) + whims


def _shares(weights: Floats, count: int) -> Floats:
    """Each word's chance of being among `count` meant, if a set is as likely as its product."""
    if count >= len(weights):
        return np.ones(len(weights))
    weights = weights.astype(float)
    # sums[i, k] adds up the products of all sets of k words that leave word i out.
    sums = np.zeros((len(weights), count))
    sums[:, 0] = 1
    for word, weight in enumerate(weights):
        others = np.arange(len(weights)) != word
        sums[others, 1:] += weight * sums[others, :-1]
    shares = weights * sums[:, -1]
    return np.asarray(count * shares / shares.sum())

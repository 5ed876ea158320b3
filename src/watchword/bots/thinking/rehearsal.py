"""How an operative is likely to take a clue. Arrays have a row for each clue."""

from dataclasses import dataclass

import numpy as np

from watchword.bots.lexicon.meanings import Floats, Rows
from watchword.bots.thinking.race import Danger

_SHARPNESS = 1.5  # strengths were fitted to people's reading of all clues, the baffling ones too
_CLEAREST = 7.5  # no link is surer to be seen than one this strong
_FEAR = 0.06  # multiplies the odds of a card that only ends the turn
# The assassin's odds, as factors and sharpnesses. People have associations that we lack, so it is
# feared even where it seems far from a clue. And no clue is worth a tie to it that we can see.
_DREAD = np.array([(6.0, 1.3), (1.0, 4.0)])


@dataclass(frozen=True)
class Rehearsal:
    order: Rows  # the own agents, in the order in which they would be found
    right: Floats  # the chance that the first guess is right, the first two, and so on
    # If a guess is wrong, the chance that it is on each of these.
    rival: Floats
    bystander: Floats
    assassin: Floats

    @property
    def found(self) -> Rows:
        """The first agent, the first two, and so on, as sets with a bit for each."""
        return np.asarray((1 << self.order).cumsum(axis=1))


def rehearse(strengths: Floats, danger: Danger, caution: Floats, thrift: float) -> Rehearsal:
    """The operative draws cards by their odds. `caution` multiplies a clue's wrong cards' odds.

    The columns are the own agents, then the rivals, the bystanders and the assassins.
    """
    ends = np.cumsum([danger.assassins, danger.bystanders, danger.rivals])[::-1]
    own, rivals, bystanders, assassins = np.split(strengths, strengths.shape[1] - ends, axis=1)
    dread = (_DREAD[:, 0] * np.exp(_DREAD[:, 1] * assassins[..., None])).sum(axis=(1, 2))
    wrong = np.array(
        [
            _FEAR * thrift * np.exp(_SHARPNESS * rivals).sum(axis=1),
            _FEAR * thrift * np.exp(_SHARPNESS * bystanders).sum(axis=1) + 1e-6,
            dread / max(1, danger.assassins),  # or Duet's three would leave it no time to win
        ]
    )
    order = np.argsort(-own, axis=1, kind="stable")
    odds = np.exp(_SHARPNESS * np.take_along_axis(own, order, axis=1).clip(max=_CLEAREST))
    left = odds[:, ::-1].cumsum(axis=1)[:, ::-1]
    right = (left / (left + (caution * wrong.sum(axis=0))[:, None])).cumprod(axis=1)
    return Rehearsal(order, right, *(wrong / wrong.sum(axis=0)))

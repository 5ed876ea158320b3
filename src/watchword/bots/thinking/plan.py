"""What each clue does for the chance of winning, given the clues that would be left for later.

A set of own agents is a number with a bit for each.
"""

from functools import cache

import numpy as np

from watchword.bots.lexicon.meanings import Floats, Rows
from watchword.bots.thinking.race import Chances, Race, alone
from watchword.bots.thinking.rehearsal import Rehearsal

_MOST_LATER = 4  # agents for one later clue
_PUT_OFF = 0.9  # a risk counts for less later, when luck may have spared it
_BLIND = 0.25  # the chance of finding an agent that has no clue at all
_REMEMBERED = 0.35  # that the extra guess finds an agent which an earlier clue meant
_REGARDLESS = 0.01  # when all seems won or lost, it still plays for few turns
# What an agent more in this clue is worth, as a share of a turn, since big clues are the fun.
_FUN, _MOST_FUN = 0.8, 0.15
_TURNS_LOST = 20  # what the assassin costs


def promise(rehearsal: Rehearsal) -> Floats:
    """A rough worth for each clue and number, in agents a turn, with no thought for later turns."""
    deadly = (1 - rehearsal.right) * rehearsal.assassin[:, None]
    numbers = np.arange(1, rehearsal.right.shape[1] + 1)
    worth = rehearsal.right * numbers / 2 + rehearsal.right.cumsum(axis=1) / 2
    return np.asarray(worth / (1 + _TURNS_LOST * deadly)).round(9)


def chances(rehearsal: Rehearsal, sayable: Rows, race: Race, missed: int) -> Floats:
    """The chance of winning, for each clue and each number from 1 up."""
    everyone = (1 << rehearsal.order.shape[1]) - 1
    later = _Later(rehearsal, sayable)

    @cache
    def prospects(chances: Chances) -> Floats:
        return later.prospects(np.array(chances) + _REGARDLESS * np.array(alone(2).sound))

    after = everyone - rehearsal.found
    before = np.insert(after[:, :-1], 0, everyone, axis=1)
    wrong = -np.diff(rehearsal.right, prepend=1)
    after_wrong = rehearsal.bystander[:, None] * prospects(race.bystander)[before]
    after_wrong += rehearsal.rival[:, None] * prospects(race.rival)[before]

    sound = prospects(race.sound)
    extras = [sound[after & ~(missed & 1 << agent)] for agent in range(everyone.bit_length())]
    after_right = (1 - _REMEMBERED) * sound[after] + _REMEMBERED * np.max(extras, axis=0)
    agents = after.shape[1]
    a_turn = 1 - race.chance(agents + 2) / max(race.chance(agents), 1e-9)
    after_right *= 1 + min(_FUN * a_turn, _MOST_FUN) * (1 - race.price) * np.arange(agents)
    return np.asarray(rehearsal.right * after_right + (wrong * after_wrong).cumsum(axis=1))


class _Later:
    """The best clue for each set of agents, tried on every larger set that may be left."""

    def __init__(self, rehearsal: Rehearsal, sayable: Rows) -> None:
        self._agents = rehearsal.order.shape[1]
        found, ends = self._best_clues(rehearsal, sayable)
        sets = np.arange(1, 1 << self._agents)
        left, clue = np.nonzero(sets[:, None] & found[-1] == found[-1])
        self._first = np.flatnonzero(np.diff(left, prepend=-1))
        self._next, self._ends = sets[left] - found[:, clue], ends[:, clue]

    def prospects(self, chances: Floats) -> Floats:
        """For each set that this turn may leave, the chance of winning with the best clues."""
        prospects = np.full(1 << self._agents, 0.9 * chances[-1])
        prospects[0] = chances[-1]
        for chance in chances[-2::-1]:
            by_clue = (self._ends * prospects[self._next]).sum(axis=0)
            prospects = np.append(chance, np.maximum.reduceat(by_clue, self._first))
        return prospects

    def _best_clues(self, rehearsal: Rehearsal, sayable: Rows) -> tuple[Rows, Floats]:
        """A column for each clue and a row for each way that its turn may end, the best last.

        The first array has the agents found by then, and the second the chance of that end.
        """
        clues, lasts = np.nonzero(sayable[:, :_MOST_LATER])
        by_worth = np.argsort(-promise(rehearsal)[clues, lasts], kind="stable")
        _, firsts = np.unique(rehearsal.found[clues, lasts][by_worth], return_index=True)
        clues, lasts = clues[by_worth[firsts]], lasts[by_worth[firsts]]

        steps = np.minimum(np.arange(_MOST_LATER)[:, None], lasts)
        found = np.insert(rehearsal.found[clues, steps], 0, 0, axis=0)
        right = np.insert(rehearsal.right[clues, steps], 0, 1, axis=0)
        survived = 1 - _PUT_OFF * rehearsal.assassin[clues]
        ends = np.vstack([-np.diff(right, axis=0) * survived, right[-1]])

        # An agent that no clue reaches can still be guessed blind.
        blind_found = np.zeros((_MOST_LATER + 1, self._agents), int)
        blind_found[-1] = 1 << np.arange(self._agents)
        blind_ends = np.zeros(blind_found.shape)
        blind_ends[0], blind_ends[-1] = 0.9 * (1 - _BLIND), _BLIND
        return np.hstack([found, blind_found]), np.hstack([ends, blind_ends])

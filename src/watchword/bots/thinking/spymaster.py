"""Gives clues: sifts every word that may be one, and plans the game with the most promising."""

from collections.abc import Iterable, Iterator
from math import comb

import numpy as np
from numpy.typing import NDArray

from watchword.bots.lexicon.associations import load
from watchword.bots.lexicon.meanings import Floats, Rows
from watchword.bots.lexicon.tact import tact
from watchword.bots.lexicon.vocabulary import bare
from watchword.bots.thinking import plan
from watchword.bots.thinking.advice import Suggestion
from watchword.bots.thinking.race import Danger, Race
from watchword.bots.thinking.rehearsal import Rehearsal, rehearse
from watchword.bots.thinking.style import Nerve
from watchword.rules import fold
from watchword.words.pictures import is_picture
from watchword.words.referee import Referee

_MOST = 9  # agents in a clue, and in a plan
_SHORTLIST = 50  # clues for each number
_WORTH_A_LOOK = 2.3  # the rough strength of a clue for the agent that it suits best
# No weaker card counts towards a clue's number, unless the game is otherwise lost. It takes more if
# no link joins the two, since "mouse" is like LIZARD but would make nobody think of it.
_SEEN, _SEEN_IF_REMOTE = 3.0, 3.5
_FAINT = 1.0  # what is left of a weaker tie, which only its twin would see
_RELATED, _RELATED_IN_HASTE = 2.5, 2.1  # what must be left of a tie after the doubts below
_MOST_BLIND = 2  # agents that the number may then count, although the clue is not for them
# No tie is surer to be seen than one this strong, or one weaker still if the clue is a rare word.
_SUREST, _LESS_IF_RARE = 7.5, 4.0
_DOUBT = 0.8  # how far it trusts likeness alone, where that is less in its favour
_PLAIN = 7.0  # but a clue with two ties this strong is witty, and is spared that doubt
_REMOTE = 1.4  # the strength that it takes off a pair which no link of the language bears out
_RISK_IF_RARE = 22  # how much a rare clue raises the odds of a wrong guess


class Spymaster:
    def __init__(self, language: str, nerve: Nerve, sound_alikes: bool) -> None:
        self._lexicon = load(language)
        self._heard = load(language, sound_alikes)  # it makes no puns, but its team may hear one
        self._tact = tact(language)
        self._referee = Referee(language)
        self._most = nerve.most
        self._caution = nerve.caution * (1 + _RISK_IF_RARE * (1 - self._lexicon.familiarity) ** 2)

    def clue(
        self,
        own: list[str],
        rival: list[str],
        bystanders: list[str],
        assassins: list[str],
        avoid: list[str],
        missed: Iterable[str],
        race: Race,
    ) -> Suggestion:
        if not own:
            blank = self.clue([""], rival, bystanders, assassins, avoid, missed, race)
            return Suggestion(blank.word, 0, ())
        # Sorted, so that a clue does not depend on the order in which the words came.
        others = [*sorted(rival), *sorted(bystanders), *sorted(assassins)]
        # A clue may name what a picture shows (I3).
        visible = [card for card in [*own, *others] if not is_picture(card)]
        own = self._easiest(sorted(own))
        danger = Danger(len(rival), len(bystanders), len(assassins))
        again = set(map(fold, missed))
        hinted = sum(1 << agent for agent, word in enumerate(own) if fold(word) in again)
        for given in (avoid, []):  # at worst, a clue is given again
            # With earlier clues as visible words, the referee rules out their forms too.
            taken = [*visible, *(word for word in given if not is_picture(word))]
            for idea in self._best_first(own, others, danger, taken, visible, race, hinted):
                if self._referee.check(idea.word, taken).verdict == "legal":
                    return idea
        raise ValueError("Every word that could be a clue is on the board.")

    def hardest(self, candidates: list[str], others: list[str]) -> str:
        candidates = sorted(candidates)
        rest = [word for word in others if word not in candidates]
        strengths = self._lexicon.rough_strengths([*candidates, *rest])
        own = strengths[:, : len(candidates)]
        danger = strengths[:, len(candidates) :].max(axis=1, initial=0, keepdims=True)
        # A word is easy if some clue reaches it and another agent, well clear of the rest.
        ordered = np.sort(own, axis=1)
        paired = np.minimum(own, ordered[:, [-min(2, len(candidates))]])
        return candidates[int(np.argmin((paired - danger).max(axis=0)))]

    def most_in_the_way(self, candidates: list[str], own: list[str]) -> str:
        candidates = sorted(candidates)
        if not own:
            return candidates[0]
        strengths = self._lexicon.rough_strengths([*own, *candidates])
        reach = np.sort(strengths[:, : len(own)], axis=1)[:, -min(2, len(own))]
        wanted = np.argsort(-reach, kind="stable")[:_SHORTLIST]
        spoiled = np.minimum(strengths[wanted, len(own) :], reach[wanted, None])
        return candidates[int(np.argmax(np.exp(spoiled).sum(axis=0).round(6)))]

    def _easiest(self, own: list[str]) -> list[str]:
        """No game has more than nine agents to a side, but a caller may."""
        if len(own) <= _MOST:
            return own
        strengths = self._lexicon.rough_strengths(own)
        together = strengths[np.sort(strengths, axis=1)[:, -3:].sum(axis=1).argmax()]
        return [own[agent] for agent in np.argsort(-together, kind="stable")[:_MOST]]

    def _best_first(
        self,
        own: list[str],
        others: list[str],
        danger: Danger,
        taken: list[str],
        visible: list[str],
        race: Race,
        hinted: int,
    ) -> Iterator[Suggestion]:
        vocabulary, cards = self._lexicon.vocabulary, [*own, *others]
        weakest = _RELATED_IN_HASTE if race.too_short_for(len(own)) else _RELATED
        numbers = np.arange(1, len(own) + 1)
        # With no hope of another turn, a number may go for all. The extra guess may find one.
        desperate = race.last_turn & (numbers >= len(own) - bool(hinted))
        for clues in self._shortlists(cards, len(own), danger, taken, race):
            clues = clues[~_echoes((vocabulary.word(row) for row in clues), visible)]
            strengths = np.hstack(
                [self._lexicon.strengths_of(clues, own), self._heard.strengths_of(clues, others)]
            )
            trusted = self._trusted(strengths, clues, cards, len(own))
            rehearsal = rehearse(trusted, danger, self._caution[clues], race.thrift)
            related = (trusted[:, : len(own)] >= weakest).sum(axis=1, keepdims=True)
            allowed = ~self._tact.offends(clues, cards, strengths, rehearsal.order)
            allowed[:, self._most :] = False
            sayable = allowed & (numbers <= related.clip(1))
            padded = allowed & desperate & (related >= (numbers - _MOST_BLIND).clip(1))
            chances = plan.chances(rehearsal, sayable, race, hinted).round(10)
            rows, lasts = np.nonzero(sayable | padded)
            for at in np.argsort(-chances[rows, lasts], kind="stable"):
                targets = tuple(own[agent] for agent in rehearsal.order[rows[at], : lasts[at] + 1])
                yield Suggestion(vocabulary.word(clues[rows[at]]), len(targets), targets)

    def _shortlists(
        self, cards: list[str], own: int, danger: Danger, taken: list[str], race: Race
    ) -> Iterator[Rows]:
        """Every clue that is not taken, a batch at a time. The first batch nearly always does."""
        strengths, rows = self._heard.rough_strengths(cards), self._lexicon.vocabulary.rows
        fresh = np.ones(len(strengths), bool)
        fresh[[row for word in taken for row in rows(word) if row < len(fresh)]] = False
        near = strengths[:, :own].max(axis=1) >= _WORTH_A_LOOK
        for clues in (np.flatnonzero(fresh & near), np.flatnonzero(fresh & ~near)):
            rough = rehearse(strengths[clues], danger, self._caution[clues], race.thrift)
            left = np.ones(len(clues), bool)
            while len(batch := _shortlist(rough, left)):
                left[batch] = False
                yield clues[batch]

    def _trusted(self, strengths: Floats, clues: Rows, cards: list[str], own: int) -> Floats:
        """The strengths that a person can be counted on to see, and that one might."""
        doubts: Floats = _DOUBT * (self._lexicon.likeness(clues, cards) - strengths)
        others = strengths[:, own:] + doubts[:, own:].clip(min=0)
        ours = strengths[:, :own]
        witty = (ours >= _PLAIN) & ((ours >= _PLAIN).sum(axis=1, keepdims=True) > 1)
        ours = ours + doubts[:, :own].clip(max=0) * ~witty
        remoteness = self._lexicon.remoteness(clues, cards[:own])
        ours -= _REMOTE * remoteness
        ours = ours.clip(max=_SUREST - _LESS_IF_RARE * (1 - self._lexicon.familiarity[clues, None]))
        seen = strengths[:, :own] >= np.where(remoteness > 0, _SEEN_IF_REMOTE, _SEEN)
        return np.hstack([np.where(seen, ours, ours.clip(max=_FAINT)), others])


def _shortlist(rough: Rehearsal, fresh: NDArray[np.bool_]) -> Rows:
    """The best clues for each number, spread over the sets of agents so that a plan can be made."""
    clues, agents = np.flatnonzero(fresh), rough.order.shape[1]
    promise: Floats = plan.promise(rough)[clues]
    found, chosen = rough.found[clues], []
    for last in range(min(agents, 4)):
        by_worth = np.argsort(-promise[:, last], kind="stable")
        sets = found[by_worth, last].astype(np.int16)
        by_set = np.argsort(sets, kind="stable")
        places = np.arange(len(sets)) - np.searchsorted(sets[by_set], sets[by_set])
        each = 2 + _SHORTLIST // comb(agents, last + 1)
        chosen.append(clues[by_worth[np.sort(by_set[places < each])[:_SHORTLIST]]])
    return np.unique(np.concatenate(chosen))


def _echoes(clues: Iterable[str], visible: list[str]) -> NDArray[np.bool_]:
    """Which clues begin or end like a visible word. That may be legal, but it starts arguments."""
    words = tuple(word for word in map(bare, map(fold, visible)) if len(word) > 2)
    starts, spaced = tuple(word[:5] for word in words), f" {' '.join(words)} "

    def echoes(clue: str) -> bool:
        in_a_word = f" {clue[:5]}" in spaced or f"{clue} " in spaced
        return in_a_word or clue.startswith(starts) or clue.endswith(words)

    return np.array([echoes(bare(clue.casefold())) for clue in clues])

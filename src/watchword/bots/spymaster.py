"""Gives clues: sifts every word that may be one, and rehearses the most promising."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from watchword.bots.lexicon import Floats, load
from watchword.bots.rehearsal import Stakes, promise, rehearse
from watchword.bots.style import Nerve
from watchword.bots.suggestion import Suggestion
from watchword.bots.vocabulary import bare
from watchword.rules import fold
from watchword.words.referee import Referee

_SHORTLIST = 60
# The best of thousands of clues is often a fluke of the vectors, unless a link backs it.
_FLUKE, _BACKED = 1.1, 0.9
_RARE = 0.7  # what the least familiar word would cost as a clue, in agents

# What a guess is worth, in agents.
_MISSED = 0.8  # the team may yet find this one by the earlier clue
_BYSTANDER = -0.15
_RIVAL = -0.5
_ASSASSIN = -18.0
_CAUTION_PER_AGENT_BEHIND = 0.75


class Spymaster:
    def __init__(self, language: str, nerve: Nerve) -> None:
        self._lexicon = load(language)
        self._referee = Referee(language)
        self._nerve = nerve

    def clue(
        self,
        own: list[str],
        rival: list[str],
        bystanders: list[str],
        assassins: list[str],
        avoid: list[str],
        missed: Iterable[str],
        behind: int,
    ) -> Suggestion:
        if not own:
            blank = self.clue([""], rival, bystanders, assassins, avoid, missed, behind)
            return Suggestion(blank.word, 0, ())
        # Sorted, so that a clue does not depend on the order in which the words came.
        own = sorted(own)
        board = [*own, *sorted(rival), *sorted(bystanders), *sorted(assassins)]
        again = set(map(fold, missed))
        gains = [_MISSED if fold(word) in again else 1.0 for word in own]
        costs = [_ASSASSIN if len(rival) == 1 else _RIVAL] * len(rival)  # their last agent wins
        costs += [_BYSTANDER] * len(bystanders) + [_ASSASSIN] * len(assassins)
        caution = self._nerve.caution * _CAUTION_PER_AGENT_BEHIND ** max(-1, min(behind, 5))
        stakes = Stakes(np.array(gains), caution * np.array(costs))
        for given in (avoid, []):  # at worst, a clue is given again
            for idea in self._best_first(board, stakes, given):
                # With earlier clues as visible words, the referee rules out their forms too.
                if self._referee.check(idea.word, [*board, *given]).verdict == "legal":
                    return idea
        raise ValueError("Every word that could be a clue is on the board.")

    def hardest(self, candidates: list[str], others: list[str]) -> str:
        candidates = sorted(candidates)
        rest = [word for word in others if word not in candidates]
        strengths = self._strengths([*candidates, *rest])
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
        strengths = self._strengths([*own, *candidates])
        reach = np.sort(strengths[:, : len(own)], axis=1)[:, -min(2, len(own))]
        wanted = np.argsort(-reach, kind="stable")[:_SHORTLIST]
        spoiled = np.minimum(strengths[wanted, len(own) :], reach[wanted, None])
        return candidates[int(np.argmax(np.exp(spoiled).sum(axis=0)))]

    def _strengths(self, words: list[str]) -> Floats:
        likeness, links = self._lexicon.evidence_for_all_clues(words)
        return likeness + links

    def _best_first(
        self, board: list[str], stakes: Stakes, avoid: list[str]
    ) -> Iterator[Suggestion]:
        vocabulary = self._lexicon.vocabulary
        likeness, links = self._lexicon.evidence_for_all_clues(board)
        own = slice(len(stakes.gains))
        doubt = [_FLUKE if self._lexicon.has_list(word) else _FLUKE / 4 for word in board[own]]
        likeness[:, own] -= np.array(doubt) * (1 - links[:, own] / _BACKED).clip(0)
        strengths = likeness + links
        rarity = _RARE * (1 - self._lexicon.familiarity) ** 2
        order = np.argsort(rarity - promise(strengths, stakes), kind="stable").tolist()
        taken = {row for word in [*board, *avoid] for row in vocabulary.rows(word)}
        spellings = [bare(fold(word)) for word in board]
        fresh = (
            row
            for row in order
            if row not in taken and not _echoes(bare(vocabulary.words[row]), spellings)
        )
        while rows := list(islice(fresh, _SHORTLIST)):
            values, numbers = rehearse(likeness[rows], links[rows], stakes)
            for at in np.argsort(rarity[rows] - values, kind="stable"):
                closest = np.argsort(-strengths[rows[at], own], kind="stable")
                targets = tuple(board[card] for card in closest[: numbers[at]])
                yield Suggestion(vocabulary.words[rows[at]], len(targets), targets)


def _echoes(clue: str, spellings: list[str]) -> bool:
    """Whether the clue looks like a visible word. That may be legal, but it starts arguments."""
    for word in spellings:
        short, long = sorted((clue, word), key=len)
        if len(short) > 2 and (long.startswith(short[:5]) or long.endswith(short)):
            return True
    return False

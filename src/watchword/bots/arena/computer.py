"""Our own computer player, as the arena sees it."""

from collections.abc import Mapping

from watchword.bots.advisor import Advisor
from watchword.bots.arena.players import Table
from watchword.bots.memory import unfinished
from watchword.rules import UNLIMITED, Identity, Number, opposite


class Computer:
    def __init__(self, advisor: Advisor) -> None:
        self._advisor = advisor
        self._meant: set[str] = set()

    def clue(self, table: Table, key: Mapping[str, Identity]) -> tuple[str, Number]:
        own, rival, bystanders, assassins = (
            [word for word in table.visible if key[word] == identity]
            for identity in (table.team, opposite(table.team), "bystander", "assassin")
        )
        clue = self._advisor.clue(
            own,
            rival,
            bystanders,
            assassins,
            avoid=[turn.clue for turn in table.turns],
            missed=self._meant,
            behind=len(own) - len(rival),
        )
        self._meant.update(clue.targets)
        return clue.word, clue.number

    def guess(self, table: Table) -> str | None:
        turn = table.turns[-1]
        return self._advisor.next_guess(
            turn.clue,
            None if turn.number == UNLIMITED else turn.number,
            table.visible,
            found=len(turn.guesses),
            earlier=unfinished(
                (old.clue, old.number, sum(table.covered[w] == old.team for w in old.guesses))
                for old in table.turns[:-1]
                if old.team == table.team
            ),
        )

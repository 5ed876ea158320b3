"""Our own computer player, as the arena sees it."""

from collections.abc import Mapping

from watchword.bots.advisor import Advisor
from watchword.bots.arena.players import Table
from watchword.bots.thinking.advice import Stakes, unfinished
from watchword.bots.thinking.race import Danger, Race, against_rival, alone
from watchword.rules import UNLIMITED, Identity, Number, Side, opposite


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
            race=_race(table, len(rival)),
        )
        self._meant.update(clue.targets)
        return clue.word, clue.number

    def guess(self, table: Table) -> str | None:
        turn = table.turns[-1]
        guesses = (
            None if turn.number in (0, UNLIMITED) else int(turn.number) + 1 - len(turn.guesses)
        )
        turns = [
            (ours.clue, ours.number, sum(table.covered[word] == ours.team for word in ours.guesses))
            for ours in table.turns
            if ours.team == table.team
        ]
        agents, rivals = _left(table, table.team), _left(table, opposite(table.team))
        cards = len(table.visible)
        danger = Danger(rivals, max(0, cards - agents - rivals - 1), 1)
        return self._advisor.next_guess(
            turn.clue,
            None if turn.number == UNLIMITED else turn.number,
            table.visible,
            found=len(turn.guesses),
            stakes=Stakes.of(_race(table, rivals), agents, cards, danger, guesses),
            earlier=unfinished(turns, in_play=True),
        )


def _race(table: Table, rivals: int) -> Race:
    return alone(rivals) if table.alone else against_rival(rivals)


def _left(table: Table, team: Side) -> int:
    """The arena deals 25 cards, and red starts."""
    return (9 if team == "red" else 8) - sum(cover == team for cover in table.covered.values())

"""What an advisor is told, and what it answers. Nothing here needs the lexicon."""

from collections.abc import Iterable
from dataclasses import dataclass

from watchword.bots.thinking.race import Danger, Race
from watchword.rules import UNLIMITED, Number


@dataclass(frozen=True)
class Suggestion:
    """A clue, with what the spymaster meant by it."""

    word: str
    number: int
    targets: tuple[str, ...]  # as many as the number, the closest first


@dataclass(frozen=True)
class Stakes:
    """What an operative knows of the game, beyond its words. The defaults are an even race."""

    break_even: float = 0.36  # the chance of being right at which a guess is as good as stopping
    luck: float = 0.25  # the chance that a card is an agent although this clue did not mean it
    caution: float = 1  # multiplies the odds that it wants for a guess beyond the number

    @classmethod
    def of(
        cls, race: Race, agents: int, cards: int, danger: Danger, guesses: int | None
    ) -> "Stakes":
        """The team needs so many `agents`, and has so many `cards` and `guesses` to choose with."""
        wrong = danger.rivals + danger.bystanders + danger.assassins
        luck = max(0, cards - wrong - 1) / max(1, cards - 1)
        return cls(race.break_even(agents, danger), luck, race.caution(agents, guesses))


def unfinished(
    turns: Iterable[tuple[str | None, Number, int]], in_play: bool = False
) -> list[tuple[str, int]]:
    """The clues that still owe words, and how many. A turn is a clue, its number and its finds.

    If the last turn is still `in_play`, its own clue is left out.
    """
    owed: list[str | None] = []  # a clue for each word that it owes
    earlier = 0
    for clue, number, found in turns:
        earlier = len(owed)
        owed += [clue] * (1 if number == UNLIMITED else number)
        # A find beyond a clue's number pays off the latest clue that still owes one.
        del owed[max(0, len(owed) - found) :]
    if in_play:
        del owed[earlier:]
    return [(clue, owed.count(clue)) for clue in dict.fromkeys(owed) if clue]

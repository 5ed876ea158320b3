"""What an operative remembers of its clues, in a room and in the arena alike."""

from collections.abc import Iterable

from watchword.rules import UNLIMITED, Number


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

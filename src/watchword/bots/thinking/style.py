"""How much risk a computer player takes, and how well it plays."""

from dataclasses import dataclass

from watchword.rooms.seats import Style


@dataclass(frozen=True)
class Nerve:
    caution: float  # multiplies the odds that a spymaster gives to a wrong guess
    sure: float  # how likely an operative wants a word to be, beyond a clue's number
    doubt: float  # multiplies the odds that it wants within the number
    most: int = 9  # agents in a clue
    races: bool = True  # whether a spymaster minds how much time is left
    whim: float = 0  # how far an operative's own fancies may move a strength, either way


NERVES: dict[Style, Nerve] = {
    "careful": Nerve(caution=2.5, sure=0.6, doubt=2),
    "normal": Nerve(caution=1.0, sure=0.42, doubt=1),
    "bold": Nerve(caution=0.35, sure=0.25, doubt=0.5),
    # Weaker rivals. Their clues are as sensible, but modest, and they misread the close calls.
    "casual": Nerve(caution=4, sure=0.5, doubt=3, most=3, races=False, whim=2.0),
    "novice": Nerve(caution=25, sure=0.6, doubt=4, most=2, races=False, whim=2.8),
}

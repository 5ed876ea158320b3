"""How much risk a computer player takes."""

from dataclasses import dataclass

from watchword.rooms.seats import Style


@dataclass(frozen=True)
class Nerve:
    caution: float  # multiplies the odds that a spymaster gives to a wrong guess
    sure: float  # an operative goes on only if the next word is at least this likely to be right


NERVES: dict[Style, Nerve] = {
    "careful": Nerve(caution=2.5, sure=0.6),
    "normal": Nerve(caution=1.0, sure=0.42),
    "bold": Nerve(caution=0.35, sure=0.25),
}

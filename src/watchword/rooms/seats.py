"""The ways to play, and what each seat is for."""

from functools import cache
from typing import Literal

from msgspec import Struct

from watchword.rules import Classic, Coop, Duet, Game, Side

Mode = Literal["classic", "three", "coop", "duet"]

Style = Literal["careful", "normal", "bold", "casual", "novice"]  # of a computer player

Seat = Literal[
    "red_spymaster",
    "red_operative",
    "blue_spymaster",
    "blue_operative",
    "both_operative",  # T2
    "side_a",
    "side_b",
    "table",  # the shared screen
    "spectator",
    "undecided",  # watches too, but a shuffle deals them in
]

# The side whose key a seat sees, and whose clues it gives.
KEY_SIDE: dict[Seat, Side] = {
    "red_spymaster": "red",
    "blue_spymaster": "blue",
    "side_a": "a",
    "side_b": "b",
}
KEY_SEAT: dict[Side, Seat] = {side: seat for seat, side in KEY_SIDE.items()}

GUESSES_FOR: dict[Seat, tuple[Side, ...]] = {
    "red_operative": ("red",),
    "blue_operative": ("blue",),
    "both_operative": ("red", "blue"),
    "side_a": ("a",),
    "side_b": ("b",),
    "table": ("red", "blue", "a", "b"),
}

SPYMASTERS: tuple[Seat, ...] = ("red_spymaster", "blue_spymaster")
FOR_ONE: tuple[Seat, ...] = (*SPYMASTERS, "table")
WATCHING: tuple[Seat, ...] = ("spectator", "undecided")


class Seating(Struct, frozen=True):
    variant: type[Game]
    seats: tuple[Seat, ...]  # each needs someone, and they are filled in this order
    most: int | None = None  # more people than this have a better mode


SEATINGS: dict[Mode, Seating] = {
    "classic": Seating(Classic, (*SPYMASTERS, "red_operative", "blue_operative")),
    "three": Seating(Classic, (*SPYMASTERS, "both_operative"), most=3),
    "coop": Seating(Coop, ("red_spymaster", "red_operative")),
    "duet": Seating(Duet, ("side_a", "side_b")),
}


@cache
def modes_for(people: int) -> tuple[Mode, ...]:
    return tuple(
        mode for mode, its in SEATINGS.items() if len(its.seats) <= people <= (its.most or people)
    )

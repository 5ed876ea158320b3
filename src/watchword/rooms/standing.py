"""How a person stands in a room, and which seats that leaves open to them."""

from functools import cache
from typing import NamedTuple

from watchword.rooms.refusal import Refusal, RefusalCode
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import GUESSES_FOR, KEY_SIDE, SPYMASTERS, WATCHING, Seat
from watchword.rules import Side


class Standing(NamedTuple):
    """All that a room asks about a person before it lets them act or sit. Many people share one."""

    seat: Seat
    is_host: bool
    key_seen: Side | None
    may_vote: bool
    in_play: bool
    teams_locked: bool
    seats: tuple[Seat, ...]
    held: frozenset[Seat]

    def check(self, seat: Seat, *, assigned: bool) -> None:
        if obstacle := self.obstacle(seat, assigned):
            raise Refusal(obstacle)

    def obstacle(self, seat: Seat, assigned: bool) -> RefusalCode | None:
        if not (assigned or self.is_host):
            new_key = self.in_play and seat in SPYMASTERS and KEY_SIDE[seat] != self.key_seen
            if seat == "table" or new_key:
                return "seat_by_host"
            if self.teams_locked and seat not in WATCHING:
                return "teams_locked"
        if seat not in (*self.seats, *WATCHING, "table"):
            return "no_such_seat"
        if self.key_seen and seat in GUESSES_FOR and KEY_SIDE.get(seat) != self.key_seen:
            return "seen_key"
        return "seat_taken" if seat in self.held and seat != self.seat else None


def standing(room: Room, person: Person) -> Standing:
    pending = room.match.challenge
    return Standing(
        person.seat,
        person.id == room.host,
        room.key_seen(person),
        pending is not None and pending.awaits(person.id),
        room.in_play,
        room.settings.teams_locked,
        room.seating.seats,
        room.held_seats,
    )


@cache
def open_seats(its: Standing) -> tuple[Seat, ...]:
    seats: tuple[Seat, ...] = (*its.seats, "spectator", "table")
    return tuple(seat for seat in seats if seat != its.seat and not its.obstacle(seat, False))

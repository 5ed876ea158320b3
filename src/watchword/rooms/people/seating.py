"""Who sits where."""

from collections.abc import Iterable

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.match import Entry
from watchword.rooms.moment import Moment
from watchword.rooms.people.browsers import announce
from watchword.rooms.people.membership import admit, leave
from watchword.rooms.permissions import Standing, standing
from watchword.rooms.refusal import Refusal, RefusalCode
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import FOR_ONE, GUESSES_FOR, KEY_SIDE, SPYMASTERS, WATCHING, Seat, Style


def obstacle(room: Room, person: Standing, seat: Seat, assigned: bool) -> RefusalCode | None:
    """What keeps someone from a seat, which they choose or are assigned."""
    own_key = person.key_seen is not None and KEY_SIDE.get(seat) == person.key_seen
    if not (assigned or person.is_host):
        awaited = kind_of(room).open_key_seats and seat in room.missing_seats
        if seat == "table" or (_is_guarded(room, seat) and not (own_key or awaited)):
            return "seat_by_host"
        if room.settings.teams_locked and seat not in WATCHING:
            return "teams_locked"
    if seat not in (*room.seating.seats, *WATCHING, "table"):
        return "no_such_seat"
    if person.key_seen and seat in GUESSES_FOR and not own_key:
        return "seen_key"
    if person.gagged and not (assigned or own_key):  # coming back to one's seat says nothing
        return "keep_quiet"
    return "seat_taken" if seat in room.held_seats and seat != person.seat else None


def _is_guarded(room: Room, seat: Seat) -> bool:
    """In mid-game: a spymaster's key, or that of a Duet side with nobody here to see who joins."""
    if not (room.in_play and seat in KEY_SIDE):
        return False
    if seat in SPYMASTERS:
        return True
    return seat not in room.missing_seats and not any(it.connected for it in room.sitting(seat))


def take_seat(room: Room, person: Person, seat: Seat, *, assigned: bool = False) -> Room:
    if why := obstacle(room, standing(room, person), seat, assigned):
        raise Refusal(why)
    return sit(room, person, seat)


def assign_seat(room: Room, person: Person, seat: Seat) -> Room:
    """The host's choice. In mid-game it cannot take a key from someone who is playing it."""
    if room.in_play and person.seat in KEY_SIDE and not person.replaceable:
        raise Refusal("seat_taken")
    if person.computer and seat not in room.seating.seats:
        raise Refusal("no_such_seat")
    return take_seat(room, person, seat, assigned=True)


def add_computer(room: Room, seat: Seat, style: Style, name: str, moment: Moment) -> Room:
    room, computer = admit(room, name, moment, computer=style)
    return assign_seat(room, computer, seat)


def fill_seats(room: Room, style: Style, name: str, moment: Moment) -> Room:
    while room.missing_seats:  # a computer spymaster can make an operative missing
        room = add_computer(room, room.missing_seats[0], style, name, moment)
    return room


def shuffle(room: Room, moment: Moment) -> Room:
    players = [person for person in room.people if person.seat not in ("spectator", "table")]
    moment.dice("shuffle").shuffle(players)
    return reseat(room, players)


def reseat(room: Room, players: list[Person]) -> Room:
    """Stand these people up, then seat those who are here where they are most needed."""
    for person in players:
        room = room.with_person(replace(person, seat="undecided"))
    for person in players:
        if not person.absent:
            shared = [seat for seat in room.seating.seats if seat not in FOR_ONE]
            emptiest = min(shared, key=lambda seat: len(room.sitting(seat)))
            room = sit(room, room.person(person.id), next(iter(room.missing_seats), emptiest))
    return room


def rotate_spymasters(room: Room) -> Room:
    """Each spymaster changes places with the operative who has had the fewest turns at it."""
    spymasters = [person for person in room.people if person.seat in SPYMASTERS]
    waiting = [p for p in room.people if p.seat.endswith("operative") and not p.absent]
    for spymaster in sorted(spymasters, key=lambda person: -person.spymaster_games):
        team = [p for p in waiting if KEY_SIDE[spymaster.seat] in GUESSES_FOR[p.seat]]
        if team:
            heir = min(team, key=lambda person: (bool(person.computer), person.spymaster_games))
            waiting.remove(heir)
            room = room.with_person(replace(heir, seat=spymaster.seat))
            room = room.with_person(replace(spymaster, seat=heir.seat))
    return room


def sit(room: Room, person: Person, seat: Seat) -> Room:
    if seat == person.seat:
        return room
    if seat in FOR_ONE:
        room = unseat(room, room.sitting(seat))
    room = room.with_person(replace(person, seat=seat, namesake=None))
    if not room.in_play:
        return room
    room = room.with_match(marks=tuple(m for m in room.match.marks if m.person != person.id))
    if side := KEY_SIDE.get(seat):
        # A room cannot tell that two browsers are one person, so it tells everyone.
        room = room.with_match(seen=room.match.seen | {person.id: side})
        room = room.with_remark(Entry("seat", side, person.name, seat=seat))
        room = announce(room, room.person(person.id))
    return room


def unseat(room: Room, people: Iterable[Person]) -> Room:
    for person in people:
        stood = replace(person, seat="undecided")
        room = leave(room, person) if person.computer else room.with_person(stood)
    return room

"""Joining and leaving, and names."""

from itertools import count

from msgspec.structs import replace

from watchword.rooms.kind import BRIEFLY, kind_of
from watchword.rooms.moment import Moment
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import KEY_SIDE, WATCHING, Style
from watchword.rooms.text import clean, looks

NAMELESS = "Player"


def join(room: Room, token: str, name: str, moment: Moment) -> Room:
    """Someone who gives a name that is taken may be its bearer, on a new browser."""
    room, person = admit(room, name, moment, token=token)
    wanted = looks(clean(name, moment.limits.name_length))
    twins = (p for p in room.people if p.browsers and p is not person and looks(p.name) == wanted)
    twin = next(twins, None)
    return room.with_person(replace(person, namesake=twin.id)) if twin else room


def admit(
    room: Room,
    name: str,
    moment: Moment,
    *,
    token: str | None = None,
    computer: Style | None = None,
) -> tuple[Room, Person]:
    # Someone who comes back is known again, and so is the key that they saw.
    person = next((other for other in room.departed if token in other.browsers), None)
    if person:  # a new name could be a message
        name = person.name[: moment.limits.name_length]
    else:
        name = NAMELESS if token in room.muted else name
        person = Person(room.last_person + 1, name, browsers=(token,) if token else ())
    room = _make_space(room, moment)
    return enter(
        room, replace(person, name=free_name(room, name, moment), computer=computer), moment
    )


def enter(room: Room, known: Person, moment: Moment) -> tuple[Room, Person]:
    """They keep who they are, and have no seat and no socket yet."""
    person = Person(
        known.id,
        known.name,
        browsers=tuple(token for token in known.browsers if not room.bearer(token)),
        computer=known.computer,
        away_since=None if known.computer else moment.now,
        met=room.last_person,
    )
    room = replace(
        room,
        people=(*room.people, person),
        departed=tuple(other for other in room.departed if other.id != person.id),
        last_person=max(room.last_person, person.id),
    )
    return room, person


def rename(room: Room, person: Person, name: str, moment: Moment) -> Room:
    name = free_name(room, name, moment, person)
    return room.with_person(replace(person, name=name, namesake=None))


def leave(room: Room, person: Person) -> Room:
    remembered = (person,) if room.key_seen(person) and person.browsers else ()
    room = replace(
        room,
        people=tuple(other for other in room.people if other.id != person.id),
        departed=(*room.departed, *remembered),
        receipts={who: ids for who, ids in room.receipts.items() if who != person.id},
        passes=tuple(pass_ for pass_ in room.passes if pass_.person != person.id),
    )
    room = room.with_match(marks=tuple(m for m in room.match.marks if m.person != person.id))
    if not any(other.browsers for other in room.people):
        # A door with nobody inside could never be opened.
        settings = replace(room.settings, room_locked=False, newcomers_wait=False)
        room = replace(room, settings=settings, knocks=())
    return room


def free_name(room: Room, name: str, moment: Moment, bearer: Person | None = None) -> str:
    name = clean(name, moment.limits.name_length)
    taken = {looks(person.name) for person in room.people if person is not bearer}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in numbered if looks(candidate) not in taken)


def _make_space(room: Room, moment: Moment) -> Room:
    """A full room forgets whoever has been away longest, but not its owner or a key in play."""
    if len(room.people) < moment.limits.people:
        return room
    kept, at_tables = kind_of(room).place_kept, {p for table in room.tables for p in table.people}

    def gives_way(person: Person) -> bool:
        if person.id == room.owner or (room.in_play and person.seat in KEY_SIDE):
            return False
        plays = person.seat not in WATCHING or person.id in at_tables
        return moment.now - (person.away_since or moment.now) >= (kept if plays else BRIEFLY)

    if not (gone := list(filter(gives_way, room.people))):
        raise Refusal("room_full")
    return leave(room, min(gone, key=lambda person: person.away_since or 0))

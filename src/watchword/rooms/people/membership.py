"""Coming and going, names, and the role of host."""

from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from watchword.rooms.match import Entry, Player
from watchword.rooms.moment import Moment
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import WATCHING, Style
from watchword.rooms.text import clean, looks

ABSENT_AFTER = 120  # seconds
MOST_BARRED = 200
MOST_FORMER = 200


def join(room: Room, token: str, name: str | None, moment: Moment) -> Room:
    if token in room.barred:
        raise Refusal("removed")
    if room.bearer(token):
        return room
    returning = next((person for person in room.departed if token in person.browsers), None)
    if room.settings.room_locked:
        raise Refusal("room_locked")
    return admit(room, name, moment, token=token, returning=returning)[0]


def admit(
    room: Room,
    name: str | None,
    moment: Moment,
    *,
    token: str | None = None,
    computer: Style | None = None,
    returning: Person | None = None,
) -> tuple[Room, Person]:
    if name is None:
        host, settings = room.find(room.host), room.settings
        invitation = {"host": host.name if host else "", "room": settings.name}
        raise Refusal("name_needed", mode=settings.mode, **invitation)
    if returning:  # they have seen the key, and a new name could be a message
        name = returning.name[: moment.limits.name_length]
    room = _make_space(room, moment)
    person = Person(
        # Someone who comes back is known again, and so is the key that they saw.
        id=returning.id if returning else room.last_person + 1,
        name=_free_name(room, name, moment),
        browsers=returning.browsers if returning else (token,) if token else (),
        computer=computer,
        away_since=None if computer else moment.now,
    )
    room = replace(
        room,
        people=(*room.people, person),
        departed=tuple(other for other in room.departed if other.id != person.id),
        last_person=max(room.last_person, person.id),
        host=person.id if room.host is None and not computer else room.host,
    )
    return room, person


def rename(room: Room, person: Person, name: str, moment: Moment) -> Room:
    return room.with_person(replace(person, name=_free_name(room, name, moment, person)))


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
        # A lock with nobody inside could never be opened.
        room = replace(room, settings=replace(room.settings, room_locked=False))
    return find_host(room)


def note_former_players(room: Room, before: Room) -> Room:
    """Whoever gives up a seat in mid-game has still played in it."""
    if not (before.in_play and room.match.id == before.match.id):
        return room
    seats = {person.id: person.seat for person in room.people}
    gone = [
        Player(person.name, person.seat)
        for person in before.people
        if person.seat not in WATCHING and seats.get(person.id) != person.seat
    ]
    former = tuple(dict.fromkeys((*room.match.former, *gone)))[:MOST_FORMER]
    return room.with_match(former=former) if gone else room


def remove(room: Room, person: Person) -> Room:
    if person.id == room.host:
        return leave(room, person)
    return leave(replace(room, barred=(*room.barred, *person.browsers)[-MOST_BARRED:]), person)


def pass_host(room: Room, person: Person) -> Room:
    if person.computer or not person.connected:
        raise Refusal("cannot_host")
    return replace(room, host=person.id).with_remark(Entry("host", by=person.name))


def find_host(room: Room) -> Room:
    """Once the host has left or is absent, the role goes to whoever came first and is here."""
    host = room.find(room.host)
    if host and (room.is_split or not host.absent):  # a host of groups cannot be in them all
        return room
    for person in room.people:
        if person.connected and not person.computer:
            return pass_host(room, person)
    return room if host else replace(room, host=None)


def take_attendance(
    room: Room, server: str, here: Collection[int], alive: Collection[str], moment: Moment
) -> Room:
    """One server says who is connected to it, and which of the others still run."""

    def attend(person: Person) -> Person:
        servers = {other for other in person.servers if other in alive and other != server}
        if person.id in here:
            servers.add(server)
        if servers == set(person.servers):
            return person
        away_since = None if servers else moment.now
        return replace(person, servers=tuple(sorted(servers)), away_since=away_since, absent=False)

    people = tuple(map(attend, room.people))
    if people == room.people:
        return room
    # Before the host is judged: a week away counts, though no server was here to watch it pass.
    return note_absences(replace(room, people=people), moment)


def note_servers(room: Room, server: str, watched: bool, alive: Collection[str]) -> Room:
    servers = {other for other in room.servers if other in alive and other != server}
    servers.update(*(person.servers for person in room.people), [server] if watched else [])
    return room if servers == set(room.servers) else replace(room, servers=tuple(sorted(servers)))


def absent_at(room: Room, person: Person) -> float | None:
    if person.away_since is None or person.absent or room.settings.slow:
        return None
    return person.away_since + ABSENT_AFTER


def note_absences(room: Room, moment: Moment) -> Room:
    for person in room.people:
        if (due := absent_at(room, person)) is not None and due <= moment.now:
            room = room.with_person(replace(person, absent=True))
    return find_host(room)


def _free_name(room: Room, name: str, moment: Moment, owner: Person | None = None) -> str:
    name = clean(name, moment.limits.name_length)
    taken = {looks(person.name) for person in room.people if person is not owner}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in numbered if looks(candidate) not in taken)


def _make_space(room: Room, moment: Moment) -> Room:
    """A room that has had many guests over the months forgets the one longest gone."""
    if len(room.people) < moment.limits.people:
        return room
    absent = [person for person in room.people if person.absent]
    if not absent:
        raise Refusal("room_full")
    return leave(room, min(absent, key=lambda person: person.away_since or 0))

"""Who is here. Being away is a fact about a socket: it changes who acts, and nothing else."""

from collections.abc import Collection

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.match import Player
from watchword.rooms.moment import Moment
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import WATCHING

MOST_FORMER = 200


def take(
    room: Room,
    server: str,
    here: Collection[int],
    hidden: Collection[int],
    alive: Collection[str],
    moment: Moment,
) -> Room:
    """One server says who is connected to it, and which of the others still run."""

    def updated(servers: tuple[str, ...], with_this: bool) -> tuple[str, ...]:
        others = (other for other in servers if other in alive and other != server)
        return tuple(sorted((*others, server) if with_this else others))

    def attend(person: Person) -> Person:
        servers = updated(person.servers, person.id in here)
        if (hidden_on := updated(person.hidden_on, person.id in hidden)) != person.hidden_on:
            person = replace(person, hidden_on=hidden_on)
        if person.id in here and person.met != room.last_person:
            person = replace(person, met=room.last_person)
        if servers == person.servers:
            return person
        away_since = None if servers else moment.now
        return replace(person, servers=servers, away_since=away_since, absent=False)

    people = tuple(map(attend, room.people))
    return room if people == room.people else replace(room, people=people)


def note_servers(room: Room, server: str, watched: bool, alive: Collection[str]) -> Room:
    servers = {other for other in room.servers if other in alive and other != server}
    servers.update(*(person.servers for person in room.people), [server] if watched else [])
    return room if servers == set(room.servers) else replace(room, servers=tuple(sorted(servers)))


def next_absence(room: Room) -> float | None:
    away = [p.away_since for p in room.people if p.away_since is not None and not p.absent]
    after = kind_of(room).gone_after if away else None
    return None if after is None else min(away) + after


def note_absences(room: Room, moment: Moment) -> Room:
    after = kind_of(room).gone_after
    for person in room.people:
        since = person.away_since
        absent = after is not None and since is not None and since + after <= moment.now
        if absent != person.absent:
            room = room.with_person(replace(person, absent=absent))
    return room


def note_players(room: Room, before: Room) -> Room:
    """Whoever has had a seat in a game has played in it, however they came to lose the seat."""
    if not room.in_play:
        return room
    seated = [p for p in room.people if p.browsers and p.seat not in WATCHING and not p.absent]
    played, former = room.match.played | {p.id: p.seat for p in seated}, room.match.former
    if before.in_play and room.match.id == before.match.id:
        seats = {person.id: person.seat for person in room.people}
        gone = [
            Player(person.name, person.seat)
            for person in before.people
            if person.seat not in WATCHING and seats.get(person.id) != person.seat
        ]
        former = tuple(dict.fromkeys((*former, *gone)))[:MOST_FORMER]
    played = {who: seat for who, seat in played.items() if room.find(who)}
    if (played, former) == (room.match.played, room.match.former):
        return room
    return room.with_match(played=played, former=former)

"""Splitting a crowd into several rooms with the same words and settings."""

from msgspec.structs import replace

from watchword.rooms.configuring import MOST_NAME
from watchword.rooms.moment import Moment
from watchword.rooms.people.seating import reseat
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Deck, Person, Room
from watchword.rooms.text import clean


def divide(room: Room, count: int, moment: Moment) -> list[list[Person]]:
    """The players, at random and evenly. The host looks after all the groups, and is in none."""
    players = [
        person
        for person in room.people
        if person.browsers and person.id != room.host and not person.absent
        if person.seat not in ("spectator", "table")
    ]
    if len(players) < count:
        raise Refusal("too_few_people", have=len(players), need=count)
    moment.dice("groups").shuffle(players)
    return [players[first::count] for first in range(count)]


def furnish(main: Room, players: list[Person], name: str, moment: Moment, new: Room) -> Room:
    """Everyone keeps their name and browsers, so nobody has to join again."""
    assert main.host
    host, *seated = (
        Person(person.id, person.name, "spectator", person.browsers, away_since=moment.now)
        for person in (main.person(main.host), *players)
    )
    name = clean(f"{main.settings.name[: MOST_NAME // 2]} {name}", 2 * MOST_NAME)[:MOST_NAME]
    room = replace(
        new,
        settings=replace(main.settings, name=name, mission=None, room_locked=False),
        deck=Deck(main.deck.own),
        main_room=main.code,
        host=host.id,
        people=(host, *seated),
        barred=main.barred,
        last_person=main.last_person,
    )
    return reseat(room, seated)


def group_of(room: Room, person: Person) -> str | None:
    """The code of the room to send them to. Latecomers are spread over them all."""
    if not room.groups or person.id == room.host or person.seat in ("spectator", "table"):
        return None
    own = next((group for group in room.groups if person.id in group.people), None)
    return (own or room.groups[person.id % len(room.groups)]).code

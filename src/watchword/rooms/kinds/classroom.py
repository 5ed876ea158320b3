"""A class: a main room that says who sits at which table, and a room for each table."""

from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from watchword.rooms.configuring import MOST_NAME
from watchword.rooms.moment import Moment
from watchword.rooms.people import browsers, membership, moderation
from watchword.rooms.people.seating import reseat, sit
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room, Table
from watchword.rooms.text import clean, looks

MOST_OLD_TABLES = 120
# A pupil has one id in the whole class. Those whom only a table knows are numbered from here.
TABLES_OWN_IDS = 1_000_000


class Enrolment(Struct, frozen=True):
    id: int
    name: str
    browsers: tuple[str, ...]
    muted: bool
    link: str | None


class Roll(Struct, frozen=True):
    """What the main room says of one table. To follow it twice changes nothing more."""

    owner: int | None
    people: tuple[Enrolment, ...]  # the owner too
    barred: tuple[str, ...]
    called_back: bool


def divide(main: Room, count: int, at_tables: Collection[str], moment: Moment) -> list[list[int]]:
    """The pupils who are here, or whose browsers are `at_tables`, at random and evenly."""
    pupils = [
        person.id
        for person in _pupils(main)
        if not person.absent or any(token in at_tables for token in person.browsers)
    ]
    if len(pupils) < count:
        raise Refusal("too_few_people", have=len(pupils), need=count)
    moment.dice("tables").shuffle(pupils)
    return [pupils[first::count] for first in range(count)]


def furnish(main: Room, pupils: list[int], name: str, moment: Moment, new: Room) -> Room:
    name = clean(f"{main.settings.name[: MOST_NAME // 2]} {name}", 2 * MOST_NAME)[:MOST_NAME]
    room = replace(
        new,
        settings=replace(main.settings, name=name, mission=None, room_locked=False),
        deck=replace(main.deck, used=(), pictures=()),
        main_room=main.code,
        last_person=main.last_person + TABLES_OWN_IDS,
    )
    main = replace(main, tables=(Table(new.code, tuple(pupils)),))
    return follow(room, roll_for(main, new.code), moment)


def gather(main: Room) -> Room:
    old = (*main.old_tables, *(table.code for table in main.tables))
    return replace(main, tables=(), old_tables=old[-MOST_OLD_TABLES:])


def move(main: Room, person: Person, code: str) -> Room:
    if all(table.code != code for table in main.tables) or person not in _pupils(main):
        raise Refusal("stale")
    tables = []
    for table in main.tables:
        others = tuple(other for other in table.people if other != person.id)
        tables.append(Table(table.code, (*others, person.id) if table.code == code else others))
    return replace(main, tables=tuple(tables))


def drop_table(main: Room, code: str) -> Room:
    return replace(
        main,
        tables=tuple(table for table in main.tables if table.code != code),
        old_tables=tuple(other for other in main.old_tables if other != code),
    )


def seat_latecomers(main: Room) -> Room:
    """Each goes to the smallest table, once those who have left are off the lists."""
    if not main.tables:
        return main
    pupils = {person.id: person for person in _pupils(main)}
    lists = [[who for who in table.people if who in pupils] for table in main.tables]
    listed = {who for people in lists for who in people}
    for who, person in pupils.items():
        if who not in listed and not person.absent:
            min(lists, key=len).append(who)
    tables = tuple(
        Table(t.code, tuple(people)) for t, people in zip(main.tables, lists, strict=True)
    )
    return main if tables == main.tables else replace(main, tables=tables)


def table_of(main: Room, person: Person) -> str | None:
    return next((table.code for table in main.tables if person.id in table.people), None)


def roll_for(main: Room, code: str) -> Roll:
    table = next((table for table in main.tables if table.code == code), None)
    people = (main.find(who) for who in (main.owner, *(table.people if table else ())))
    enrolled = tuple(
        Enrolment(p.id, p.name, p.browsers, main.is_muted(p), p.link) for p in people if p
    )
    return Roll(main.owner, enrolled, main.barred, called_back=table is None)


def follow(table: Room, roll: Roll, moment: Moment) -> Room:
    if roll.called_back != table.called_back:
        table = replace(table, called_back=roll.called_back)
    listed = {token for enrolment in roll.people for token in enrolment.browsers}
    for person in table.people:
        if any(token in roll.barred for token in person.enrolled):
            table = moderation.expel(table, person)
        elif person.enrolled and listed.isdisjoint(person.browsers) and not roll.called_back:
            table = membership.leave(table, person)
    for enrolment in roll.people:
        table = _enrol(table, enrolment, enrolment.id == roll.owner, moment)
    return table


def counterpart(room: Room, tokens: tuple[str, ...]) -> Person | None:
    """The person whom another room of the class knows by these browsers, the oldest first."""
    return next(filter(None, map(room.bearer, tokens)), None)


def added_browsers(table: Room, main: Room) -> list[tuple[str, str]]:
    """Those that came in at the table itself, each after one that the main room has for them."""
    return [
        (known.browsers[0], token)
        for person in table.people
        if not table.called_back and (known := counterpart(main, person.enrolled))
        for token in person.browsers
        if token not in (*person.enrolled, *known.browsers, *main.barred)
    ]


def _enrol(table: Room, enrolment: Enrolment, owns: bool, moment: Moment) -> Room:
    person = counterpart(table, enrolment.browsers)
    if person is None:
        table, person = _bring_in(table, enrolment, owns, moment)
    if owns and table.owner != person.id:
        table = replace(table, owner=person.id)
    if person.enrolled != enrolment.browsers or not {*person.enrolled} <= {*person.browsers}:
        table = _match_browsers(table, person, enrolment.browsers)
        person = table.person(person.id)
    if person.link != enrolment.link:
        table = table.with_person(person := replace(person, link=enrolment.link))
    if table.is_muted(person) != enrolment.muted:
        table = moderation.mute(table, person, enrolment.muted)
    # Not while they hold a key, since a name is a message.
    taken = {looks(other.name) for other in table.people if other.id != person.id}
    if person.name != enrolment.name and not (
        looks(enrolment.name) in taken or table.key_seen(person)
    ):
        table = moderation.rename(
            table, person, enrolment.name[: moment.limits.name_length], moment
        )
    return table


def _bring_in(table: Room, enrolment: Enrolment, owns: bool, moment: Moment) -> tuple[Room, Person]:
    by_browser = (p for p in table.departed if not set(p.browsers).isdisjoint(enrolment.browsers))
    back = next(by_browser, None) or next((p for p in table.departed if p.id == enrolment.id), None)
    free = table.last_person + 1 if table.find(enrolment.id) else enrolment.id
    name = membership.free_name(table, enrolment.name[: moment.limits.name_length], moment)
    known = back or Person(free, name, browsers=enrolment.browsers)
    table, person = membership.enter(table, replace(known, name=name), moment)
    # With the browsers that they had here, so that each that has come or gone since is checked.
    table = table.with_person(person := replace(person, enrolled=person.browsers))
    if owns:
        table = sit(table, person, "spectator")
    elif not back:  # or they have seen a key, and must choose a seat that allows for it
        table = reseat(table, [person])
    return table, table.person(person.id)


def _match_browsers(table: Room, person: Person, enrolled: tuple[str, ...]) -> Room:
    """Those that they added at the table, and the main room has yet to hear of, stay."""
    going_first = sorted(person.browsers, key=enrolled.__contains__)  # should there be too many
    table = table.with_person(replace(person, browsers=tuple(going_first)))
    for token in enrolled:
        with suppress(Refusal):  # it has seen the other key here, and must wait for the end
            table = browsers.carry(table, table.person(person.id), token)
    for token in person.enrolled:
        if token not in enrolled and token in table.person(person.id).browsers:
            table = browsers.sign_out(table, token)
    return table.with_person(replace(table.person(person.id), enrolled=enrolled))


def _pupils(main: Room) -> list[Person]:
    """The owner looks after all the tables, and plays at none."""
    return [
        person
        for person in main.people
        if person.browsers and person.id != main.owner
        if person.seat not in ("spectator", "table")
    ]

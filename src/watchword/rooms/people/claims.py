"""Getting one's own seat back from a browser that the room does not know, on somebody's word."""

import re

from msgspec.structs import replace

from watchword.rooms.match import Entry
from watchword.rooms.moment import Moment
from watchword.rooms.people.passes import carry
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Claim, Person, Room
from watchword.rooms.seats import KEY_SIDE, WATCHING
from watchword.rooms.text import looks

LONG_GONE = 6 * 86400  # seconds. Safari clears a site's storage after a week.


def namesake(room: Room, newcomer: Person) -> Person | None:
    """The person whose name they asked for, when the room had to number it."""
    if numbered := re.fullmatch(r"(.+) \d+", newcomer.name):
        name = looks(numbered[1])
        return next((p for p in room.people if p.browsers and looks(p.name) == name), None)
    return None


def claim(room: Room, newcomer: Person, person: Person, moment: Moment) -> Room:
    if person.computer or person == newcomer:
        raise Refusal("no_such_person")
    away = moment.now - (person.away_since or moment.now)
    made = Claim(newcomer.id, person.id, long_gone=away > LONG_GONE)
    granted = _grant(room, made)  # or it is refused now, before anyone is asked
    hosts_gift = newcomer.id == room.host and person.absent  # a seat that they may hand out anyway
    if (hosts_gift or made.long_gone) and room.vouchers(made) == [person.id] and not room.is_split:
        return granted  # there is nobody else to ask
    return replace(room, claims=(*(c for c in room.claims if c.by != newcomer.id), made))


def answer(room: Room, voucher: Person, by: int, allowed: bool) -> Room:
    asked = next((c for c in room.claims if c.by == by and not c.refused), None)
    if asked is None or voucher.id not in room.vouchers(asked):
        raise Refusal("stale")
    if allowed:
        return _grant(room, asked)
    claims = tuple(replace(c, refused=True) if c is asked else c for c in room.claims)
    return replace(room, claims=claims)


def drop_lapsed(room: Room) -> Room:
    """A claim goes when either person does, or its maker takes another seat."""
    claims = tuple(
        c
        for c in room.claims
        if (by := room.find(c.by)) and by.seat in WATCHING and room.find(c.person)
    )
    return room if claims == room.claims else replace(room, claims=claims)


def _grant(room: Room, granted: Claim) -> Room:
    newcomer, person = room.person(granted.by), room.person(granted.person)
    if newcomer.connected:  # first, or a host who has been away would lose the role in the act
        servers = tuple(sorted({*person.servers, *newcomer.servers}))
        room = room.with_person(replace(person, servers=servers, away_since=None, absent=False))
    if newcomer.id == room.host:
        room = replace(room, host=person.id)
    for token in newcomer.browsers:
        room = carry(room, room.person(person.id), token)
    if side := KEY_SIDE.get(person.seat):
        room = room.with_remark(Entry("seat", side, person.name, seat=person.seat))
    return room

"""Codes that work once: a shared screen's QR codes, and carrying a seat to another device."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.people import admit, leave
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Pass, Person, Room
from watchword.rooms.seating import sit
from watchword.rooms.seats import KEY_SIDE, Seat
from watchword.rooms.standing import standing

CARRY_SECONDS = 600
MOST_BROWSERS = 4


def offer_seats(room: Room, moment: Moment) -> Room:
    """Keep one pass for each key that nobody holds, for as long as there is a shared screen."""
    vacant = [s for s in room.missing_seats if s in KEY_SIDE] if room.has_table else []
    if not vacant and not room.passes:
        return room
    kept = [pass_ for pass_ in room.passes if pass_.seat is None or pass_.seat in vacant]
    offered = {pass_.seat for pass_ in kept}
    kept += [Pass(moment.secret(f"pass {s}"), seat=s) for s in vacant if s not in offered]
    return room if tuple(kept) == room.passes else replace(room, passes=tuple(kept))


def offer_carry(room: Room, person: Person, moment: Moment) -> Room:
    others = (pass_ for pass_ in room.passes if pass_.person != person.id)
    carry = Pass(moment.secret("carry"), person=person.id, ends_at=moment.now + CARRY_SECONDS)
    return replace(room, passes=(*others, carry))


def redeem(room: Room, code: str, token: str, name: str | None, moment: Moment) -> Room:
    found = next((pass_ for pass_ in room.passes if pass_.code == code), None)
    if token in room.barred:
        raise Refusal("removed")
    if found is None or (found.ends_at or moment.now) < moment.now:
        raise Refusal("pass_spent")
    room = replace(room, passes=tuple(pass_ for pass_ in room.passes if pass_ is not found))
    if found.seat:
        return _take_key(room, found.seat, token, name, moment)
    assert found.person is not None
    return _carry(room, room.person(found.person), token)


def _take_key(room: Room, seat: Seat, token: str, name: str | None, moment: Moment) -> Room:
    person = room.bearer(token)
    if person is None:
        returning = next((other for other in room.departed if token in other.tokens), None)
        room, person = admit(room, name, moment, token=token, returning=returning)
    if person.seat == "table":
        raise Refusal("pass_for_phone")
    standing(room, person).check(seat, assigned=True)
    return sit(room, person, seat)


def _carry(room: Room, person: Person, token: str) -> Room:
    if token in person.tokens:
        return room
    # This browser may be somebody already, and must not take what it has seen to another seat.
    for former in (*room.people, *room.departed):
        if token in former.tokens and room.key_seen(former):
            raise Refusal("seen_key")
    if bearer := room.bearer(token):
        rest = tuple(other for other in bearer.tokens if other != token)
        room = room.with_person(replace(bearer, tokens=rest)) if rest else leave(room, bearer)
    return room.with_person(replace(person, tokens=(*person.tokens, token)[-MOST_BROWSERS:]))

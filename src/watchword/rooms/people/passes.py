"""Codes that work once: a shared screen's QR codes, and carrying a seat to another device."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.people.membership import admit, leave
from watchword.rooms.people.seating import take_seat
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Pass, Person, Room
from watchword.rooms.seats import KEY_SIDE, Seat

CARRY_SECONDS = 600
MOST_BROWSERS = 4


def offer_seats(room: Room, moment: Moment) -> Room:
    """Keep one pass for each key that nobody holds, for as long as there is a shared screen."""
    vacant = [s for s in room.missing_seats if s in KEY_SIDE] if room.has_shared_screen else []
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
    return carry(room, room.person(found.person), token)


def _take_key(room: Room, seat: Seat, token: str, name: str | None, moment: Moment) -> Room:
    person = room.bearer(token)
    if person is None:
        returning = next((other for other in room.departed if token in other.browsers), None)
        room, person = admit(room, name, moment, token=token, returning=returning)
    if person.seat == "table":
        raise Refusal("pass_for_phone")
    return take_seat(room, person, seat, assigned=True)


def carry(room: Room, person: Person, token: str) -> Room:
    if token in person.browsers:
        return room
    # This browser may be somebody already, and must not take what it has seen to another seat.
    for former in (*room.people, *room.departed):
        if token in former.browsers and room.key_seen(former) not in (None, room.key_seen(person)):
            raise Refusal("seen_key")
    if room.bearer(token):
        room = sign_out(room, token)
    if len(person.browsers) == MOST_BROWSERS:
        room = sign_out(room, person.browsers[0])
    person = room.person(person.id)
    return room.with_person(replace(person, browsers=(*person.browsers, token)))


def sign_out(room: Room, token: str) -> Room:
    """One browser leaves. Its person stays, if they have another."""
    person = room.member(token)
    if not (rest := tuple(other for other in person.browsers if other != token)):
        return leave(room, person)
    room = room.with_person(replace(person, browsers=rest))
    if side := room.key_seen(person):  # should it come back, it is someone who has seen that key
        alone = Person(room.last_person + 1, person.name, browsers=(token,))
        room = replace(room, departed=(*room.departed, alone), last_person=alone.id)
        room = room.with_match(seen=room.match.seen | {alone.id: side})
    return room

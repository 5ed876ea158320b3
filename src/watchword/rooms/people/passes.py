"""Secrets that give a browser a seat: codes that work once, and a person's own link."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.people.browsers import carry
from watchword.rooms.people.membership import admit
from watchword.rooms.people.seating import take_seat
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Pass, Person, Room
from watchword.rooms.seats import KEY_SIDE, Seat

CARRY_SECONDS = 600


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
    if found is None or (found.ends_at or moment.now) < moment.now:
        raise Refusal("pass_spent")
    room = replace(room, passes=tuple(pass_ for pass_ in room.passes if pass_ is not found))
    if found.seat:
        return _take_key(room, found.seat, token, name, moment)
    assert found.person is not None
    return carry(room, room.person(found.person), token)


def keep_link(room: Room, person: Person, link: str) -> Room:
    """It replaces the one that they had."""
    return room.with_person(replace(person, link=link))


def link_holder(room: Room, link: str) -> Person | None:
    """A pupil's link is the main room's to honour, since a table's copy may be out of date."""
    return next((it for it in room.people if it.link == link and not it.enrolled), None)


def follow_link(room: Room, link: str, token: str) -> Room:
    if (person := link_holder(room, link)) is None:
        raise Refusal("link_replaced")
    return carry(room, person, token)


def _take_key(room: Room, seat: Seat, token: str, name: str | None, moment: Moment) -> Room:
    person = room.bearer(token)
    if person is None:
        if name is None:
            raise room.name_needed()
        room, person = admit(room, name, moment, token=token)
    if person.seat == "table":
        raise Refusal("pass_for_phone")
    return take_seat(room, person, seat, assigned=True)

"""A person may have several browsers. The others are told whenever a key reaches one more."""

from msgspec.structs import replace

from watchword.rooms.match import Entry
from watchword.rooms.people.membership import leave
from watchword.rooms.people.moderation import mute
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import KEY_SIDE

MOST_BROWSERS = 4


def carry(room: Room, person: Person, token: str, voucher: Person | None = None) -> Room:
    if token in person.browsers:
        return room
    # This browser may be somebody already, and must not take what it has seen to another seat.
    for former in (*room.people, *room.departed):
        if token in former.browsers and room.key_seen(former) not in (None, room.key_seen(person)):
            raise Refusal("seen_key")
    if room.bearer(token):
        room = sign_out(room, token)
    if room.is_muted(person):
        room = mute(room, replace(person, browsers=(*person.browsers, token)), True)
    if len(person.browsers) >= MOST_BROWSERS:
        room = sign_out(room, person.browsers[0])
    person = room.person(person.id)
    person = replace(person, browsers=(*person.browsers, token))
    return announce(room.with_person(person), person, voucher)


def announce(room: Room, person: Person, voucher: Person | None = None) -> Room:
    if person.seat not in KEY_SIDE or len(person.browsers) < 2:
        return room
    entry = Entry("seat", KEY_SIDE[person.seat], person.name, seat=person.seat)
    word_of = voucher.name if voucher else None
    return room.with_remark(replace(entry, browsers=len(person.browsers), voucher=word_of))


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

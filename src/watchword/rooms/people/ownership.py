"""Whose a room is, and who runs it while they are away."""

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.match import Entry
from watchword.rooms.moment import Moment
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room


def hand_over(room: Room, giver: Person, heir: Person) -> Room:
    """Each can give only what they have."""
    if heir.computer or not heir.connected:
        raise Refusal("cannot_host")
    if giver.id == room.owner:
        return _appoint(room, heir, None)
    return _appoint(room, room.find(room.owner), heir)


def settle(room: Room, moment: Moment) -> Room:
    owner, stand_in = room.find(room.owner), room.find(room.stand_in)
    persons = [person for person in room.people if person.browsers]
    persons.sort(key=lambda it: (not it.connected, room.is_muted(it), it is not stand_in))
    heir = next(iter(persons), None)
    if not (owner or room.displaced):
        return _appoint(room, heir, None)
    if (due := lapses_at(room)) is not None and due <= moment.now:
        if room.displaced:  # their new browser has it now, and its own time away counts
            heir = room.find(room.displaced.id) or heir
        return settle(_appoint(replace(room, displaced=None), heir, None), moment)
    if owner and (owner.connected or not (owner.absent or stand_in) or not kind_of(room).stand_in):
        return _appoint(room, owner, None)
    if stand_in is None or stand_in.absent:
        stand_in = heir if heir and heir.connected and not room.is_muted(heir) else None
    return _appoint(room, owner, stand_in)


def lapses_at(room: Room) -> float | None:
    """When its owner will have been away too long, if somebody is here to take it over."""
    owner = room.find(room.owner) or room.displaced
    if owner is None or owner.away_since is None or (kept := kind_of(room).owner_kept) is None:
        return None
    wanted = any(person.browsers and person.connected for person in room.people)
    return owner.away_since + kept if wanted else None


def _appoint(room: Room, owner: Person | None, stand_in: Person | None) -> Room:
    ids = owner.id if owner else None, stand_in.id if stand_in else None
    if ids == (room.owner, room.stand_in):
        return room
    after, host = replace(room, owner=ids[0], stand_in=ids[1]), stand_in or owner
    if host and host.connected and host.id != room.host:
        return after.with_remark(Entry("host", by=host.name))
    return after

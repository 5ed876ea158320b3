"""Getting one's own seat back from a browser that the room does not know, on somebody's word."""

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.moment import Moment
from watchword.rooms.people import membership
from watchword.rooms.people.browsers import carry, sign_out
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Claim, Person, Room
from watchword.rooms.seats import WATCHING


def claim(room: Room, newcomer: Person, person: Person) -> Room:
    if person.computer or person == newcomer:
        raise Refusal("no_such_person")
    made = Claim(newcomer.id, person.id)
    _grant(room, made, person)  # or it is refused now, before anyone is asked
    return replace(room, claims=(*(c for c in room.claims if c.by != newcomer.id), made))


def vouchers(room: Room, claim: Claim) -> list[int]:
    """Who may say that it is true: its own subject, and the host or else the other players."""
    person = room.person(claim.person)
    # Someone who came after they left could be the claimant, in another tab.
    known = [
        other
        for other in room.people
        if other.browsers and other.id not in (claim.by, claim.person)
        if other.id == room.owner or (other.id <= person.met and not person.connected)
    ]
    if person.id == room.owner and not kind_of(room).players_vouch:
        return [person.id]
    if hosts := [other.id for other in known if other.id == room.host]:
        return [*hosts, person.id]
    players = [other.id for other in known if other.seat not in WATCHING]
    return [*players, person.id] if kind_of(room).players_vouch else [person.id]


def answer(room: Room, voucher: Person, by: int, allowed: bool) -> Room:
    asked = next((c for c in room.claims if c.by == by and not c.refused), None)
    if asked is None or voucher.id not in vouchers(room, asked):
        raise Refusal("stale")
    if allowed:
        return _grant(room, asked, voucher)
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


def reinstate_owner(room: Room, owner: Person, moment: Moment) -> Room:
    """The owner's own browser is back, so those that came in on another's word must ask it."""
    room = replace(
        room,
        owner=owner.id,
        stand_in=None,
        displaced=None,
        barred=tuple(token for token in room.barred if token not in owner.browsers),
        passes=tuple(pass_ for pass_ in room.passes if pass_.person != owner.id),
    )
    if (person := room.find(owner.id)) is None:
        last = next((former for former in room.departed if former.id == owner.id), owner)
        named = replace(last, name=membership.free_name(room, owner.name, moment))
        room, person = membership.enter(room, named, moment)
    vouched = [token for token in person.browsers if token not in owner.browsers]
    room = room.with_person(replace(person, browsers=(*owner.browsers, *vouched), link=owner.link))
    for token in vouched:
        room = sign_out(room, token)
    return room


def _grant(room: Room, granted: Claim, voucher: Person) -> Room:
    newcomer, person = room.person(granted.by), room.person(granted.person)
    if room.displaced and newcomer.id == room.displaced.id:  # its browsers would go along
        raise Refusal("owner_only")
    if person.id == room.owner and voucher != person:
        # A player's word is enough for a seat, but anyone could take a room by it.
        room = replace(room, owner=None, stand_in=person.id, displaced=person)
    if newcomer.id == room.owner:
        room = replace(room, owner=person.id)
    last_here = max(person, newcomer, key=lambda it: (it.connected, it.away_since or 0))
    servers = tuple(sorted({*person.servers, *newcomer.servers}))
    room = room.with_person(
        replace(person, servers=servers, away_since=last_here.away_since, absent=last_here.absent)
    )
    for token in newcomer.browsers:
        room = carry(room, room.person(person.id), token, None if voucher == person else voucher)
    return room

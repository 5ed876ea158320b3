"""What can be done about someone who spoils a room."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.people import membership
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room

MOST_BROWSERS = 200  # barred, and as many muted


def remove(room: Room, by: Person, person: Person) -> Room:
    if person.id == room.owner and room.main_room:
        raise Refusal("in_main_room")
    if person == by or person.computer:
        return membership.leave(room, person)
    # A stand-in may be a stranger who came while the others were away, and this erases a record.
    if by.id != room.owner and (person.id == room.owner or person.id < by.id):
        raise Refusal("owner_only")
    return expel(room, person)


def expel(room: Room, person: Person) -> Room:
    """Their chat lines go with them."""
    room = replace(room, chat=tuple(line for line in room.chat if line.person != person.id))
    return membership.leave(bar(room, person.browsers), person)


def bar(room: Room, tokens: tuple[str, ...]) -> Room:
    return replace(room, barred=(*room.barred, *tokens)[-MOST_BROWSERS:])


def mute(room: Room, person: Person, muted: bool) -> Room:
    """By browser, so that leaving and coming back does not end it."""
    others = tuple(token for token in room.muted if token not in person.browsers)
    return replace(room, muted=(*others, *person.browsers)[-MOST_BROWSERS:] if muted else others)


def rename(room: Room, person: Person, name: str, moment: Moment) -> Room:
    """The old name goes from the chat and from the game's log too."""
    room = membership.rename(room, person, name, moment)
    old, new = person.name, room.person(person.id).name
    chat = tuple(replace(it, name=new) if it.person == person.id else it for it in room.chat)
    log = (replace(it, by=new) if it.by == old else it for it in room.match.log)
    return replace(room, chat=chat).with_match(
        log=tuple(replace(it, voucher=new) if it.voucher == old else it for it in log),
        former=tuple(replace(it, name=new) if it.name == old else it for it in room.match.former),
    )

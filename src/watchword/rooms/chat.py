"""The room's chat. Whoever has seen a key writes only to their own Duet side (P4)."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.room import ChatLine, Person, Room
from watchword.rooms.text import clean

MOST_LINES = 60  # for the room, and as many again for each side


def say(room: Room, person: Person, text: str, moment: Moment) -> Room:
    side = room.key_seen(person)
    line = ChatLine(
        person.id, person.name, clean(text, moment.limits.chat_length), moment.now, side
    )
    # Each channel is trimmed apart, or one side could count the other's lines by what falls off.
    channel = [other for other in room.chat if other.side == side]
    oldest = channel[0] if len(channel) >= MOST_LINES else None
    return replace(room, chat=(*(other for other in room.chat if other is not oldest), line))

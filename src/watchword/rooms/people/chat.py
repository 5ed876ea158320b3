"""The room's chat. Of those who have seen a key, only Duet's players may write (P4)."""

from typing import Literal

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.moment import Moment
from watchword.rooms.room import ChatLine, Person, Room
from watchword.rooms.text import clean

MOST_LINES = 60  # for the room, and as many again for each side

Readers = Literal["all", "side"]


def say(room: Room, person: Person, text: str, to: Readers | None, moment: Moment) -> Room:
    side, held = room.key_seen(person), False
    if to is None:  # a couple who play over days have nobody but each other to write to
        alone = room.sitting(person.seat) == [person]
        to = "all" if kind_of(room).chat_to_all and alone else "side"
    if side and to == "all":
        held = room.dealt.phase == "guess" and room.dealt.turn == side
        side = side if held else None
    text = clean(text, moment.limits.chat_length)
    return _with_line(room, ChatLine(person.id, person.name, text, moment.now, side, held))


def deliver_held(room: Room, moment: Moment) -> Room:
    """What a clue's giver wrote while it was being guessed could have been a hint until now."""
    if room.game and room.game.phase == "guess":
        return room
    for line in [line for line in room.chat if line.held]:
        room = replace(room, chat=tuple(other for other in room.chat if other is not line))
        room = _with_line(room, replace(line, at=moment.now, side=None, held=False))
    return room


def _with_line(room: Room, line: ChatLine) -> Room:
    # Each channel is trimmed apart, or one side could count the other's lines by what falls off.
    channel = [other for other in room.chat if other.side == line.side]
    oldest = channel[0] if len(channel) >= MOST_LINES else None
    return replace(room, chat=(*(other for other in room.chat if other is not oldest), line))

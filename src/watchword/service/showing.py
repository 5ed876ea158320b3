"""A room at one moment, as the JSON that its sockets are sent. What they share is made once."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from watchword.protocol.messages import Chat
from watchword.protocol.patches import edits
from watchword.protocol.show import chat_view, room_view, seat_views
from watchword.rooms.room import Person, Room
from watchword.rules import Side

_encode = msgspec.json.Encoder().encode


class Shared:
    """What many sockets are sent: whole, or as the edits to what they had."""

    __slots__ = ("_edits", "_path", "_value", "text")

    def __init__(self, value: object, *path: str) -> None:
        self.text = _encode(value).decode()
        self._value = value
        self._path = path
        self._edits: dict[str, list[str]] = {}

    def since(self, older: "Shared") -> list[str]:
        if older.text not in self._edits:
            found = edits(older._value, self._value, self._path)
            self._edits[older.text] = [_encode(edit).decode() for edit in found]
        return self._edits[older.text]


class Showing:
    def __init__(self, room: Room, people: Iterable[Person], last: "Showing | None") -> None:
        """The people are those who are likely to ask for their own part."""
        self.room = room
        self.shared = Shared(room_view(room), "room")
        self._chats: dict[Side | None, Shared] = {}
        if last and room.chat is last.room.chat:
            self._chats = last._chats
        if last and _only_talk(last.room, room):
            self._own: dict[int, str] = last._own
        else:
            self._own = _own_parts(room, people)

    def own(self, person: Person) -> str:
        if person.id not in self._own:
            self._own |= _own_parts(self.room, [person])
        return self._own[person.id]

    def chat(self, person: Person) -> Shared:
        side = self.room.match.seen.get(person.id)  # all that their chat depends on
        if side not in self._chats:
            self._chats[side] = Shared(Chat(chat_view(self.room, person)))
        return self._chats[side]


def _own_parts(room: Room, people: Iterable[Person]) -> dict[int, str]:
    return {id_: _encode(view).decode() for id_, view in seat_views(room, people).items()}


def _only_talk(before: Room, room: Room) -> bool:
    """Marks and chat are most of what happens, and change nobody's own part."""
    if room.game is not before.game:
        return False
    match = replace(room.match, marks=before.match.marks)
    return replace(room, match=match, chat=before.chat, receipts=before.receipts) == before

"""A room at one moment, as the JSON that its sockets are sent. What they share is made once."""

from functools import cached_property
from itertools import count

import msgspec
from msgspec.structs import replace

from watchword.protocol.messages import Chat
from watchword.protocol.patches import edits
from watchword.protocol.show import chat_view, only_talked, room_view, seat_views
from watchword.protocol.views import RoomView
from watchword.rooms.room import Person, Room
from watchword.rules import Side

_encode = msgspec.json.Encoder().encode
_numbers = count()


class Shared:
    """What many sockets are sent: whole, or as the edits to what they had."""

    def __init__(self, value: object, *path: str) -> None:
        self._value = value
        self._path = path
        self._number = next(_numbers)  # to be known by, without being kept in memory
        self._edits: dict[int, str] = {}

    @cached_property
    def text(self) -> str:
        return _encode(self._value).decode()

    def since(self, older: "Shared") -> str:
        """A list of edits, without its brackets."""
        if (text := self._edits.get(older._number)) is None:
            found = edits(older._value, self._value, self._path)
            text = self._edits[older._number] = _encode(found).decode()[1:-1]
        return text


class EncodedViews:
    def __init__(self, room: Room, last: "EncodedViews | None") -> None:
        self.room = room
        self.chats: dict[Side | None, Shared] = {}
        self.own: dict[int, str] = {}  # by person
        if last and room.chat is last.room.chat and room.match.seen is last.room.match.seen:
            self.chats = last.chats
        if last and last._view.game and only_talked(last.room, room):
            game = replace(last._view.game, marks=room.match.marks)
            self._view: RoomView = replace(last._view, game=game)
            self.own = last.own
        else:
            self._view = room_view(room)
            self._add([person for person in room.people if person.servers])
        self.shared = Shared(self._view, "room")

    def latecomer(self, person: Person) -> str:
        """Their own part, if the room does not yet have them down as connected."""
        self._add([person])
        return self.own[person.id]

    def chat(self, person: Person) -> Shared:
        side = self.room.match.seen.get(person.id)  # all that their chat depends on
        if side not in self.chats:
            self.chats[side] = Shared(Chat(chat_view(self.room, person)))
        return self.chats[side]

    def _add(self, people: list[Person]) -> None:
        for person, view in seat_views(self.room, people).items():
            self.own[person] = _encode(view).decode()

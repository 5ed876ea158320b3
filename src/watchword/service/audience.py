"""The sockets that watch one room, and what each of them is sent."""

from typing import Protocol

import msgspec

from watchword.protocol.messages import Chat
from watchword.protocol.show import chat_view, room_view, seat_views
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import ChatLine, Person, Room

_encode = msgspec.json.Encoder().encode


class Screen(Protocol):
    """A socket, as a room sees it. None of these waits."""

    def show_view(self, view: str) -> None: ...

    def show_chat(self, chat: str) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class Views:
    """A room's views as JSON: the part that everyone shares, and each person's own."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.shared = _encode(room_view(room)).decode()
        views = seat_views(room, room.people)
        self.own = {person: _encode(view).decode() for person, view in views.items()}


class _Viewer:
    """Remembers what it was last sent. An unchanged view would tell that a secret had changed."""

    __slots__ = ("chat", "own", "person", "shared", "token")

    def __init__(self, token: str | None) -> None:
        self.token = token  # None for a display
        self.person: Person | None = None
        self.shared = self.own = ""
        self.chat: list[ChatLine] | None = None


class Audience:
    def __init__(self) -> None:
        self.changes = 0  # how often a socket has come or gone
        self._viewers: dict[Screen, _Viewer] = {}
        self._shown: Room | None = None

    def __bool__(self) -> bool:
        return bool(self._viewers)

    def add(self, screen: Screen, token: str | None) -> None:
        self._viewers[screen] = _Viewer(token)
        self._shown = None
        self.changes += 1

    def remove(self, screen: Screen) -> None:
        self._viewers.pop(screen, None)
        self.changes += 1

    def present(self, room: Room) -> frozenset[int]:
        """The people who have a socket here."""
        tokens = {viewer.token for viewer in self._viewers.values()}
        return frozenset([p.id for p in room.people if not tokens.isdisjoint(p.browsers)])

    def publish(self, views: Views) -> None:
        room, shared = views.room, views.shared
        before, self._shown = self._shown, room
        if before is None or room.people is not before.people:
            self._identify(room)
        if before is None or room.chat is not before.chat or room.match.seen != before.match.seen:
            self._show_chat(room)
        for screen, viewer in self._viewers.items():
            own = views.own[viewer.person.id] if viewer.person else "null"
            if shared != viewer.shared or own != viewer.own:
                # A `View`, put together by hand so that the large part is encoded only once.
                screen.show_view(f'{{"type":"view","room":{shared},"you":{own}}}')
            viewer.shared, viewer.own = shared, own

    def dismiss(self, why: Refusal) -> None:
        for screen in self._viewers:
            screen.dismiss(why)
        self._viewers.clear()

    def _identify(self, room: Room) -> None:
        bearers = {token: person for person in room.people for token in person.browsers}
        for screen, viewer in list(self._viewers.items()):
            if viewer.token is not None:
                viewer.person = bearers.get(viewer.token)
                if viewer.person is None:
                    screen.dismiss(Refusal("removed" if viewer.token in room.barred else "left"))
                    self.remove(screen)

    def _show_chat(self, room: Room) -> None:
        for screen, viewer in self._viewers.items():
            if viewer.person and (lines := chat_view(room, viewer.person)) != viewer.chat:
                viewer.chat = lines
                screen.show_chat(_encode(Chat(lines)).decode())

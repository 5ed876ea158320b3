"""The sockets that watch one room, and what each of them is sent."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.service.encoded_views import EncodedViews, Shared

# Above so many sockets, what changes close together is sent together.
CROWD = 24
GATHER_SECONDS = 0.15

News = Callable[[], list[str]]


class Screen(Protocol):
    """A socket, as a room sees it. None of these waits."""

    def follow(self, news: News) -> None:
        """It asks for the news whenever it can send, and so skips what it was too slow for."""

    def nudge(self) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class _Viewer:
    """Remembers what it was last sent. An unchanged view would tell that a secret had changed."""

    __slots__ = ("chat", "chats", "due", "hidden", "own", "patches", "person", "shared", "token")

    def __init__(self, token: str | None, patches: bool) -> None:
        self.token = token  # None for a display
        self.patches = patches
        self.hidden = False
        self.person: Person | None = None
        self.due: EncodedViews | None = None
        self.shared: Shared | None = None
        self.own = ""
        self.chat: Shared | None = None
        self.chats: object = None  # those that it was last picked from

    def news(self) -> list[str]:
        """The messages are put together by hand, so that the large parts are encoded only once."""
        views, person, news = self.due, self.person, list[str]()
        if views is None:
            return news
        had, shared = self.shared, views.shared
        own = (views.own.get(person.id) or views.latecomer(person)) if person else "null"
        if had and self.patches:
            edits = shared.since(had)
            if own != self.own:
                edits += f'{"," if edits else ""}{{"op":"swap","path":["you"],"value":{own}}}'
            if edits:
                news.append(f'{{"type":"patch","of":"view","edits":[{edits}]}}')
        elif had is None or shared.text != had.text or own != self.own:
            news.append(f'{{"type":"view","room":{shared.text},"you":{own}}}')
        if views.chats is not self.chats and person:
            news += self._chat_news(views.chat(person))
        self.due, self.shared, self.own, self.chats = None, shared, own, views.chats
        return news

    def _chat_news(self, chat: Shared) -> list[str]:
        had, self.chat = self.chat, chat
        if had and self.patches:
            edits = chat.since(had)
            return [f'{{"type":"patch","of":"chat","edits":[{edits}]}}'] if edits else []
        return [] if had and had.text == chat.text else [chat.text]


class Audience:
    def __init__(self) -> None:
        self.changes = 0  # how often a socket has come, gone or been hidden
        self._views: EncodedViews | None = None
        self._viewers: dict[Screen, _Viewer] = {}
        self._identified: tuple[Person, ...] | None = None
        self._gathering = False

    def __bool__(self) -> bool:
        return bool(self._viewers)

    @property
    def has_display(self) -> bool:
        return any(viewer.token is None for viewer in self._viewers.values())

    def add(self, screen: Screen, token: str | None, patches: bool) -> None:
        viewer = self._viewers[screen] = _Viewer(token, patches)
        screen.follow(viewer.news)
        self._identified = None
        self.changes += 1

    def remove(self, screen: Screen) -> None:
        if self._viewers.pop(screen, None):
            screen.follow(list)
        self.changes += 1

    def present(self, room: Room) -> frozenset[int]:
        """The people who have a socket here."""
        tokens = {viewer.token for viewer in self._viewers.values()}
        return frozenset([p.id for p in room.people if not tokens.isdisjoint(p.browsers)])

    def hide(self, screen: Screen, hidden: bool) -> None:
        if viewer := self._viewers.get(screen):
            viewer.hidden = hidden
            self.changes += 1

    def hidden(self, room: Room) -> frozenset[int]:
        """Those of them who have no page here that is in sight."""
        out = {viewer.token for viewer in self._viewers.values() if viewer.hidden}
        if not out:
            return frozenset()
        shown = {viewer.token for viewer in self._viewers.values() if not viewer.hidden}
        return frozenset(
            p.id for p in room.people if shown.isdisjoint(p.browsers) and out & set(p.browsers)
        )

    def prepare(self, room: Room) -> EncodedViews:
        return EncodedViews(room, self._views)

    def publish(self, views: EncodedViews) -> None:
        self._views = views
        if views.room.people is not self._identified:
            self._identify(views.room)
        for viewer in self._viewers.values():
            viewer.due = views
        if len(self._viewers) <= CROWD:
            self._nudge()
        elif not self._gathering:
            # On a fixed beat: one that a secret change could start would tell of it.
            self._gathering, loop = True, asyncio.get_running_loop()
            loop.call_later(GATHER_SECONDS - loop.time() % GATHER_SECONDS, self._nudge)

    def dismiss(self, why: Refusal) -> None:
        for screen in list(self._viewers):
            self.remove(screen)
            screen.dismiss(why)

    def _nudge(self) -> None:
        self._gathering = False
        for screen in self._viewers:
            screen.nudge()

    def _identify(self, room: Room) -> None:
        self._identified = room.people
        bearers = {token: person for person in room.people for token in person.browsers}
        for screen, viewer in list(self._viewers.items()):
            if viewer.token is not None:
                viewer.person, viewer.chats = bearers.get(viewer.token), None
                if viewer.person is None:
                    screen.dismiss(Refusal("removed" if viewer.token in room.barred else "left"))
                    self.remove(screen)

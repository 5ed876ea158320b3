"""Sends the pushes for each change that this server commits, so no other server does."""

import asyncio
import importlib
import re
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec

from watchword.protocol.events import Subscribed, Unsubscribed
from watchword.rooms.kind import patience
from watchword.rooms.people.subscriptions import News, news
from watchword.rooms.permissions import computer_is_due
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room, Subscription
from watchword.service.audience import News as SocketNews
from watchword.service.hub import Hub
from watchword.service.live_room import LiveRoom
from watchword.service.push.services import allowed_origin
from watchword.service.turns import Turns
from watchword.storage.store import StoreError

if TYPE_CHECKING:
    from watchword.service.push.sender import Sender

TTL_SECONDS = 3600
AT_ONCE, MOST_WAITING = 10, 400  # for one room
LONGEST_WATCH = 600  # seconds
NO_SUBJECT = "mailto:watchword@example.com"  # Apple refuses one at localhost


class Notifier:
    def __init__(self, hub: Hub, more_services: Collection[str], public_url: str | None) -> None:
        self._hub = hub
        self._more_services = more_services
        site = re.match(r"https://[\w.-]+\.[a-z]{2,}(?=[:/])", public_url or "")
        self._subject = site[0] if site and not site[0].endswith(".localhost") else NO_SUBJECT
        self._sender: Sender | None = None
        self._turns = Turns(AT_ONCE, MOST_WAITING)
        self._watched: set[str] = set()
        hub.node.observers.append(self._note_change)

    async def public_key(self) -> str:
        return (await self._get_sender()).public_key

    async def subscribe(self, live: LiveRoom, subscription: Subscription) -> None:
        if not allowed_origin(subscription.endpoint, self._more_services):
            raise Refusal("push_refused")
        if subscription not in live.room.subscriptions:
            (await self._get_sender()).encrypt(subscription, b"trial")
        await live.change(Subscribed(subscription))

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()

    def _note_change(self, before: Room, room: Room) -> None:
        if not room.subscriptions:
            return
        node, code = self._hub.node, room.code
        for subscription, what in news(before, room, node.id):
            node.spawn(self._push(room, subscription, what))
        if _waits_for_computer(room) and code not in self._watched:
            self._watched.add(code)
            node.spawn(self._watch_computers(code))

    async def _push(self, room: Room, subscription: Subscription, what: News) -> None:
        message = msgspec.json.encode({"news": what, "room": room.code, "name": room.settings.name})
        ttl = int(patience(room, TTL_SECONDS))
        # The host may have allowed its service once, and no longer.
        if origin := allowed_origin(subscription.endpoint, self._more_services):
            with suppress(Refusal, StoreError):
                async with self._turns.of(room.code):
                    sender = await self._get_sender()
                    if await sender.send(subscription, origin, message, ttl):
                        return
                async with self._hub.room(room.code) as live:
                    await live.change(Unsubscribed(subscription.endpoint))

    async def _watch_computers(self, code: str) -> None:
        """Computers play only while a room is watched, and someone waits to hear that they have."""
        screen = _Unseen()
        try:
            with suppress(Refusal, StoreError, TimeoutError):
                async with self._hub.room(code) as live:
                    try:
                        await live.attach(screen, None, patches=False)
                        async with asyncio.timeout(LONGEST_WATCH):
                            while _waits_for_computer(live.room):
                                await screen.changed.wait()
                                screen.changed.clear()
                    finally:
                        await live.detach(screen)
        finally:
            self._watched.discard(code)

    async def _get_sender(self) -> "Sender":
        if self._sender is None:
            await asyncio.to_thread(importlib.import_module, "watchword.service.push.sender")
            from watchword.service.push.sender import Sender, new_key

            store = self._hub.node.store
            await store.share("push_key", new_key(), replace=False)
            key = (await store.shared())["push_key"]
            self._sender = self._sender or Sender(key, self._subject)
        return self._sender


class _Unseen:
    """A display that shows nobody anything."""

    def __init__(self) -> None:
        self.changed = asyncio.Event()

    def follow(self, news: SocketNews) -> None:
        pass

    def nudge(self) -> None:
        self.changed.set()

    def dismiss(self, why: Refusal) -> None:
        self.changed.set()


def _waits_for_computer(room: Room) -> bool:
    return room.in_play and computer_is_due(room, room.dealt)

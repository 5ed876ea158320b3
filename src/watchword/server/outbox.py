"""Sending to sockets. A phone that is asleep falls behind alone, and skips to the latest view."""

import asyncio

import msgspec
from starlette.types import Message as AsgiMessage
from starlette.websockets import WebSocket, WebSocketDisconnect

from watchword.protocol.messages import Message, refused
from watchword.rooms.refusal import Refusal

FINAL = 4000  # the close code that tells a client not to come back by itself
TRY_AGAIN = 1013

_PASSING = ("store_unavailable", "too_fast", "too_many_connections", "server_fault")
_CLOSED = (WebSocketDisconnect, RuntimeError)  # Starlette raises the second once it knows

_encode = msgspec.json.Encoder().encode


class Courier:
    """Empties the outboxes whose sockets can take it at once, which costs less than a task each."""

    def __init__(self) -> None:
        self._due: list[Outbox] = []
        self._round: asyncio.Task[None] | None = None  # the loop holds a task only weakly

    def call_at(self, outbox: "Outbox") -> None:
        if not self._due:
            self._round = asyncio.create_task(self._go_round())
        self._due.append(outbox)

    async def _go_round(self) -> None:
        due, self._due = self._due, []
        for outbox in due:
            await outbox.send_what_fits()


class Outbox:
    def __init__(self, socket: WebSocket, courier: Courier) -> None:
        self.dismissed = False
        self._socket = socket
        self._writable: asyncio.Event = socket.scope["extensions"]["writable"]
        self._courier = courier
        self._replies: list[AsgiMessage] = []
        self._view: str | None = None
        self._chat: str | None = None
        self._farewell: list[AsgiMessage] = []
        self._own_sender: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> int:
        return len(self._replies)

    def reply(self, message: Message) -> None:
        self._replies.append({"type": "websocket.send", "text": _encode(message).decode()})
        self._courier.call_at(self)

    def show_view(self, view: str) -> None:
        self._view = view
        self._courier.call_at(self)

    def show_chat(self, chat: str) -> None:
        self._chat = chat
        self._courier.call_at(self)

    def dismiss(self, why: Refusal) -> None:
        """The socket is closed once what it is owed has gone."""
        if not self.dismissed:
            self.dismissed = True
            self._farewell = [
                {"type": "websocket.send", "text": _encode(refused(why)).decode()},
                {"type": "websocket.close", "code": TRY_AGAIN if why.code in _PASSING else FINAL},
            ]
            self._courier.call_at(self)

    async def send_what_fits(self) -> None:
        """It never waits: a socket that is full gets a sender of its own."""
        if self._own_sender is None:
            await self._send(patient=False)
            if not self._writable.is_set():
                self._own_sender = asyncio.create_task(self._catch_up())

    async def flush(self) -> None:
        await self.send_what_fits()
        if self._own_sender:
            await self._own_sender

    async def _catch_up(self) -> None:
        await self._send(patient=True)
        self._own_sender = None

    async def _send(self, patient: bool) -> None:
        try:
            while (patient or self._writable.is_set()) and (message := self._next()):
                await self._socket.send(message)
        except _CLOSED:
            self._replies.clear()

    def _next(self) -> AsgiMessage | None:
        if self._replies:
            return self._replies.pop(0)
        if text := self._view:
            self._view = None
        elif text := self._chat:
            self._chat = None
        else:
            return self._farewell.pop(0) if self._farewell else None
        return {"type": "websocket.send", "text": text}

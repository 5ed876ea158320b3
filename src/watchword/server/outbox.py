"""Sending to sockets. A phone that is asleep falls behind alone, and skips to the latest view."""

import asyncio
from collections import deque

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
    """One task empties all the outboxes, which costs less than a task each.

    If a full socket keeps it waiting, it stays with that one, and another task takes the rest.
    """

    def __init__(self) -> None:
        self._due: deque[Outbox] = deque()
        self._rounds: set[asyncio.Task[None]] = set()  # the loop holds a task only weakly

    def call_at(self, outbox: "Outbox") -> None:
        self._due.append(outbox)
        if len(self._due) == 1:
            self._set_out()

    def _set_out(self) -> None:
        if self._due:
            task = asyncio.create_task(self._go_round())
            self._rounds.add(task)
            task.add_done_callback(self._rounds.discard)

    async def _go_round(self) -> None:
        asyncio.get_running_loop().call_soon(self._set_out)  # runs once this one waits or is done
        while self._due:
            outbox = self._due.popleft()
            if not outbox.sending.locked():
                await outbox.flush()


class Outbox:
    def __init__(self, socket: WebSocket, courier: Courier) -> None:
        self.dismissed = False
        self.sending = asyncio.Lock()
        self._socket = socket
        self._courier = courier
        self._replies: list[AsgiMessage] = []
        self._view: str | None = None
        self._chat: str | None = None
        self._farewell: list[AsgiMessage] = []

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

    async def flush(self) -> None:
        async with self.sending:
            try:
                while message := self._next():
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

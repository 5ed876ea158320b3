"""Sending to sockets. A phone that is asleep falls behind alone, and skips to the latest view."""

import asyncio
from collections import deque

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from watchword.protocol.messages import Message, refused
from watchword.rooms.refusal import Refusal
from watchword.service.audience import News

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
        self._replies: list[str] = []
        self._news: News = list
        self._farewell: list[str] = []
        self._close_code: int | None = None

    @property
    def backlog(self) -> int:
        return len(self._replies)

    def reply(self, message: Message) -> None:
        self._replies.append(_encode(message).decode())
        self._courier.call_at(self)

    def follow(self, news: News) -> None:
        self._news = news

    def nudge(self) -> None:
        self._courier.call_at(self)

    def dismiss(self, why: Refusal) -> None:
        """The socket is closed once what it is owed has gone."""
        if not self.dismissed:
            self._farewell = [_encode(refused(why)).decode()]
            self.hang_up(TRY_AGAIN if why.code in _PASSING else FINAL)

    def hang_up(self, code: int = TRY_AGAIN) -> None:
        if not self.dismissed:
            self.dismissed, self._close_code = True, code
            self._courier.call_at(self)

    async def flush(self) -> None:
        async with self.sending:
            try:
                while texts := self._next():
                    for text in texts:
                        await self._socket.send({"type": "websocket.send", "text": text})
                if code := self._close_code:
                    self._close_code = None
                    await self._socket.send({"type": "websocket.close", "code": code})
            except _CLOSED:
                self._replies.clear()

    def _next(self) -> list[str]:
        if texts := self._replies:
            self._replies = []
        elif not (texts := self._news()):
            texts, self._farewell = self._farewell, []
        return texts

"""One socket's sender. A phone that is asleep falls behind alone, and skips to the latest view."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from watchword.protocol.messages import Message, refused
from watchword.rooms.refusal import Refusal

FINAL = 4000  # the close code that tells a client not to come back by itself
TRY_AGAIN = 1013

_PASSING = ("store_unavailable", "too_fast", "too_many_connections", "server_fault")

_encode = msgspec.json.Encoder().encode


class Outbox:
    __slots__ = ("_chat", "_farewell", "_replies", "_sending", "_socket", "_view")

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._replies: list[str] = []
        self._view: str | None = None
        self._chat: str | None = None
        self._farewell: Refusal | None = None
        self._sending: asyncio.Task[None] | None = None

    @property
    def dismissed(self) -> bool:
        return self._farewell is not None

    @property
    def backlog(self) -> int:
        return len(self._replies)

    def reply(self, message: Message) -> None:
        self._replies.append(_encode(message).decode())
        self._wake()

    def show_view(self, view: str) -> None:
        self._view = view
        self._wake()

    def show_chat(self, chat: str) -> None:
        self._chat = chat
        self._wake()

    def dismiss(self, why: Refusal) -> None:
        if self._farewell is None:
            self._farewell = why
            self._wake()

    async def flush(self) -> None:
        if self._sending:
            await self._sending

    def _wake(self) -> None:
        if self._sending is None:
            self._sending = asyncio.create_task(self._send())

    async def _send(self) -> None:
        # Starlette raises RuntimeError for a socket that is closed already.
        with suppress(WebSocketDisconnect, RuntimeError):
            while text := self._next():
                await self._socket.send({"type": "websocket.send", "text": text})
            if why := self._farewell:
                await self._socket.send_text(_encode(refused(why)).decode())
                await self._socket.close(TRY_AGAIN if why.code in _PASSING else FINAL)
            else:
                self._sending = None

    def _next(self) -> str | None:
        if self._replies:
            return self._replies.pop(0)
        text: str | None
        if self._view:
            text, self._view = self._view, None
        else:
            text, self._chat = self._chat, None
        return text

"""Sending to sockets. A phone that is asleep falls behind alone, and skips to the latest view."""

import asyncio
from collections import deque

import msgspec
from starlette.types import Message as AsgiMessage
from starlette.types import Send

from watchword.protocol.messages import Message, refused
from watchword.rooms.refusal import Refusal
from watchword.service.audience import News

FINAL = 4000  # the close code that tells a client not to come back by itself
TRY_AGAIN = 1013

_PASSING = ("waiting", "store_unavailable", "too_fast", "too_many_connections", "server_fault")
_CLOSED = (OSError, RuntimeError)  # ASGI's for a lost socket, and uvicorn's for a closed one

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
            loop = asyncio.get_running_loop()
            self._rounds.add(loop.create_task(self._go_round()))
            loop.call_soon(self._set_out)  # runs once that one waits or is done

    async def _go_round(self) -> None:
        try:
            while self._due:
                await self._due.popleft().send()
        finally:  # a callback would cost the loop another turn
            self._rounds.discard(asyncio.current_task())


class Outbox:
    def __init__(self, send: Send, courier: Courier) -> None:
        self.dismissed = False
        self.answering = False  # a command, whose reply must go before the socket is closed
        self._send = send
        self._courier = courier
        self._replies: list[str] = []
        self._news: News = list
        self._farewell: list[AsgiMessage] = []
        self._due = self._sending = False
        self._sent: asyncio.Event | None = None  # if someone waits for that

    @property
    def backlog(self) -> int:
        return len(self._replies)

    def reply(self, message: Message) -> None:
        self._replies.append(_encode(message).decode())
        self.nudge()

    def follow(self, news: News) -> None:
        self._news = news

    def nudge(self) -> None:
        if not self._due:
            self._due = True
            self._courier.call_at(self)

    def dismiss(self, why: Refusal) -> None:
        """The socket is closed once what it is owed has gone."""
        last_word = {"type": "websocket.send", "text": _encode(refused(why)).decode()}
        self.hang_up(TRY_AGAIN if why.code in _PASSING else FINAL, last_word)

    def hang_up(self, code: int = TRY_AGAIN, *last_words: AsgiMessage) -> None:
        if not self.dismissed:
            self.dismissed = True
            self._farewell = [*last_words, {"type": "websocket.close", "code": code}]
            self.nudge()

    async def send(self) -> None:
        """All that is due, unless another task is at it."""
        if self._sending:
            return
        self._sending = True
        try:
            while self._due:
                texts, self._replies, self._due = self._replies, [], False
                for text in texts + self._news():
                    await self._send({"type": "websocket.send", "text": text})
            while self._farewell and not self.answering:
                await self._send(self._farewell.pop(0))
        except _CLOSED:
            pass
        finally:
            self._sending = False
            if self._sent:
                self._sent.set()

    async def flush(self) -> None:
        if self._sending:
            self._sent = asyncio.Event()
            await self._sent.wait()
        await self.send()

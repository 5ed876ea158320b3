"""The deadlines that uvicorn lacks: no peer can hold a connection by going quiet."""

import asyncio
from collections import Counter
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from watchword.server.guard import network_of

REQUEST_SECONDS = 60  # to send a request and read its answer

current: ContextVar["Connection"] = ContextVar("connection")  # in the task of an HTTP request


@dataclass
class Door:
    most_an_address: int  # of the connections that have not become sockets
    stall_seconds: float
    held: Counter[str] = field(default_factory=Counter)


class Connection(asyncio.Protocol):
    """Stands between the transport and the server's protocol, and knows both only as asyncio's."""

    def __init__(self, protocol: asyncio.Protocol, door: Door) -> None:
        self._protocol = protocol
        self._door = door
        self._address: str | None = None  # while it counts as plain HTTP
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        self._protocol.connection_made(transport)
        self._address = network_of((transport.get_extra_info("peername") or [""])[0])
        self._door.held[self._address] += 1
        admitted = self._door.held[self._address] <= self._door.most_an_address
        self._allow(REQUEST_SECONDS if admitted else 0)

    def data_received(self, data: bytes) -> None:
        token = current.set(self)
        self._protocol.data_received(data)
        current.reset(token)
        successor: Any = self._transport.get_protocol()
        if successor is not self:  # it has become a socket
            self._protocol = successor
            self._transport.set_protocol(self)
            self._release()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def answered(self) -> None:
        if self._address is not None:
            self._allow(REQUEST_SECONDS)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()
        if self._address is None:
            self._allow(self._door.stall_seconds)

    def resume_writing(self) -> None:
        self._protocol.resume_writing()
        if self._address is None:
            self._allow(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        self._protocol.connection_lost(exc)

    def _allow(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        loop = asyncio.get_running_loop()
        self._deadline = None if seconds is None else loop.call_later(seconds, self._cut_off)

    def _cut_off(self) -> None:
        self._release()
        self._transport.abort()  # closing would wait for the peer to read

    def _release(self) -> None:
        self._allow(None)
        if self._address is not None:
            self._door.held[self._address] -= 1
            if not self._door.held[self._address]:
                del self._door.held[self._address]
            self._address = None

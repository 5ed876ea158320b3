"""A WebSocket client that costs far less than the server, so that the load is not what is timed."""

import asyncio
import struct
from collections.abc import Callable

from websockets.frames import Frame, Opcode

_HANDSHAKE = (
    b"GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    b"User-Agent: " + b"x" * 300 + b"\r\n\r\n"  # about as long as a browser's headers
)


class Wire(asyncio.Protocol):
    def __init__(
        self, path: str, greeting: bytes, on_message: Callable[["Wire", bytes], None]
    ) -> None:
        self._path = path
        self._greeting: bytes | None = greeting
        self._on_message = on_message
        self._buffer = b""

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport
        transport.write(_HANDSHAKE % self._path.encode())

    def send(self, data: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        self.transport.write(Frame(opcode, data).serialize(mask=True))

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if self._greeting and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self.send(self._greeting)
            self._greeting = None
        while not self._greeting and len(data) >= 2:
            size, start = data[1], {126: 4, 127: 10}.get(data[1], 2)
            if start > 2 and len(data) >= start:
                (size,) = struct.unpack_from("!H" if start == 4 else "!Q", data, 2)
            if len(data) < start + size:
                break
            opcode, payload, data = data[0] & 15, data[start : start + size], data[start + size :]
            if opcode == Opcode.PING:
                self.send(payload, Opcode.PONG)
            elif opcode == Opcode.TEXT:
                self._on_message(self, payload)
        self._buffer = data

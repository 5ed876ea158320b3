"""uvicorn, with the deadlines that it lacks: no peer can hold a connection by going quiet."""

import asyncio
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import HANDLED_SIGNALS

from watchword.server.app import HEADERS
from watchword.server.config import Config

REQUEST_SECONDS = 60  # to send a request and read its answer
DRAIN_SECONDS = 8


class _Http(H11Protocol):
    _overdue: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._overdue = self.loop.call_later(REQUEST_SECONDS, transport.abort)

    def on_response_complete(self) -> None:
        self._overdue.cancel()
        self._overdue = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._overdue.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._overdue.cancel()
        super().connection_lost(exc)


def _socket_protocol(stall_seconds: float) -> type[asyncio.Protocol]:
    class Socket(WebSocketsSansIOProtocol):
        """Closing waits for the buffer to empty, so a peer that has stopped reading is cut off."""

        _stalled: asyncio.TimerHandle | None = None

        def pause_writing(self) -> None:
            super().pause_writing()
            self._stalled = self.loop.call_later(stall_seconds, self.transport.abort)

        def resume_writing(self) -> None:
            super().resume_writing()
            if self._stalled:
                self._stalled.cancel()

    return Socket


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, config: Config, on_drain: Callable[[], None]) -> None:
        self._on_drain = on_drain
        super().__init__(
            uvicorn.Config(
                app,
                http=_Http,
                ws=_socket_protocol(config.limits.stall_seconds),
                # A message a little too large is refused with a reason. A huge one is not read.
                ws_max_size=4 * config.limits.message_bytes,
                ws_per_message_deflate=False,
                lifespan="off",
                proxy_headers=bool(config.proxies),
                forwarded_allow_ips=list(config.proxies),
                headers=HEADERS,
                server_header=False,
                log_config=None,
                log_level="warning",
                access_log=False,  # a path can hold a room's code
                timeout_graceful_shutdown=DRAIN_SECONDS,
            )
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_drain()
        await super().shutdown(sockets)

    def stop_on_signals(self) -> None:
        for number in HANDLED_SIGNALS:
            signal.signal(number, self.handle_exit)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own would raise the signal again, before the store had been closed."""
        yield

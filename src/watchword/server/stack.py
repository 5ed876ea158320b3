"""uvicorn, with the deadlines that it lacks: no peer can hold a connection by going quiet."""

import asyncio
import signal
import socket
from collections import Counter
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
from watchword.server.guard import network_of

REQUEST_SECONDS = 60  # to send a request and read its answer
FEWEST_REQUESTS = 100  # at once: a page needs several, however few sockets are allowed
PING_SECONDS = 45  # pings are all that an idle socket costs, and nginx gives up on one after 60
DRAIN_SECONDS = 8


def _http_protocol(most_an_address: int) -> type[asyncio.Protocol]:
    held: Counter[str] = Counter()

    class Http(H11Protocol):
        """Bounds the connections that have not become sockets, which the app never sees."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._peer = network_of(self.client[0] if self.client else "")
            held[self._peer] += 1
            seconds = REQUEST_SECONDS if held[self._peer] <= most_an_address else 0
            self._overdue = self.loop.call_later(seconds, transport.abort)

        def on_response_complete(self) -> None:
            if not self.transport.is_closing():
                self._overdue.cancel()
                self._overdue = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)
            super().on_response_complete()

        def handle_websocket_upgrade(self, event: Any) -> None:
            self._release()
            super().handle_websocket_upgrade(event)

        def connection_lost(self, exc: Exception | None) -> None:
            self._release()
            super().connection_lost(exc)

        def _release(self) -> None:
            self._overdue.cancel()
            held[self._peer] -= 1
            if held[self._peer] <= 0:
                del held[self._peer]

    return Http


def _socket_protocol(stall_seconds: float) -> type[asyncio.Protocol]:
    class Socket(WebSocketsSansIOProtocol):
        """Closing waits for the buffer to empty, so a peer that has stopped reading is cut off."""

        _stalled: asyncio.TimerHandle | None = None

        async def run_asgi(self) -> None:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions["writable"] = self.writable  # so that a sender can tell if it would wait
            await super().run_asgi()

        def start_keepalive(self) -> None:
            del self.request, self.response  # the handshake is over, and they are 5 KB a socket
            super().start_keepalive()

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
        limits = config.limits
        most_an_address = limits.connections if config.proxies else limits.connections_an_address
        super().__init__(
            uvicorn.Config(
                app,
                http=_http_protocol(max(most_an_address, FEWEST_REQUESTS)),
                ws=_socket_protocol(limits.stall_seconds),
                # A message a little too large is refused with a reason. A huge one is not read.
                ws_max_size=4 * limits.message_bytes,
                ws_per_message_deflate=False,
                ws_ping_interval=PING_SECONDS,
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

"""uvicorn, as this server sets it up."""

import asyncio
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from watchword.server import connection
from watchword.server.app import HEADERS
from watchword.server.config import Config

FEWEST_REQUESTS = 100  # at once: a page needs several, however few sockets are allowed
PING_SECONDS = 45  # pings are all that an idle socket costs, and nginx gives up on one after 60
DRAIN_SECONDS = 8


class Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, config: Config, on_drain: Callable[[], None]) -> None:
        self._on_drain = on_drain

        async def timed(scope: Scope, receive: Receive, send: Send) -> None:
            await app(scope, receive, send)
            if scope["type"] == "http":
                connection.current.get().answered()

        super().__init__(
            uvicorn.Config(
                timed,
                http=_http_protocol(app, config),
                ws="websockets-sansio",
                # A message a little too large is refused with a reason. A huge one is not read.
                ws_max_size=4 * config.limits.message_bytes,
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


def _http_protocol(app: ASGIApp, config: Config) -> type[asyncio.Protocol]:
    stock = uvicorn.Config(app, http="h11", ws="none", log_config=None)
    stock.load()
    limits = config.limits
    most = limits.connections if config.proxies else limits.connections_an_address
    door = connection.Door(max(most, FEWEST_REQUESTS), limits.stall_seconds)

    class Http(connection.Connection):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(stock.http_protocol_class(*args, **kwargs), door)

    return Http

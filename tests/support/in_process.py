"""The real server on the test's own event loop: quicker to start than a process."""

import asyncio
from contextlib import asynccontextmanager

from watchword.server import network
from watchword.server.config import Config, Limits
from watchword.server.run import open_server


@asynccontextmanager
async def serving(data, limits=None, **settings):
    """Yields its URL."""
    limits = Limits(**{"commands_a_second": 10_000} | (limits or {}))
    with network.listen("127.0.0.1", 0) as listener:
        async with open_server(Config(data, limits=limits, **settings)) as server:
            task = asyncio.create_task(server.serve([listener]))
            try:
                yield network.local_url(listener).rstrip("/")
            finally:
                server.should_exit = True
                await task

"""Putting a server together, and taking it apart again."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress

from watchword.server.app import make_app
from watchword.server.config import Config
from watchword.server.event_loop import new_event_loop
from watchword.server.site import Site
from watchword.server.stack import Server
from watchword.service.hub import Hub
from watchword.service.node import Node
from watchword.service.push.notifier import Notifier
from watchword.service.thinkers import Thinkers
from watchword.storage import open_store
from watchword.words.packs import load_packs


@asynccontextmanager
async def open_server(config: Config) -> AsyncIterator[Server]:
    store = await open_store(config.data, config.database)
    packs = load_packs(config.packs or config.data / "packs")
    node = Node(store, packs, config.room_limits, Thinkers(config.limits.thinkers, config.pace))
    hub = Hub(node, config.limits.rooms, config.keep_days)
    notifier = Notifier(hub, config.push_services, config.public_url) if config.push else None
    try:
        await hub.start()
        yield Server(make_app(Site(config, hub, notifier)), config, on_drain=node.drain)
    finally:
        await node.stop()
        if notifier:
            await notifier.close()
        await store.close()


def serve(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Until SIGTERM or Ctrl+C. Raises `StoreError` if the store cannot be opened."""

    async def main() -> None:
        async with open_server(config) as server:

            def stop(*_: object) -> None:
                server.should_exit = True

            # uvicorn raises a signal again when it is done, and the store has yet to be closed.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, stop)
            on_ready()
            await server.serve([listener])

    run_tuned(main())


def run_tuned(main: Coroutine[None, None, None]) -> None:
    # Each socket is some hundred objects that live long, and walking them all stalls every room.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # the usual 1,024 open files would be 1,000 players
            most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
            soft = 65536 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, most))
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(main)

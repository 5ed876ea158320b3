"""The event loop for each system."""

import asyncio
import selectors
import sys
import time
from contextlib import suppress

MOST_SOCKETS = 500  # in one call of select(), which on Windows takes 512
POLL_SECONDS = 0.005


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        # Its default loop closes the listener after one aborted connection (cpython#93821),
        # and psycopg cannot run on it.
        return asyncio.SelectorEventLoop(BatchSelector())
    with suppress(ImportError):
        import uvloop

        return uvloop.new_event_loop()
    return asyncio.new_event_loop()


class BatchSelector(selectors.SelectSelector):
    """With more sockets than select() takes, it polls them in batches. The loop would crash."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= MOST_SOCKETS:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for first in range(0, len(keys), MOST_SOCKETS):
            with selectors.SelectSelector() as batch:
                for key in keys[first : first + MOST_SOCKETS]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready:
            time.sleep(POLL_SECONDS if timeout is None else min(max(timeout, 0), POLL_SECONDS))
        return ready

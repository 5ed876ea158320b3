"""Keeping a server's rooms in step with the store, for as long as it has any."""

import asyncio
from collections.abc import Mapping

from watchword.service.heartbeat import BEAT_SECONDS
from watchword.service.live_room import LiveRoom
from watchword.service.node import Node
from watchword.storage.store import StoreError


class Lookout:
    """With no room in use it leaves the store alone, so that a hosted database can sleep."""

    def __init__(self, node: Node, live: Mapping[str, LiveRoom]) -> None:
        self._node = node
        self._live = live
        self._wanted = asyncio.Event()
        self._awake = asyncio.Event()
        self._outages = node.heartbeat.outages

    async def wake(self) -> None:
        """Before a room is used: other servers drop the players of one that does not beat."""
        self._wanted.set()
        await self._awake.wait()

    async def run(self) -> None:
        node, heartbeat = self._node, self._node.heartbeat
        while True:
            await self._wanted.wait()
            await self._beat()
            heartbeat.steady = True
            await node.store.listen(node.id, self._hint)
            self._awake.set()
            while self._wanted.is_set() or self._live or heartbeat.failed:
                self._wanted.clear()
                await asyncio.sleep(BEAT_SECONDS)
                if await self._beat():
                    await self._poll()
            self._awake.clear()
            heartbeat.steady = False
            await node.store.stop_listening()

    async def _beat(self) -> bool:
        """Rooms look again at who is here, and at their clocks, after a death or an outage."""
        node, alive = self._node, self._node.alive
        try:
            await node.heartbeat.beat()
            await node.look_around()
        except StoreError as error:
            node.heartbeat.note(error)
            return False
        if self._outages != node.heartbeat.outages or len(alive | node.alive) > 1:
            self._outages = node.heartbeat.outages
            for live in self._live.values():
                live.set_alarm()
        return True

    async def _poll(self) -> None:
        """For the changes that no hint told of, such as those of `watchword rooms delete`."""
        known = {code: live.version for code, live in self._live.items()}
        try:
            stored = await self._node.store.versions(known)
        except StoreError as error:
            self._node.heartbeat.note(error)
            return
        for code, live in self._live.items():
            # One that this server has changed meanwhile is the stored one.
            if code in known and known[code] == live.version != stored.get(code):
                self._hint(code)

    def _hint(self, code: str) -> None:
        if live := self._live.get(code):
            self._node.spawn(live.refresh())

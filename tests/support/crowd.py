"""Rooms that keep playing through whatever a test does to their servers."""

import asyncio
import json
import random
import secrets
from collections import Counter

import httpx
from websockets.exceptions import WebSocketException

from tests.support.action_log import replay_log
from tests.support.client import Client, request
from tests.support.evening import PACKS
from tests.support.party import SEATS, Party
from watchword.rooms.moment import RoomLimits
from watchword.storage import open_store
from watchword.storage.rooms import load_room

FLAGS = (
    *("--max-commands-per-second", 10_000),
    *("--max-requests-per-minute", 1_000_000),
    *("--max-rooms-per-hour", 1_000_000),
)
MOVES_A_ROOM = 150  # then it moves on, so that each room's whole log is there to be checked


class Regulars(Party):
    """They come back when they are cut off, and send a command again until it is answered."""

    def __init__(self, urls, rng):
        super().__init__(*urls)
        self.rng = rng
        self.code = None
        self.acknowledged = []

    async def meet(self):
        while self.code is None:
            try:
                answer = await request("POST", f"{self.rng.choice(self.urls)}/api/rooms")
                self.code = answer.json()["code"] if answer.is_success else None
            except httpx.TransportError:
                await asyncio.sleep(0.05)
        mode = self.rng.choice(list(SEATS))
        for seat in SEATS[mode]:
            member = self.members[seat] = Client(seat)
            await self.come_back(member, self.urls[len(self.members) % len(self.urls)])
            if member is self.host:
                await self.insist(member, "configure", settings={"mode": mode})
            await self.insist(member, "take_seat", seat=seat)

    async def move(self):
        await self.agree()
        game = self.host.game
        kind = "start" if not game or game["outcome"] else game["phase"]
        kind = {"clue": "give_clue", "sudden_death": "guess"}.get(kind, kind)
        actor, fields = self.who_can(kind), {}
        if kind == "give_clue":
            fields = {"word": "qqq", "number": 2, "insist": True}
        elif kind == "cover":
            fields = {"card": self.cards("B")[0]}
        elif kind == "guess":
            tried = [card for card, _ in game["tried"]]
            cards = [at for at in range(25) if not game["covers"][at] and at not in tried]
            fields = {"card": self.rng.choice(cards)}
        await self.insist(actor, kind, **fields)
        await self.wait(actor, lambda: actor.game != game)
        await self.agree(actor.game)

    async def agree(self, game=None):
        for member in self:
            await self.wait(member, lambda m=member: m.game == (game or self.host.game))

    async def insist(self, member, kind, **fields):
        command = member.command(kind, **fields)
        while True:
            await self.come_back(member)
            try:
                answer = await member.send(command)
            except ConnectionError:
                continue
            if answer["type"] == "ack":
                return self.acknowledged.append((member.you["id"], command["id"]))
            assert answer["code"] == "store_unavailable", (command, answer)
            command = command | {"id": secrets.token_hex(8)}  # the check finds it if it was stored
            await asyncio.sleep(0.05)

    async def wait(self, member, condition):
        while True:
            await self.come_back(member)
            await member.until(lambda: member.closed or condition())
            if not member.closed:
                return

    async def come_back(self, member, url=None):
        while member.closed:
            try:
                await member.join(url or self.rng.choice(self.urls), self.code)
            except (OSError, WebSocketException):
                await asyncio.sleep(0.05)
            assert member.farewell in (None, "store_unavailable")
            url = None

    async def check(self, store):
        log, saved = [], await load_room(store, self.code)
        while len(log) != saved.version:  # the servers are still noting who has left
            log, saved = await store.log(self.code), await load_room(store, self.code)
            assert len(log) <= saved.version
        events = [json.loads(record).get("event", {}) for record in log]
        stored = [(e["person"], e["command"]["id"]) for e in events if e.get("type") == "issued"]
        assert Counter(stored) == Counter(set(self.acknowledged))
        assert replay_log(log, (), PACKS, RoomLimits()) == saved.room
        for member in self:
            shown = member.game and (member.game["id"], member.game["step"])
            assert shown == (saved.room.game and (saved.room.match.id, saved.room.match.step))


async def computers_moves(data, database, code):
    """The game and step of each move in a room's log."""
    store = await open_store(data, database)
    events = [json.loads(record).get("event", {}) for record in await store.log(code)]
    await store.close()
    commands = (event.get("command", {}) for event in events)
    return [(command["game"], command["step"]) for command in commands if "step" in command]


class Crowd:
    """On leaving, it checks every room that it played in against the store."""

    def __init__(self, servers, database=None, rooms=4):
        self._urls = [server.url for server in servers]
        self._store = servers[0].data, database
        self._moves = [0] * rooms
        self._done = False
        self.parties = []

    async def __aenter__(self):
        self._playing = asyncio.gather(*map(self._play, range(len(self._moves))))
        await self.plays_on()
        return self

    async def __aexit__(self, kind, *_):
        if kind is None:
            await self.plays_on()
        self._done = True
        await asyncio.wait_for(self._playing, 60)
        store = await open_store(*self._store)
        try:
            for party in self.parties:
                await asyncio.wait_for(party.check(store), 30)
        finally:
            await store.close()

    async def plays_on(self, moves=3):
        """Returns once every room has made some more moves."""
        goals = [made + moves for made in self._moves]
        async with asyncio.timeout(60):
            while any(made < goal for made, goal in zip(self._moves, goals, strict=True)):
                if (await asyncio.wait([self._playing], timeout=0.02))[0]:
                    self._playing.result()

    async def _play(self, number):
        rng = random.Random(number)
        while not self._done:
            async with Regulars(self._urls, rng) as party:
                self.parties.append(party)
                await party.meet()
                while not self._done and len(party.acknowledged) < MOVES_A_ROOM:
                    await party.move()
                    self._moves[number] += 1
                    await asyncio.sleep(rng.random() * 0.02)

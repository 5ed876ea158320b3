"""A client written from docs/protocol.md alone: it uses nothing of the package."""

import asyncio
import itertools
import json
import secrets
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from rig.protocol import edited

PATIENCE = 30  # only a failing test waits this long

IN_GAME = {"abandon", "ask_rival", "answer_rival", "note_meant", "mark", "own_up", "pause", "hurry"}
MOVES = {
    *("swap_word", "give_clue", "retire", "guess", "end_turn", "cover", "skip_cover"),
    *("challenge", "answer_challenge", "vote", "turn_hourglass"),
}


async def request(method, url, token=None, **options):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    async with httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as http:
        return await http.request(
            method, url, headers=headers | options.pop("headers", {}), **options
        )


async def make_room(url, **body):
    response = await request("POST", f"{url}/api/rooms", json=body)
    assert response.status_code == 200, response.text
    return response.json()["code"]


def open_socket(url, query="", **options):
    address = f"ws{url.removeprefix('http')}/socket{query}"
    return connect(address, proxy=None, close_timeout=1, **options)


class Client:
    def __init__(self, name=None, token=None):
        self.name = name
        self.token = token or secrets.token_urlsafe(24)
        self.received = []  # every message, as it came
        self.view = self.welcome = self.chat = self.farewell = self.socket = None
        self.closed = True
        self._answers = {}
        self._ids = itertools.count(1)
        self._news = asyncio.Event()

    @property
    def room(self):
        return self.view["room"]

    @property
    def game(self):
        return self.room["game"]

    @property
    def you(self):
        return self.view["you"]

    async def join(self, url, code, pass_code=None, **options):
        hello = {"type": "hello", "room": code, "token": self.token, "name": self.name}
        return await self.greet(url, hello | {"pass_code": pass_code}, **options)

    async def watch(self, url, display, **options):
        return await self.greet(url, {"type": "watch", "display": display}, **options)

    async def greet(self, url, greeting, **options):
        """Returns once it has a view, or has been turned away."""
        await self.close()
        self.socket = await open_socket(url, **options)
        self.view = self.farewell = None
        self.closed = False
        self._reader = asyncio.create_task(self._read())
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps(greeting))
        await self.until(lambda: self.view or self.closed)
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()
            await self._reader

    def command(self, kind, **fields):
        command = {"type": kind, "id": str(next(self._ids))}
        if kind in IN_GAME | MOVES:
            command["game"] = self.game["id"]
        if kind in MOVES:
            command["step"] = self.game["step"]
        return command | fields

    async def send(self, command):
        """The answer. Raises `ConnectionError` if the socket closes first."""
        self._answers.pop(command["id"], None)
        with suppress(ConnectionClosed):
            await self.socket.send(json.dumps(command))
        await self.until(lambda: command["id"] in self._answers or self.closed)
        if command["id"] not in self._answers:
            raise ConnectionError
        return self._answers.pop(command["id"])

    async def ask(self, kind, **fields):
        return await self.send(self.command(kind, **fields))

    async def do(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        await self.settle()

    async def refusal(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    async def settle(self):
        """Wait for all that the server has for this socket so far."""
        for _ in range(2):  # a reply may overtake a view, but not two replies
            self._answers.pop("pong", None)
            with suppress(ConnectionClosed):
                await self.socket.send('{"type":"ping"}')
            await self.until(lambda: "pong" in self._answers or self.closed)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def _read(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                self._note(text, json.loads(text))
                self._news.set()
        self.closed = True
        self._news.set()

    def _note(self, text, message):
        if message["type"] == "pong":
            self._answers["pong"] = message
            return
        self.received.append(text)
        match message:
            case {"type": "view"}:
                self.view = message
            case {"type": "welcome"}:
                self.welcome = message
            case {"type": "chat"}:
                self.chat = message["lines"]
            case {"type": "patch", "of": "view"}:
                for edit in message["edits"]:
                    self.view = edited(self.view, edit, edit["path"])
            case {"type": "patch", "of": "chat"}:
                for edit in message["edits"]:
                    self.chat = edited({"lines": self.chat}, edit, edit["path"])["lines"]
            case {"type": "refused", "id": None}:
                self.farewell = message["code"]
            case _:
                self._answers[message["id"]] = message

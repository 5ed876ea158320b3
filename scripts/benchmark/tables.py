"""A room of eight sockets that makes one move at a time: in a real game, or on the relay."""

import asyncio
import json
import random
import secrets
import time
from pathlib import Path

import msgspec

from benchmark.wire import Wire

SEATS = ("red_spymaster", "blue_spymaster", *("red_operative", "blue_operative") * 3)

# Some thousand real words, so that the referee's caches are no warmer than in play.
CLUES = [
    line.partition(":")[0]
    for file in sorted((Path(__file__).parents[1] / "lexicon/associations/en").glob("*.txt"))
    for line in file.read_text("utf-8").splitlines()
    if line.partition(":")[0].isalpha()
]


class RelayTable:
    def __init__(self, code: str) -> None:
        self.code = code
        self.rng = random.Random(code)
        self.wires: list[Wire] = []
        self.acknowledged: list[str] = []
        self.views = self.view_bytes = 0
        self.sizes = {
            "view_bytes": 3500,
            "state_bytes": 4000,
        }  # until those of real games are known
        self._sent = 0
        self._turn = asyncio.Lock()
        self._waiting: set[Wire] = set()
        self._answered = True
        self._done: asyncio.Future[bool] = asyncio.Future()

    async def gather(self, port: int) -> None:
        for seat in range(len(SEATS)):
            wire = Wire(self.greeting(seat), self._hear)
            self.wires.append(wire)
            self._waiting, self._done = {wire}, asyncio.Future()
            await asyncio.get_running_loop().create_connection(lambda w=wire: w, "127.0.0.1", port)
            await self._done

    async def move(self) -> float:
        """Returns the time at which the last socket had it."""
        async with self._turn:
            while not await self.send(*self.choose()):
                pass  # the referee refused the clue, as it would a person's
            return self._shown_at

    async def send(self, seat: int, command: dict[str, object]) -> bool:
        self._sent += 1
        self._waiting, self._answered, self._done = set(self.wires), False, asyncio.Future()
        self.wires[seat].send(msgspec.json.encode(command | {"id": f"move-{self._sent}"}))
        return await self._done

    def close(self) -> None:
        for wire in self.wires:
            wire.transport.abort()

    def greeting(self, seat: int) -> bytes:
        return self.code.encode()

    def choose(self) -> tuple[int, dict[str, object]]:
        command = {"type": "guess", "game": "0" * 24, "step": self._sent, "card": 12}
        return self.rng.randrange(len(SEATS)), command | self.sizes

    def _hear(self, wire: Wire, message: bytes) -> None:
        if message.startswith(b'{"type":"view"'):
            self._waiting.discard(wire)
            self._shown_at = time.perf_counter()
            self.views += 1
            self.view_bytes += len(message)
            if wire is self.wires[0]:
                self.view = message
        elif message.startswith(b'{"type":"ack"'):
            self.acknowledged.append(f"move-{self._sent}")
            self._answered = True
        elif message.startswith(b'{"type":"refused"'):
            if b'"clue_illegal"' in message:
                self._done.set_result(False)
            else:
                self._done.set_exception(RuntimeError(message))
        if self._answered and not self._waiting and not self._done.done():
            self._done.set_result(True)


class GameTable(RelayTable):
    games = 0

    async def gather(self, port: int) -> None:
        await super().gather(port)
        for number, seat in enumerate(SEATS):
            await asyncio.sleep(0.01 if number == 0 else 0)  # for the last arrival's views
            await self.send(number, {"type": "take_seat", "seat": seat})

    def greeting(self, seat: int) -> bytes:
        hello = {"room": self.code, "token": secrets.token_urlsafe(24), "name": f"Player {seat}"}
        return json.dumps({"type": "hello", **hello}).encode()

    def choose(self) -> tuple[int, dict[str, object]]:
        view, rng = msgspec.json.decode(self.view), self.rng
        game = view["room"]["game"]
        if game is None or game["outcome"]:
            self.games += 1
            return 0, {"type": "start"}
        move, blue = {"game": game["id"], "step": game["step"]}, game["turn"] == "blue"
        if game["phase"] == "clue":
            clue = {"word": rng.choice(CLUES), "number": rng.randint(1, 3), "insist": True}
            return int(blue), {"type": "give_clue", **move, **clue}
        operative = 2 + blue + 2 * rng.randrange(3)
        if game["guesses_left"] == 1:
            return operative, {"type": "end_turn", **move}
        wanted = "RB"[blue] if rng.random() < 0.75 else "RB."
        key, covers = view["you"]["key"], game["covers"]
        cards = [card for card in range(25) if key[card] in wanted and not covers[card]]
        return operative, {"type": "guess", **move, "card": rng.choice(cards)}


class ComputerTable(GameTable):
    """One person watches four computers play, game after game."""

    async def play(self, port: int) -> None:
        self.wires = [Wire(self.greeting(0), self._hear)]
        self._waiting = set(self.wires)
        await asyncio.get_running_loop().create_connection(lambda: self.wires[0], "127.0.0.1", port)
        await self._done
        await self.send(0, {"type": "fill_seats"})
        while True:
            game = msgspec.json.decode(self.view)["room"]["game"]
            if game is None or game["outcome"]:
                await self.send(0, {"type": "start"})
            await asyncio.sleep(1)

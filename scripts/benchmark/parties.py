"""A room of eight sockets that does one thing at a time: in a real game, or on the relay."""

import asyncio
import json
import random
import secrets
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from benchmark.wire import Wire
from rig.protocol import edited, shard_of

SEATS = ("red_spymaster", "blue_spymaster", *("red_operative", "blue_operative") * 3)

# Some thousand real words, so that the referee's caches are no warmer than in play.
CLUES = [
    line.partition(":")[0]
    for file in sorted(
        (Path(__file__).parents[2] / "builders/languages/en/associations").glob("*.txt")
    )
    for line in file.read_text("utf-8").splitlines()
    if line.partition(":")[0].isalpha()
]
NEWS = (b'{"type":"view"', b'{"type":"patch"', b'{"type":"chat"')

Command = dict[str, Any]


class Act(NamedTuple):
    """What one touch sends. It is done when every socket has a message with `sign` in it."""

    seat: int
    commands: list[Command]
    sign: bytes | None = b""  # None if the room sees nothing of it


class Done(NamedTuple):
    at: float
    commands: int
    news_bytes: int  # to a socket


def picking(game: str, person: int, card: int, marked: list[int]) -> tuple[list[Command], bytes]:
    """As the page does it: the person's other marks go."""
    mark = {"type": "mark", "game": game}
    unmarks = [mark | {"card": other, "marked": False} for other in marked]
    return [*unmarks, mark | {"card": card}], b'{"card":%d,"person":%d}' % (card, person)


def chatter(rng: random.Random) -> tuple[list[Command], bytes]:
    text = " ".join(rng.choices(CLUES, k=6))
    return [{"type": "say", "text": text}], text.encode()


class Party:
    seats = SEATS
    query = ""

    def __init__(self, code: str) -> None:
        self.code = code
        self.rng = random.Random(code)
        self.wires: list[Wire] = []
        self.acknowledged: list[str] = []  # but for marks, which need not outlive a crash
        self._turn = asyncio.Lock()
        self._sent = self._news_bytes = 0
        self._unanswered: dict[str, Command] = {}
        self._waiting: set[Wire] = set()
        self._sign = b""
        self._done: asyncio.Future[bool] = asyncio.Future()

    async def gather(self, port: int, path: str = "") -> None:
        for seat in range(len(self.seats)):
            wire = Wire(f"{path}/socket?{self.query}", self.greeting(seat), self.hear)
            self.wires.append(wire)
            self._waiting, self._done = {wire}, asyncio.Future()
            await asyncio.get_running_loop().create_connection(lambda w=wire: w, "127.0.0.1", port)
            await self._done

    async def play(self, like: Done | None = None) -> Done:
        async with self._turn:
            while not await self.do(act := self.choose(like)):
                pass  # the referee refused the clue, as it would a person's
            return Done(self._heard_at, len(act.commands), self._news_bytes // len(self.wires))

    async def do(self, act: Act) -> bool:
        self._waiting = set() if act.sign is None else set(self.wires)
        self._sign, self._news_bytes, self._done = act.sign or b"", 0, asyncio.Future()
        for command in act.commands:
            self._sent += 1
            self._unanswered[id_ := f"move-{self._sent}"] = command
            self.wires[act.seat].send(msgspec.json.encode(command | {"id": id_}))
        return await self._done

    def close(self) -> None:
        for wire in self.wires:
            wire.transport.abort()

    def greeting(self, seat: int) -> bytes:
        raise NotImplementedError

    def choose(self, like: Done | None) -> Act:
        raise NotImplementedError

    def hear(self, wire: Wire, message: bytes) -> None:
        self._heard_at = time.perf_counter()
        if message.startswith(NEWS):
            self._news_bytes += len(message)
            if self._sign in message:
                self._waiting.discard(wire)
        elif not message.startswith(b'{"type":"welcome"'):
            answer = msgspec.json.decode(message)
            command = self._unanswered.pop(answer["id"], None)
            if answer["type"] == "ack" and command["type"] != "mark":
                self.acknowledged.append(answer["id"])
            elif answer["type"] == "refused" and answer["code"] == "clue_illegal":
                self._done.set_result(False)
            elif answer["type"] == "refused":
                self._done.set_exception(RuntimeError(message))
        if not (self._unanswered or self._waiting or self._done.done()):
            self._done.set_result(True)


class RelayParty(Party):
    """It repeats what a real party did, command for command and byte for byte."""

    state_bytes = 4000  # until that of real games is known

    def greeting(self, seat: int) -> bytes:
        return self.code.encode()

    def choose(self, like: Done | None) -> Act:
        count, size = (like.commands, like.news_bytes) if like else (1, 4000)
        command = {"type": "guess", "game": "0" * 24, "step": self._sent, "card": 12}
        command |= {"view_bytes": size // count, "state_bytes": self.state_bytes}
        sign = b'"move-%d"' % (self._sent + count) if size else None
        return Act(self.rng.randrange(len(SEATS)), [command] * count, sign)


class GameParty(Party):
    """Moves alone, from clients that are sent whole views."""

    def __init__(self, code: str, sharded: bool = True) -> None:
        super().__init__(code)
        self.query += f"&shard={shard_of(code)}" if sharded else ""
        self.games = self.views = 0
        self._view: Any = None
        self._unread: list[bytes] = []
        self._acts: Iterator[Act] = iter(())

    @property
    def view(self) -> Any:
        """The first seat's."""
        for message in map(msgspec.json.decode, self._unread):
            if message["type"] == "view":
                self._view = message
            for edit in message["edits"] if message.get("of") == "view" else ():
                self._view = edited(self._view, edit, edit["path"])
        self._unread.clear()
        return self._view

    async def gather(self, port: int, path: str = "") -> None:
        await super().gather(port, path)
        for number, seat in enumerate(self.seats):
            # A crowd is shown changes a little later, so wait for that only once.
            last = number == len(self.seats) - 1
            sign = f'"Player {number}","seat":"{seat}"'.encode() if last else None
            await self.do(Act(number, [{"type": "take_seat", "seat": seat}], sign))

    def greeting(self, seat: int) -> bytes:
        hello = {"room": self.code, "token": secrets.token_urlsafe(24), "name": f"Player {seat}"}
        return json.dumps({"type": "hello", **hello}).encode()

    def hear(self, wire: Wire, message: bytes) -> None:
        if wire is self.wires[0] and message.startswith(NEWS):
            self._unread.append(message)
            self.views += 1
        super().hear(wire, message)

    def choose(self, like: Done | None) -> Act:
        while (act := next(self._acts, None)) is None:
            self._acts = self.leading_up_to(*self._next_move())
        return act

    def leading_up_to(self, seat: int, move: Command) -> Iterator[Act]:
        yield Act(seat, [move])

    def _next_move(self) -> tuple[int, Command]:
        game, rng = self.view["room"]["game"], self.rng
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
        key, covers = self.view["you"]["key"], game["covers"]
        cards = [card for card in range(25) if key[card] in wanted and not covers[card]]
        return operative, {"type": "guess", **move, "card": rng.choice(cards)}


class PageParty(GameParty):
    """The same games, with all else that people at the page send."""

    query = "patches=1"

    def leading_up_to(self, seat: int, move: Command) -> Iterator[Act]:
        rng = self.rng
        if move["type"] == "give_clue":  # each pause in the typing asks the referee
            word = move["word"]
            for typed in (
                *(word[: rng.randint(1, len(word))] for _ in range(rng.randrange(3))),
                word,
            ):
                yield Act(seat, [{"type": "check_clue", "word": typed}], None)
        elif move["type"] == "guess":
            covers = self.view["room"]["game"]["covers"]
            for _ in range(rng.randint(1, 3)):
                card = rng.choice([card for card in range(25) if not covers[card]])
                yield from self._pick(2 + seat % 2 + 2 * rng.randrange(3), card)
            if rng.random() < 0.3:
                yield Act(rng.randrange(2, len(SEATS)), *chatter(rng))
            yield from self._pick(seat, move["card"])
        yield Act(seat, [move])

    def _pick(self, seat: int, card: int) -> Iterator[Act]:
        game = self.view["room"]["game"]
        marked = [mark["card"] for mark in game["marks"] if mark["person"] == seat + 1]
        if card not in marked:
            yield Act(seat, *picking(game["id"], seat + 1, card, marked))


class ComputerParty(GameParty):
    """One person watches four computers play, game after game."""

    seats = ("spectator",)

    async def watch(self, port: int) -> None:
        await self.gather(port)
        await self.do(Act(0, [{"type": "fill_seats"}]))
        while True:
            game = self.view["room"]["game"]
            if game is None or game["outcome"]:
                await self.do(Act(0, [{"type": "start"}]))
            await asyncio.sleep(1)

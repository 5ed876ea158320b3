"""150 people in one room, each of whom picks a word or writes a line every two seconds."""

import asyncio
import statistics
import time
from collections import Counter

import msgspec

from benchmark.parties import NEWS, Act, Command, GameParty, chatter, picking
from benchmark.wire import Wire

PEOPLE = 150
EVERY_SECONDS = 2


class BigRoom(GameParty):
    # All on one side, so that there are as many marks as can be.
    seats = ("red_spymaster", *("red_operative",) * (PEOPLE - 1))

    def __init__(self, code: str, patches: bool) -> None:
        self.query = "patches=1" if patches else ""
        super().__init__(code)
        self._awaited: dict[Wire, dict[bytes, asyncio.Future[float]]] = {}
        self._downloaded: Counter[Wire] = Counter()

    async def measure(self, seconds: int) -> dict[str, float]:
        self._awaited = {wire: {} for wire in self.wires}
        answers: list[float] = []
        sightings: list[float] = []
        start, game = time.perf_counter(), self.view["room"]["game"]["id"]

        async def take_part(seat: int) -> None:
            marked, phase = [], self.rng.random() * EVERY_SECONDS
            for due in (start + phase + at for at in range(0, seconds, EVERY_SECONDS)):
                await asyncio.sleep(due - time.perf_counter())
                commands, sign = chatter(self.rng)
                if self.rng.random() < 0.5:
                    card = self.rng.choice([card for card in range(25) if card not in marked])
                    (commands, sign), marked = picking(game, seat + 1, card, marked), [card]
                seen = self._expect(self.wires[0], sign)
                answers.append(await self._answer(self.wires[seat], commands, sign) - due)
                sightings.append(await seen - due)

        people = asyncio.gather(*map(take_part, range(1, PEOPLE)))
        await asyncio.wait_for(people, seconds + 60)
        return {
            "answer_p95_ms": round(statistics.quantiles(answers, n=20)[-1] * 1000, 1),
            "seen_by_others_p95_ms": round(statistics.quantiles(sightings, n=20)[-1] * 1000, 1),
            "download_kb_per_second": round(max(self._downloaded.values()) / seconds / 1000, 1),
        }

    async def gather(self, port: int, path: str = "") -> None:
        await super().gather(port, path)
        await self.do(Act(0, [{"type": "configure", "settings": {"mode": "coop"}}], b'"coop"'))
        await self.do(Act(0, [{"type": "start"}], b'"covers"'))
        await self.play()  # the clue

    def hear(self, wire: Wire, message: bytes) -> None:
        if not self._awaited:
            return super().hear(wire, message)
        self._downloaded[wire] += len(message)
        if not message.startswith((*NEWS, b'{"type":"ack"')):
            raise RuntimeError(message)
        for sign in [sign for sign in self._awaited[wire] if sign in message]:
            self._awaited[wire].pop(sign).set_result(time.perf_counter())
        return None

    async def _answer(self, wire: Wire, commands: list[Command], sign: bytes) -> float:
        """When its sender had both the acknowledgement and the change."""
        for command in commands:
            self._sent += 1
            wire.send(msgspec.json.encode(command | {"id": f"move-{self._sent}"}))
        signs = b'"move-%d"' % self._sent, sign
        return max(await asyncio.gather(*(self._expect(wire, sign) for sign in signs)))

    def _expect(self, wire: Wire, sign: bytes) -> asyncio.Future[float]:
        return self._awaited[wire].setdefault(sign, asyncio.Future())

"""A room as a value, with a clock that the test moves. People are named after their seats."""

from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from tests.support import boards
from tests.support.client import IN_GAME, MOVES
from tests.support.party import SEATS
from watchword import IllegalMove
from watchword.protocol.apply import apply
from watchword.protocol.commands import ClientMessage
from watchword.protocol.events import Arrival, Issued, Tick
from watchword.protocol.messages import View, refused
from watchword.protocol.show import room_view, seat_view
from watchword.rooms.moment import Moment, RoomLimits
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room
from watchword.words.packs import load_packs

PACKS = load_packs()
BOARDS = {"classic": boards.CLASSIC, "coop": boards.COOP, "duet": boards.DUO}


class Evening:
    def __init__(self, mode=None, *, start=True, seed=0, limits=None, **settings):
        self.room = Room("CODE", "display")
        self.now = 1000.0
        self.here = set()
        self.limits = limits or RoomLimits()
        self._numbers = count(seed * 100_000)
        if mode:
            for seat in SEATS[mode]:
                self.join(seat)
                if len(self.here) == 1:
                    self.do(seat, "configure", settings={"mode": mode, **settings})
                self.do(seat, "take_seat", seat=seat)
            if start:
                self.start()

    @property
    def game(self):
        return self.room.game

    @property
    def host(self):
        return self.room.person(self.room.host).browsers[0]

    @property
    def log(self):
        return [entry.kind for entry in self.room.match.log]

    def moment(self):
        return Moment(self.now, str(next(self._numbers)), PACKS, self.limits)

    def happen(self, event):
        self.room = apply(self.room, event, self.moment())

    def start(self, by=None, **fields):
        """Deal, and then lay out the board of tests.support.boards instead."""
        self.do(by or self.host, "start", **fields)
        self.room = replace(self.room, game=BOARDS[self.game.variant])

    def join(self, who, name=None, pass_code=None):
        self.happen(Arrival(who, name or who, pass_code))
        self.here.add(who)
        self.wait(0)

    def drop(self, who):
        self.here.remove(who)
        self.wait(0)

    def wait(self, seconds):
        self.now += seconds
        here = frozenset(p.id for p in self.room.people if self.here.intersection(p.browsers))
        self.happen(Tick("server", here, frozenset(["server"])))

    def person(self, who):
        return self.room.member(who)

    def command(self, kind, **fields):
        command = {"type": kind, "id": str(next(self._numbers))}
        if kind in IN_GAME | MOVES:
            command["game"] = self.room.match.id
        if kind in MOVES:
            command["step"] = self.room.match.step
        if isinstance(fields.get("card"), str):
            fields["card"] = self.game.words.index(fields["card"].upper())
        if isinstance(fields.get("person"), str):
            fields["person"] = self.person(fields["person"]).id
        return msgspec.convert(command | fields, ClientMessage)

    def send(self, who, command):
        self.happen(Issued(self.person(who).id, command))

    def do(self, who, kind, **fields):
        self.send(who, self.command(kind, **fields))

    def refusal(self, who, kind, **fields):
        return self.refusal_of(self.do, who, kind, **fields)

    @staticmethod
    def refusal_of(action, *arguments, **options):
        with pytest.raises((Refusal, IllegalMove)) as caught:
            action(*arguments, **options)
        return refused(caught.value).code

    def clue(self, who, word="zebra", number=2, **fields):
        self.do(who, "give_clue", word=word, number=number, **fields)

    def guess(self, who, *words):
        for word in words:
            self.do(who, "guess", card=word)

    def view(self, who):
        person = who if not isinstance(who, str) else self.person(who)
        return View(room_view(self.room), seat_view(self.room, person))

    def can(self, who):
        return self.view(who).you.can

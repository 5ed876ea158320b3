"""Whatever a class does, in whatever order, its rooms agree on who is who and who sits where."""

import random
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from tests.support.chaos import random_command
from tests.support.evening import PACKS, Evening
from watchword import IllegalMove
from watchword.protocol.events import Arrival, Issued, SignedOut
from watchword.protocol.show import seat_view
from watchword.rooms.kind import kind_of
from watchword.rooms.kinds.classroom import counterpart
from watchword.rooms.moment import RoomLimits
from watchword.rooms.refusal import Refusal
from watchword.service.classes import Classes
from watchword.service.hub import Hub
from watchword.service.node import Node
from watchword.service.thinkers import Thinkers
from watchword.storage import open_store
from watchword.storage.rooms import load_room

BROWSERS = [f"browser {number}" for number in range(12)]
NEED_THINKERS = ("add_computer", "fill_seats")
ABOUT_PEOPLE = ("carry_seat", "claim_seat", "answer_claim", "answer_knock", "take_seat")
OVER_TABLES = ("move_to_group", "start_groups")


class School:
    """The service without sockets. A browser has one page, in one room."""

    def __init__(self, hub, code, rng):
        self.hub, self.classes, self.code, self.rng = hub, Classes(hub), code, rng
        self.pages = {}  # by browser: its room, and what closes it
        self.commands = Evening()
        self.step = 0
        self.dealt_at = set()
        self.keys = defaultdict(set)  # shown to each browser at each table

    async def room(self, code):
        return (await load_room(self.hub.node.store, code)).room

    async def close(self, browser):
        if browser in self.pages:
            await self.pages.pop(browser)[1].aclose()

    async def visit(self, browser, code, pass_code=None):
        await self.close(browser)
        async with AsyncExitStack() as stack:
            live, screen = await stack.enter_async_context(self.hub.room(code)), Mock()
            await self.classes.arrive(live, Arrival(browser, browser, pass_code))
            stack.push_async_callback(live.detach, screen)
            await live.attach(screen, browser, patches=False)
            self.pages[browser] = live, stack.pop_all()

    async def begin(self):
        """With a game at each of two tables."""
        for browser in BROWSERS[:9]:
            await self.visit(browser, self.code)
        teacher, (main, _) = BROWSERS[0], self.pages[BROWSERS[0]]
        await self.classes.split(main, teacher, self.commands.command("split", groups=2))
        start = Issued(main.room.owner, self.commands.command("start_groups"))
        await self.classes.change(main, start)

    async def something_happens(self):
        self.step += 1
        rng, main = self.rng, await self.room(self.code)
        roll, browser = rng.random(), rng.choice(BROWSERS)
        if roll < 0.2:
            browser = main.person(main.owner).browsers[-1] if main.owner else browser
        live = self.pages[browser][0] if browser in self.pages else None
        if not (live and live.version and live.room.bearer(browser)) or rng.random() < 0.15:
            person = main.bearer(browser)
            own = person and seat_view(main, person).group
            room = await self.room(rng.choice([own or self.code, self.code, *kind_of(main).tables]))
            offered = [None, None, *(pass_.code for pass_ in room.passes)]
            await self.visit(browser, room.code, rng.choice(offered))
        elif roll > 0.98:
            await self.classes.change(live, SignedOut(browser))
        elif roll > 0.95:
            await self.close(browser)
        else:
            await self.act(live, browser)

    async def act(self, live, browser):
        rng, room = self.rng, live.room
        person, self.commands.room = room.member(browser), room
        can = [kind for kind in seat_view(room, person).can if kind not in NEED_THINKERS]
        if "split" in can and len(room.people) > 4 and rng.random() < (0.05 if room.tables else 1):
            return await self.classes.split(live, browser, self.commands.command("split", groups=2))
        often = [kind for kind in can if kind in (*ABOUT_PEOPLE, *OVER_TABLES)]
        people = [other.id for other in room.people]
        kind, fields = random_command(rng, rng.choice([can, often]), people)
        if kind == "move_to_group":
            fields = {"person": rng.choice(people), "group": rng.choice(room.tables).code}
        elif kind == "answer_claim":
            fields = {"by": rng.choice(room.claims).by, "allowed": True}
        elif kind == "answer_knock":
            fields = {"knock": rng.choice(room.knocks).id, "allowed": rng.random() < 0.9}
        elif kind == "configure" and rng.random() < 0.3:
            fields = {"settings": {"newcomers_wait": rng.random() < 0.5}}
        command = self.commands.command(kind, **fields)
        return await self.classes.change(live, Issued(person.id, command))

    async def check(self):
        main = await self.room(self.code)
        assert not any(main.bearer(token) for token in main.barred)
        for listed in main.tables if main.people else ():
            table = await self.room(listed.code)
            expected = [main.person(who) for who in (main.owner, *listed.people)]
            self.check_keys(table)
            if table.in_play:  # a browser that has seen a key stays who it was until the end
                self.dealt_at.add(table.code)
                assert all(counterpart(table, person.browsers) for person in expected)
                continue
            if table.code in self.dealt_at:
                self.dealt_at.remove(table.code)
                await self.visit(expected[0].browsers[0], table.code)
                return
            found = [person for person in table.people if person.enrolled]
            assert sorted(sorted(p.browsers) for p in found) == sorted(
                sorted(p.browsers) for p in expected
            )
            assert set(table.person(table.owner).browsers) == set(expected[0].browsers)

    def check_keys(self, table):
        for person in table.people:
            you = seat_view(table, person)
            for browser in person.browsers:
                self.keys[browser, table.code].add(you.key)
                if table.in_play and person.seat.endswith("operative"):
                    assert self.keys[browser, table.code].isdisjoint(
                        map(str, table.game.keys.values())
                    )


@pytest.mark.parametrize("seed", [0, 1, 77])
async def test_a_random_class(tmp_path, monkeypatch, seed):
    store = await open_store(tmp_path, None)
    hub = Hub(Node(store, PACKS, RoomLimits(), Thinkers(1, pace=0)), 1000, 90)
    rng, moment = random.Random(seed), hub.node.moment
    monkeypatch.setattr(hub.node, "moment", lambda: replace(moment(), seed=str(school.step)))
    await hub.start()
    school = School(hub, await hub.make_room("en"), rng)
    try:
        await school.begin()
        for _ in range(300):
            with suppress(Refusal, IllegalMove):
                await school.something_happens()
            await school.check()
    finally:
        for browser in BROWSERS:
            await school.close(browser)
        await hub.node.stop()
        await store.close()

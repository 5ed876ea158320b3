"""A group of clients in one room."""

import asyncio

from tests.support.client import Client, make_room

SEATS = {
    "classic": ("red_spymaster", "blue_spymaster", "red_operative", "blue_operative"),
    "three": ("red_spymaster", "blue_spymaster", "both_operative"),
    "coop": ("red_spymaster", "red_operative"),
    "duet": ("side_a", "side_b"),
}


class Party:
    """Its members are named after their seats. With several servers, they are spread over them."""

    def __init__(self, *urls):
        self.urls = urls
        self.members = {}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(member.close() for member in self))

    def __getitem__(self, name):
        return self.members[name]

    def __iter__(self):
        return iter(self.members.values())

    @property
    def host(self):
        return next(iter(self))

    async def gather(self, mode="classic", start=True, **settings):
        self.code = await make_room(self.urls[0])
        for seat in SEATS[mode]:
            member = await self.add(seat)
            if member is self.host:
                await member.do("configure", settings={"mode": mode, **settings})
            await member.do("take_seat", seat=seat)
        if start:
            await self.host.do("start")
            for member in self:
                await member.until(lambda member=member: member.game)
        return self

    async def add(self, name, **options):
        url = self.urls[len(self.members) % len(self.urls)]
        member = self.members[name] = Client(name)
        return await member.join(url, self.code, **options)

    async def settle(self):
        await asyncio.gather(*(member.settle() for member in self))

    async def do(self, kind, **fields):
        """By the first member who may. Then everyone has seen it."""
        actor = self.who_can(kind)
        await actor.do(kind, **fields)
        await self.settle()
        return actor

    def who_can(self, kind):
        return next(member for member in self if member.you and kind in member.you["can"])

    def cards(self, letter, holder="red_spymaster"):
        """The uncovered cards that have this letter on the holder's key."""
        key, covers = self[holder].you["key"], self[holder].game["covers"]
        return [card for card in range(25) if key[card] == letter and not covers[card]]

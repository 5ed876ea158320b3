"""Keeps the rooms of a class in step. Each change that a person makes to any room passes here."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from msgspec.structs import replace

from watchword.protocol import commands as c
from watchword.protocol.apply import apply
from watchword.protocol.events import (
    Arrival,
    Divided,
    Event,
    Issued,
    RollCalled,
    SignedOut,
    TableGone,
    WordsSet,
)
from watchword.rooms.kind import BRIEFLY, kind_of
from watchword.rooms.kinds import classroom
from watchword.rooms.permissions import require
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room, Table
from watchword.service.codes import hash_token
from watchword.service.hub import Hub
from watchword.service.live_room import LiveRoom

_OWN_SETTINGS = ("name", "room_locked", "mission")  # each room of a class has its own


class Classes:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def arrive(self, live: LiveRoom, arrival: Arrival) -> None:
        """The way to a table leads through its main room's door."""
        async with self._open(live.room.main_room) as main:
            if main:  # first, to mend whatever a crash has left half done
                await live.change(RollCalled(classroom.roll_for(main.room, live.code)))
            room, token = live.room, arrival.token
            known = room.bearer(token) or arrival.pass_code or arrival.link
            if main and not (known or room.called_back or room.settings.room_locked):
                await self._change_main(main, replace(arrival, table=live.code))
                if main.room.bearer(token) and not live.room.bearer(token):
                    raise Refusal("moved", room=main.code)
            else:
                await self._change_main(live, arrival)
        if not live.room.bearer(token):
            raise Refusal("waiting")

    async def change(self, live: LiveRoom, event: Event) -> None:
        room = live.room
        if room.tables:
            await self._order_tables(live, event)
        elif room.main_room and not room.called_back and _is_about_people(event):
            async with self._open(room.main_room) as main:
                if main and (there := _in_main_room(event, room, main.room)):
                    apply(room, event, self._hub.node.moment())  # the table may refuse it
                    return await self._change_main(main, there)
        return await self._change_main(live, event)

    async def split(self, main: LiveRoom, token: str, command: c.Split) -> None:
        owner, moment, tables = main.room.member(token), self._hub.node.moment(), list[Table]()
        require(main.room, owner, command.action)
        at_tables = await self._browsers_at_tables(main.room)
        divided = classroom.divide(main.room, command.groups, at_tables, moment)
        try:
            for number, pupils in enumerate(divided, start=1):
                name = command.name.replace("{number}", str(number))
                furnish = partial(classroom.furnish, main.room, pupils, name, moment)
                tables.append(Table(await self._hub.add_room(furnish), tuple(pupils)))
            await self._change_main(main, Divided(owner.id, command, tuple(tables)))
        except Refusal:
            for table in tables:
                await self._delete(table.code)
            raise

    async def delete(self, live: LiveRoom, token: str) -> None:
        """Its tables go first, so that none outlives a crash with nobody to delete it."""
        await live.catch_up()
        room = live.room
        require(room, room.member(token), "delete_room")
        for code in kind_of(room).tables:
            await self._delete(code)
        await self._hub.delete_room(live)
        async with self._open(room.main_room) as main:
            if main:
                await self._change_main(main, TableGone(room.code))

    async def _change_main(self, main: LiveRoom, event: Event) -> None:
        """Each table is told of what that changes for it. Most rooms have none."""
        before = main.room
        await main.change(event)
        if not (before.tables or before.old_tables) or main.room is before:
            return
        room = main.room
        for code in kind_of(before).tables:
            roll = classroom.roll_for(room, code)
            if code not in kind_of(room).tables:
                await self._delete(code)
            elif roll != classroom.roll_for(before, code):
                async with self._open(code) as table:
                    if table:
                        await table.change(RollCalled(roll))
                    else:
                        await self._change_main(main, TableGone(code))

    async def _order_tables(self, main: LiveRoom, event: Event) -> None:
        """New words and settings go to every table or to none. A start goes to those that can."""
        command = event.command if isinstance(event, Issued) else None
        if not (isinstance(event, WordsSet) or isinstance(command, c.Configure | c.StartGroups)):
            return
        node, room = self._hub.node, main.room
        apply(room, event, node.moment())  # it may be refused
        orders, refusals = list[tuple[LiveRoom, Event]](), list[Refusal]()
        async with AsyncExitStack() as rooms:
            for code in (table.code for table in room.tables):
                if table := await rooms.enter_async_context(self._open(code)):
                    await table.change(RollCalled(classroom.roll_for(room, code)))
                    order = _at_table(event, table.room)
                    try:
                        apply(table.room, order, node.moment())
                        orders.append((table, order))
                    except Refusal as refusal:
                        refusals.append(refusal.with_traceback(None))
            if refusals and not (orders and isinstance(command, c.StartGroups)):
                raise refusals.pop(0)
            for table, order in orders:
                with suppress(Refusal):  # its players were quicker
                    await table.change(order)

    async def _browsers_at_tables(self, main: Room) -> set[str]:
        tokens, lately = set[str](), time.time() - BRIEFLY
        for code in kind_of(main).tables[-c.MOST_TABLES :]:
            async with self._open(code) as table:
                for person in table.room.people if table else ():
                    if person.away_since is None or person.away_since > lately:
                        tokens.update(person.browsers)
        return tokens

    async def _delete(self, code: str) -> None:
        async with self._open(code) as live:
            if live:
                await self._hub.delete_room(live)

    @asynccontextmanager
    async def _open(self, code: str | None) -> AsyncIterator[LiveRoom | None]:
        """As it is in the store now, or None if it is not there."""
        async with AsyncExitStack() as stack:
            live = None
            with suppress(Refusal):
                if code:
                    opened = await stack.enter_async_context(self._hub.room(code))
                    await opened.catch_up()
                    live = opened
            yield live


def _is_about_people(event: Event) -> bool:
    kinds = c.Leave | c.Rename | c.Remove | c.RenamePerson | c.Mute
    return isinstance(event, SignedOut) or (
        isinstance(event, Issued) and isinstance(event.command, kinds)
    )


def _in_main_room(event: Event, table: Room, main: Room) -> Event | None:
    """The same change there. None if it concerns someone whom only the table knows."""
    if isinstance(event, SignedOut):
        return event if main.bearer(event.token) else None
    assert isinstance(event, Issued)
    command = replace(event.command, id=hash_token(table.code + event.command.id))
    sender = classroom.counterpart(main, table.person(event.person).enrolled)
    if isinstance(command, c.Remove | c.RenamePerson | c.Mute):
        subject = classroom.counterpart(main, table.person(command.person).enrolled)
        if subject is None:
            return None
        command = replace(command, person=subject.id)
    return Issued(sender.id, command) if sender else None


def _at_table(event: Event, table: Room) -> Event:
    if not isinstance(event, Issued):
        return event
    assert table.owner
    command_id = hash_token(f"{table.main_room}{event.command.id}")
    if isinstance(event.command, c.Configure):
        shared = {k: value for k, value in event.command.settings.items() if k not in _OWN_SETTINGS}
        return Issued(table.owner, c.Configure(id=command_id, settings=shared))
    return Issued(table.owner, c.Start(id=command_id, rotate=table.game is not None))

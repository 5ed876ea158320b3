"""Keeps the rooms of a class in step. Each change that a person makes to any room passes here."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from msgspec.structs import asdict, replace

from watchword.protocol import commands as c
from watchword.protocol.apply import apply
from watchword.protocol.events import (
    Arrival,
    BrowserAdded,
    Divided,
    Event,
    Issued,
    LinkKept,
    RollCalled,
    SignedOut,
    TableGone,
    WordsSet,
)
from watchword.rooms.configuring import MISSION_SETTINGS
from watchword.rooms.kind import BRIEFLY, kind_of
from watchword.rooms.kinds import classroom
from watchword.rooms.people.passes import link_holder
from watchword.rooms.permissions import require
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Room, Table
from watchword.service.codes import hash_token, new_code
from watchword.service.hub import Hub
from watchword.service.live_room import LiveRoom
from watchword.storage.store import StoreError

_OWN_SETTINGS = {"name", "room_locked", "mission"}  # each room of a class has its own


class Classes:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def arrive(self, live: LiveRoom, arrival: Arrival) -> None:
        """The way to a table leads through its main room's door."""
        await self._drop_lost_tables(live)
        async with self._open(live.room.main_room) as main:
            if main:  # first, to mend whatever a crash has left half done
                await self._call_roll(main, live)
                if arrival.token in main.room.barred and not live.room.bearer(arrival.token):
                    raise Refusal("removed")
            room, token = live.room, arrival.token
            if main and _is_for_main_room(arrival, room):
                await self._change_main(main, replace(arrival, table=live.code))
                if (pupil := main.room.bearer(token)) and not live.room.bearer(token):
                    saw_key = any(token in former.browsers for former in live.room.departed)
                    if saw_key and classroom.table_of(main.room, pupil) == live.code:
                        raise Refusal("seen_key")  # the main room would only send it here again
                    raise Refusal("moved", room=main.code)
            else:
                await self._change_main(live, arrival)
                if main and (arrival.pass_code or arrival.link):
                    await self._call_roll(main, live)
        if not live.room.bearer(token):
            raise Refusal("waiting")

    async def change(self, live: LiveRoom, event: Event) -> None:
        room = live.room
        if room.tables:
            await self._order_tables(live, event)
        elif room.main_room and _is_about_people(event, room):
            async with self._open(room.main_room) as main:
                if main:
                    return await self._change_people(main, live, event)
        return await self._change_main(live, event)

    async def split(self, main: LiveRoom, token: str, command: c.Split) -> None:
        await main.catch_up()
        owner, moment = main.room.member(token), self._hub.node.moment()
        require(main.room, owner, command.action)
        at_tables = await self._browsers_at_tables(main.room)
        divided = classroom.divide(main.room, command.groups, at_tables, moment)
        await self._hub.sweeper.require_space(len(divided))
        tables = tuple(Table(new_code(), tuple(pupils)) for pupils in divided)
        await self._change_main(main, Divided(owner.id, command, tables))
        for table in tables:
            if table.code in kind_of(main.room).tables:  # or it was sent twice, and came second
                self._hub.note_made(table.code)

    async def delete(self, live: LiveRoom, token: str) -> None:
        await live.catch_up()
        room = live.room
        require(room, room.member(token), "delete_room")
        await self._hub.delete_room(room.code)
        async with self._open(room.main_room) as main:
            if main:
                await self._drop_lost_tables(main)

    async def _drop_lost_tables(self, main: LiveRoom) -> None:
        """A table may be deleted by its owner or the server's host, or expire by itself."""
        if codes := [table.code for table in main.room.tables]:
            stored = await self._hub.node.store.versions(codes)
            for code in codes:
                if code not in stored:
                    await self._change_main(main, TableGone(code))

    async def _change_main(self, main: LiveRoom, event: Event) -> None:
        """Each table is told of what that changes for it. Most rooms have none."""
        before = main.room
        await main.change(event)
        if not (before.tables or before.old_tables) or main.room is before:
            return
        room = main.room
        for code in kind_of(before).tables:
            if classroom.roll_for(room, code) != (old_roll := classroom.roll_for(before, code)):
                # The change is made, and may not be called refused. A table's next hello mends it.
                with suppress(Refusal, StoreError):
                    async with self._open(code) as table:
                        if table:
                            # One of format 2 has had no roll, so would not know whom to let go.
                            if not any(person.enrolled for person in table.room.people):
                                await table.change(RollCalled(old_roll))
                            await self._call_roll(main, table)

    async def _call_roll(self, main: LiveRoom, table: LiveRoom) -> None:
        for known, token in classroom.added_browsers(table.room, main.room):
            await self._change_main(main, BrowserAdded(known, token))
        # Read at the last moment: an older roll would send away whoever has come since.
        await table.decide(lambda _: RollCalled(classroom.roll_for(main.room, table.code)))

    async def _change_people(self, main: LiveRoom, table: LiveRoom, event: Event) -> None:
        """Who is in the class is the main room's to say, and the roll brings that to the table."""
        if there := _in_main_room(event, table.room, main.room):
            apply(table.room, event, self._hub.node.moment())  # the table may refuse it
            await self._change_main(main, there)
            if table.room.called_back:  # its roll is empty
                with suppress(Refusal):
                    await table.change(event)
        else:
            await table.change(event)
            await self._call_roll(main, table)

    async def _order_tables(self, main: LiveRoom, event: Event) -> None:
        """New words and settings go to every table or to none. A start goes to those that can."""
        command = event.command if isinstance(event, Issued) else None
        if not (isinstance(event, WordsSet) or isinstance(command, c.Configure | c.StartGroups)):
            return
        node, room = self._hub.node, main.room
        after = apply(room, event, node.moment())  # it may be refused
        orders, refusals = list[tuple[LiveRoom, Event]](), list[Refusal]()
        async with AsyncExitStack() as rooms:
            for code in (table.code for table in room.tables):
                if table := await rooms.enter_async_context(self._open(code)):
                    await self._call_roll(main, table)
                    order = _at_table(event, table.room, after)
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


def _is_for_main_room(arrival: Arrival, table: Room) -> bool:
    if arrival.link:
        return link_holder(table, arrival.link) is None
    return not (table.bearer(arrival.token) or arrival.pass_code or table.settings.room_locked)


def _is_about_people(event: Event, table: Room) -> bool:
    """To leave a table that has been called back is not to leave the class."""
    what = event.command if isinstance(event, Issued) else event
    own = isinstance(what, SignedOut | c.Leave | c.Rename | c.AnswerClaim)
    always = isinstance(what, LinkKept | c.Remove | c.RenamePerson | c.Mute)
    return always or (own and not table.called_back)


def _in_main_room(event: Event, table: Room, main: Room) -> Event | None:
    """The same change there. None if it concerns a claim, or someone whom only the table knows."""
    if isinstance(event, SignedOut):
        return event if main.bearer(event.token) else None
    if isinstance(event, LinkKept):
        pupil = classroom.counterpart(main, table.member(event.token).enrolled)
        return replace(event, token=pupil.browsers[0]) if pupil else None
    assert isinstance(event, Issued)
    if isinstance(event.command, c.AnswerClaim):
        return None
    command = replace(event.command, id=hash_token(table.code + event.command.id))
    sender = classroom.counterpart(main, table.person(event.person).enrolled)
    if isinstance(command, c.Remove | c.RenamePerson | c.Mute):
        subject = classroom.counterpart(main, table.person(command.person).enrolled)
        if subject is None:
            return None
        command = replace(command, person=subject.id)
    return Issued(sender.id, command) if sender else None


def _at_table(event: Event, table: Room, main: Room) -> Event:
    if not isinstance(event, Issued):
        return event
    assert table.owner
    command_id = hash_token(f"{table.main_room}{event.command.id}")
    if isinstance(event.command, c.Configure):
        asked = {*event.command.settings}
        if event.command.settings.get("mission"):
            asked.update(MISSION_SETTINGS)
        shared = {k: it for k, it in asdict(main.settings).items() if k in asked - _OWN_SETTINGS}
        return Issued(table.owner, c.Configure(id=command_id, settings=shared))
    return Issued(table.owner, c.Start(id=command_id, rotate=table.game is not None))

"""One socket, from its first message to its last. See docs/protocol.md."""

import asyncio
import re
import time

from starlette.types import Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from watchword.protocol import commands as c
from watchword.protocol.apply import has_obeyed
from watchword.protocol.decoding import CLIENT_MESSAGE, command_id, decode
from watchword.protocol.events import Arrival, Issued, LinkKept, SignedOut
from watchword.protocol.messages import Ack, ClueRuling, Message, Pong, Welcome
from watchword.rooms.permissions import require
from watchword.rooms.play.clues import judge
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person
from watchword.rooms.seats import KEY_SIDE
from watchword.server.guard import RECORD_BYTES, Allowance, address_of, games_size, words_size
from watchword.server.outbox import Outbox
from watchword.server.site import Site
from watchword.service.codes import hash_token, read_code
from watchword.service.live_room import LiveRoom
from watchword.storage.store import Unconfirmed

HELLO_SECONDS = 10
BURST_SECONDS = 5
MOST_REPLIES = 16  # unsent. Then the socket is not read until they have gone.
MOST_TOO_FAST = 50  # in a row. Then the socket is closed.

_Change = c.RoomCommand | c.GameCommand | c.Split | c.SignOut | c.KeepSeat
# An address that has stored its share can still finish its games, and go.
_NEVER_TOO_MUCH = (c.InGame, c.Leave, c.SignOut)


async def serve_socket(site: Site, socket: WebSocket, send: Send) -> None:
    try:
        site.guard.check_origin(socket)
    except Refusal:
        await socket.close()  # before the handshake, so that it is answered 403
    else:
        await socket.accept()
        await _Session(site, socket, Outbox(send, site.courier)).run()


class _Session:
    def __init__(self, site: Site, socket: WebSocket, outbox: Outbox) -> None:
        self._site = site
        self._socket = socket
        self._outbox = outbox
        self._address = address_of(socket)
        self._token: str | None = None  # hashed. A display has none.

    async def run(self) -> None:
        guard = self._site.guard
        try:
            with guard.socket(self._address), guard.guessing_codes(self._address):
                await self._visit(await self._greeting())
        except WebSocketDisconnect:
            pass
        except Unconfirmed as error:
            self._leave_unanswered(error)
        except Exception as error:
            self._turn_away(self._site.refusal(error))
        await self._outbox.flush()

    def _turn_away(self, why: Refusal) -> None:
        """Not in `run`, where a variable would tie the error's frames, and its room, in a cycle."""
        self._site.metrics.refusals.labels(why.code).inc()
        self._outbox.dismiss(why)

    async def _greeting(self) -> c.Hello | c.Watch:
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                first = self._decode(await self._receive())
        except TimeoutError:
            await self._socket.close(1008)
            raise WebSocketDisconnect from None
        if not isinstance(first, c.Hello | c.Watch):
            raise Refusal("malformed", detail="The first message is hello or watch")
        return first

    async def _visit(self, greeting: c.Hello | c.Watch) -> None:
        async with self._site.hub.room(await self._code(greeting), self._address) as live:
            if isinstance(greeting, c.Hello):
                self._token = hash_token(greeting.token)
                if live.room.bearer(self._token):
                    # They may send a command again, and only the store knows if it was stored.
                    await live.catch_up()
                else:
                    # Not for those who are in already: one guesser must not lock a school out.
                    self._site.guard.wrong_codes.check(self._address)
                link = hash_token(greeting.link) if greeting.link else None
                arrival = Arrival(self._token, greeting.name, greeting.pass_code, link)
                await self._site.classes.arrive(live, arrival)
                self._site.guard.stored_bytes.charge(self._address, 3 * RECORD_BYTES)
            self._outbox.reply(self._welcome(live))
            patches = b"patches=1" in self._socket.scope["query_string"].split(b"&")
            try:
                await live.attach(self._outbox, self._token, patches)
                await self._listen(live)
            finally:
                await live.detach(self._outbox)

    async def _code(self, greeting: c.Hello | c.Watch) -> str:
        if isinstance(greeting, c.Hello):
            return read_code(greeting.room)
        store = self._site.hub.node.store
        if re.fullmatch(r"[\w-]+", greeting.display) and (
            code := await store.find_display(greeting.display)
        ):
            return code
        raise Refusal("no_such_room")

    def _welcome(self, live: LiveRoom) -> Welcome:
        site = self._site
        return Welcome(
            now=site.hub.node.moment().now,
            build=site.pages.build,
            address=site.config.address,
            packs=site.plain_packs,
            limits=site.config.room_limits,
            room=live.code if self._token else None,
            display=live.room.display,
        )

    async def _listen(self, live: LiveRoom) -> None:
        rate = self._site.config.limits.commands_a_second
        allowance, too_fast = Allowance(rate * BURST_SECONDS, BURST_SECONDS), 0
        while not self._outbox.dismissed:
            data = await self._receive()
            if allowance.take():
                too_fast = max(too_fast - 1, 0)
                self._outbox.answering = True
                try:
                    self._outbox.reply(await self._answer(live, self._decode(data), len(data)))
                except Unconfirmed as error:
                    self._leave_unanswered(error)
                except Exception as error:
                    self._outbox.reply(self._site.refused(error, command_id(data)))
                self._outbox.answering = False
            elif (too_fast := too_fast + 1) > MOST_TOO_FAST:
                raise Refusal("too_fast")
            else:
                self._outbox.reply(self._site.refused(Refusal("too_fast"), command_id(data)))
            if self._outbox.backlog > MOST_REPLIES:
                await self._outbox.flush()

    def _leave_unanswered(self, error: Unconfirmed) -> None:
        """Neither answer would be true. The client comes back, and sends its command again."""
        self._site.hub.node.heartbeat.note(error)
        self._outbox.hang_up()

    async def _answer(self, live: LiveRoom, message: c.ClientMessage, size: int) -> Message:
        if isinstance(message, c.Ping):
            if message.hidden is not None:
                await live.hide(self._outbox, message.hidden)
            return Pong(self._site.hub.node.moment().now)
        if isinstance(message, c.Hello | c.Watch):
            raise Refusal("malformed", detail="This socket is in a room already")
        if self._token is None:
            raise Refusal("wrong_seat")
        if isinstance(message, c.CheckClue):
            return await self._rule(live, self._token, message)
        if isinstance(message, c.DeleteRoom):
            await self._site.classes.delete(live, self._token)
        elif not has_obeyed(live.room, person := live.room.member(self._token), message):
            began, stored = time.perf_counter(), self._site.guard.stored_bytes
            if isinstance(message, _NEVER_TOO_MUCH):
                await self._obey(live, self._token, person, message)
                stored.charge(self._address, size + RECORD_BYTES)
            else:
                with stored.spending(self._address, size + RECORD_BYTES):
                    await self._obey(live, self._token, person, message)
            self._site.metrics.commands.observe(time.perf_counter() - began)
        return Ack(message.id)

    async def _obey(self, live: LiveRoom, token: str, person: Person, command: _Change) -> None:
        site = self._site
        if isinstance(command, c.Split):
            words = words_size(live.room.deck.own, live.room.deck.meanings)
            with site.guard.making_rooms(self._address, command.groups, words):
                await site.classes.split(live, token, command)
        elif isinstance(command, c.Start | c.StartGroups):
            with site.guard.stored_bytes.spending(self._address, games_size(live.room)):
                await site.classes.change(live, Issued(person.id, command))
        elif isinstance(command, c.SignOut):
            await site.classes.change(live, SignedOut(token))
        elif isinstance(command, c.KeepSeat):
            await site.classes.change(live, LinkKept(token, hash_token(command.link)))
        else:
            await site.classes.change(live, Issued(person.id, command))

    async def _rule(self, live: LiveRoom, token: str, check: c.CheckClue) -> ClueRuling:
        node = self._site.hub.node
        await node.brief_referee(live.room.settings.language)
        room = live.room
        person = room.member(token)
        require(room, person, check.action)
        ruling, way = judge(room, KEY_SIDE[person.seat], check.word, node.moment())
        return ClueRuling(check.id, ruling.verdict, ruling.code, ruling.word, ruling.rule, way)

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        await self._site.pacer.wait(self._address)
        text: str | None = message.get("text")
        return message.get("bytes") or b"" if text is None else text.encode()

    def _decode(self, data: bytes) -> c.ClientMessage:
        limits = self._site.config.limits
        return decode(data, CLIENT_MESSAGE, limits.message_bytes, limits.nesting)

"""However much is kept from one view to the next, a socket ends up with what a new one would."""

import json
import random
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.chaos import something_happens
from tests.support.client import Client
from tests.support.evening import Evening
from watchword import IllegalMove
from watchword.protocol.messages import ServerMessage, View
from watchword.protocol.show import chat_view, room_view, seat_view
from watchword.rooms.refusal import Refusal
from watchword.service.audience import Audience


class Screen(Client):
    def follow(self, news):
        self.news = news

    def nudge(self):
        pass

    def dismiss(self, why):
        self.farewell = why

    def catch_up(self):
        for text in self.news():
            if '"patch"' in text:
                msgspec.json.decode(text, type=ServerMessage)
            self._note(text, json.loads(text))


@pytest.mark.parametrize("seed", range(8))
def test_a_random_evening_seen_by_slow_sockets(seed):
    rng, audience, screens = random.Random(seed), Audience(), {}
    evening = Evening(("classic", "three", "coop", "duet")[seed % 4], seed=seed)
    for _ in range(600):
        with suppress(Refusal, IllegalMove):
            something_happens(evening, rng)
        for token in evening.here:
            if evening.room.bearer(token) and (token not in screens or screens[token].farewell):
                screens[token] = Screen()
                audience.add(screens[token], token, patches=rng.random() < 0.8)
        audience.publish(audience.prepare(evening.room))
        room = replace(evening.room)  # with nothing cached
        for token, screen in screens.items():
            if not screen.farewell and rng.random() < 0.7:
                screen.catch_up()
                person = room.member(token)
                due = View(room_view(room), seat_view(room, person)), chat_view(room, person)
                assert [screen.view, screen.chat] == json.loads(msgspec.json.encode(due))
    assert any('"splice"' in text for screen in screens.values() for text in screen.received)

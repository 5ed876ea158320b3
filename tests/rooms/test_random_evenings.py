"""Whatever people do, in whatever order, a room keeps its promises."""

import json
import random
from contextlib import suppress

import msgspec
import pytest

from tests.support.action_log import replay_log
from tests.support.chaos import something_happens
from tests.support.evening import Evening
from watchword import IllegalMove, replay
from watchword.protocol.show import finished_game
from watchword.rooms.deadlines import next_deadline
from watchword.rooms.refusal import Refusal
from watchword.rooms.seats import FOR_ONE
from watchword.storage import codec


@pytest.mark.parametrize("seed", range(12))
def test_a_random_evening(seed):
    rng = random.Random(seed)
    evening = Evening(("classic", "three", "coop", "duet")[seed % 4], start=False, seed=seed)
    shown, finished = {}, set()  # the keys that each browser has been shown
    for step in range(30_000):
        if step > 1500 and len(finished) > 1:
            break
        with suppress(Refusal, IllegalMove):
            something_happens(evening, rng)
        room = evening.room
        assert all(len(room.sitting(seat)) <= 1 for seat in FOR_ONE)
        assert len({person.name for person in room.people}) == len(room.people)
        assert room.host is None or room.find(room.host)
        assert (next_deadline(room) or evening.now + 1) > evening.now
        for person in room.people:
            you = evening.view(person).you
            for browser in person.browsers:
                seen = shown.setdefault(browser, set())
                seen.add(you.key)
                if "guess" in you.can and not room.settings.spymaster_taps:
                    sides = set(room.game.guessers) & set(room.guesses_for(person.seat))
                    judges = [{"a": "b", "b": "a"}.get(side, side) for side in sides]
                    assert seen.isdisjoint(str(room.game.keys[side]) for side in judges)
        if (export := finished_game(room, evening.now)) and export.id not in finished:
            finished.add(export.id)
            assert replay(json.loads(msgspec.json.encode(export)))[-1] == room.game
            assert replay_log([codec.encode_checkpoint(room)], (), {}, None) == room
    assert len(finished) == evening.room.games_played > 1

"""A mark is shown at once, and stored with whatever is stored next."""

import pytest

from tests.support.action_log import replay_log
from tests.support.evening import PACKS
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.rooms.moment import RoomLimits
from watchword.service.live_room import MOST_UNSAVED
from watchword.storage import open_store
from watchword.storage.rooms import load_room

CLUE = {"word": "qqq", "number": 2, "insist": True}


@pytest.fixture
async def store(tmp_path):
    opened = await open_store(tmp_path)
    yield opened
    await opened.close()


async def test_marks_cost_no_commit_and_the_log_still_replays(party, store):
    await party.do("give_clue", **CLUE)
    before = await load_room(store, party.code)
    for card in (3, 4):
        await party.do("mark", card=card)
    assert [mark["card"] for mark in party.host.game["marks"]] == [3, 4]
    assert await load_room(store, party.code) == before

    await party.do("say", text="those two")
    after = await load_room(store, party.code)
    assert (after.version, len(after.room.match.marks)) == (before.version + 1, 2)
    assert replay_log(await store.log(party.code), (), PACKS, RoomLimits()) == after.room


async def test_marks_do_not_wait_without_end(party, store):
    await party.do("give_clue", **CLUE)
    for _ in range(MOST_UNSAVED + 1):
        await party["red_operative"].ask("mark", card=3)
    assert (await load_room(store, party.code)).room.match.marks


async def test_marks_outlive_a_restart(tmp_path):
    async with Party() as party:
        async with serving(tmp_path) as url:
            party.urls = [url]
            await party.gather("coop")
            await party.do("give_clue", **CLUE)
            await party.do("mark", card=3)
        async with serving(tmp_path) as url:
            await party.host.join(url, party.code)
            assert party.host.game["marks"] == [{"card": 3, "person": 2}]

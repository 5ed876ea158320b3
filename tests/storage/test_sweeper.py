"""What goes from the store when, and what the host is told."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.storage.samples.make import SAMPLES
from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Deck, Person, Room
from watchword.rooms.settings import Settings
from watchword.rules import Coop
from watchword.service import sweeper
from watchword.service.sweeper import DAY, Sweeper, is_throwaway
from watchword.storage import STORE_FILE, open_store
from watchword.storage.backup.files import back_up, read_backup
from watchword.storage.rooms import add_room, delete_room, load_room
from watchword.storage.store import Cold, Write

PLAYER, FRIEND = Person(1, "Ada", "red_operative"), Person(3, "Bo")
COMPUTER = Person(2, "Robot", "red_spymaster", computer="normal")
BOARD = Coop.deal([f"word{number}" for number in range(25)], seed=1)
LOST = BOARD.give_clue("clue", 1).guess(BOARD.words[str(BOARD.key).index("X")])
EMPTY = Room("CODE", "display")
SOLO = replace(EMPTY, people=(PLAYER, COMPUTER), last_person=2, games_played=1, game=LOST)


@pytest.mark.parametrize(
    ("room", "goes"),
    [
        pytest.param(EMPTY, True, id="nobody entered"),
        pytest.param(
            replace(EMPTY, people=(COMPUTER,), last_person=1, game=BOARD), True, id="nor a daily"
        ),
        pytest.param(SOLO, True, id="a finished solo game"),
        pytest.param(replace(SOLO, game=BOARD), False, id="an unfinished one"),
        pytest.param(replace(SOLO, game=None, games_played=0), False, id="waiting for friends"),
        pytest.param(replace(SOLO, missions_won=("prague",)), False, id="a campaign"),
        pytest.param(replace(SOLO, people=(PLAYER, FRIEND)), False, id="two people"),
        pytest.param(replace(SOLO, last_person=3), False, id="a friend has left"),
        pytest.param(replace(SOLO, game=None), False, id="tried out, and waiting for friends"),
        pytest.param(replace(SOLO, settings=Settings(name="5B")), False, id="a name"),
        pytest.param(replace(SOLO, people=(), last_person=9), True, id="everyone has left"),
        pytest.param(replace(SOLO, deck=Deck(own=("mine",))), False, id="own words"),
        pytest.param(replace(SOLO, people=(replace(PLAYER, seat="table"),)), False, id="a screen"),
        pytest.param(replace(SOLO, main_room="MAIN"), False, id="a table of a class"),
    ],
)
def test_which_rooms_are_throwaway(room, goes):
    assert is_throwaway(room) == goes


async def add(store, code, room, days_ago):
    await add_room(store, replace(room, code=code, display=code), time.time() - days_ago * DAY)


async def test_each_room_goes_at_its_time(store):
    pair = replace(SOLO, people=(PLAYER, FRIEND))
    await store.beat("running")
    for code, room, days_ago in (
        ("new solo", SOLO, 2.9),
        ("old solo", SOLO, 3.1),
        ("open solo", replace(SOLO, servers=("running",)), 3.1),
        ("crashed solo", replace(SOLO, servers=("dead",)), 3.1),
        ("empty", EMPTY, 3.1),
        ("pair", pair, 89),
        ("old pair", pair, 91),
    ):
        await add(store, code, room, days_ago)
    await store.save(Write("unreadable", 1, b"?", b"", cold=Cold("?", time.time() - 9 * DAY, b"")))
    await Sweeper(store, 100, keep_days=90).sweep()
    assert set(await store.browse("", 100)) == {"new solo", "open solo", "pair", "unreadable"}
    assert await store.count() == 4
    assert [len(await store.log(code)) for code in ("new solo", "pair")] == [1, 0]


async def test_a_room_that_changes_while_it_is_swept_stays_as_it_is(store):
    await add(store, "CODE", EMPTY, 9)
    assert await store.newly_idle(time.time(), 10) == {"CODE": 1}
    await store.save(Write("CODE", 2, b"two", b"two"))
    await store.clear("CODE", 1)
    await store.put_away("CODE", 1)
    assert (await store.newly_idle(time.time(), 10), len(await store.log("CODE"))) == (
        {"CODE": 2},
        2,
    )


async def test_a_room_that_was_put_away_is_looked_at_again_after_it_is_used(store):
    await add(store, "CODE", EMPTY, 9)
    await store.put_away("CODE", 1)
    assert await store.newly_idle(time.time(), 10) == {}
    await store.save(Write("CODE", 2, b"", b"", cold=Cold("CODE", 5.0, b"")))
    assert await store.newly_idle(time.time(), 10) == {"CODE": 2}


async def test_a_replay_outlives_its_room_and_a_backup_but_not_the_usual_time(
    store, tmp_path, database
):
    async with serving(tmp_path, database=database) as url, Party(url) as party:
        await party.gather("coop")
        await party.do("give_clue", word="qqq", number=1, insist=True)
        await party.do("guess", card=party.cards("X")[0])
        game = f"api/games/{party.host.game['id']}"
        before = (await request("GET", f"{url}/{game}")).json()
    await store.clear(party.code, (await load_room(store, party.code)).version)
    assert await back_up(store, tmp_path / "backup") == (0, [])
    with read_backup(tmp_path / "backup") as backup:
        await store.copy_from(backup, force=True)

    async with serving(tmp_path, {"rooms": 1}, database=database) as url:
        assert (await request("GET", f"{url}/{game}")).json() == before
        assert (await Client("Ada").join(url, party.code)).farewell == "no_such_room"
        assert await make_room(url)
    assert await store.expire(time.time(), 10) == 2
    assert await store.game(before["id"]) is None


async def test_a_server_sweeps_when_it_starts(store, tmp_path, database):
    await add(store, "CODE", EMPTY, 9)
    async with serving(tmp_path, database=database), asyncio.timeout(30):
        while await store.load("CODE"):
            pass


@pytest.mark.parametrize("sample", [None, "format-1", "format-2"])
async def test_a_sqlite_file_shrinks(tmp_path, sample):
    def size():
        return sum(file.stat().st_size for file in tmp_path.iterdir())

    if sample:
        shutil.copy(SAMPLES / f"{sample}.sqlite3", tmp_path / STORE_FILE)
    store = await open_store(tmp_path)
    bulky = replace(EMPTY, deck=Deck(used=("word",) * 10_000))
    await asyncio.gather(*(add(store, str(number), bulky, 9) for number in range(30)))
    full = size()
    await Sweeper(store, 100, keep_days=90).sweep()
    assert size() < 400_000 < 4_000_000 < full
    await store.close()


async def test_a_sweep_does_not_wait_for_a_backup_that_is_being_read(tmp_path, monkeypatch):
    monkeypatch.setattr("watchword.storage.sqlite.file.LOCK_SECONDS", 60)
    store = await open_store(tmp_path)
    with closing(sqlite3.connect(tmp_path / STORE_FILE, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM rooms")
        await add(store, "CODE", EMPTY, 0)
        await asyncio.wait_for(store.give_back_space(), 30)
    await store.close()


async def test_a_store_that_fills_up_says_so_once_and_notices_when_it_has_space(
    store, caplog, monkeypatch
):
    monkeypatch.setattr(sweeper, "RECOUNT_SECONDS", -1)
    keeper = Sweeper(store, 10, keep_days=90)
    for number in range(10):
        assert len(caplog.messages) == (number > 8)
        await keeper.require_space()
        await add(store, str(number), EMPTY, 0)
        keeper.added()
    for _ in range(2):
        with pytest.raises(Refusal):
            await keeper.require_space()
    nearly, full = caplog.messages
    assert ("nearly full: 9 rooms of 10" in nearly, "is full" in full) == (True, True)
    await delete_room(store, "0")
    await keeper.require_space()


async def test_a_disk_that_fills_up_says_so(tmp_path, caplog, monkeypatch):
    store = await open_store(tmp_path)
    for little in (0, shutil.disk_usage(tmp_path).total):
        monkeypatch.setattr(sweeper, "LITTLE_SPACE", little)
        await Sweeper(store, 10, keep_days=90).sweep()
        assert ("disk is nearly full" in caplog.text) == bool(little)
    await store.close()

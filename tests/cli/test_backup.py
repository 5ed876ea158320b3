import asyncio
import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.storage.samples.make import SAMPLES
from tests.support.action_log import replay_log
from tests.support.client import request
from tests.support.crowd import FLAGS, Crowd
from tests.support.evening import PACKS
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.server import WATCHWORD, ServerProcess
from watchword.cli import app
from watchword.rooms.moment import RoomLimits
from watchword.rooms.room import Room
from watchword.storage import STORE_FILE, open_store
from watchword.storage.rooms import add_room, load_room


async def watchword(command, file, data, database=None, *flags):
    arguments = [command, file, "--data", data, *(("--database", database) if database else ())]
    return await asyncio.to_thread(CliRunner().invoke, app, [*map(str, arguments), *flags])


async def store_with(code, data, database=None):
    store = await open_store(data, database)
    await add_room(store, Room(code, code), 0)
    return store


@pytest.fixture
async def backup(tmp_path):
    await (await store_with("SAVED", tmp_path / "old")).close()
    await watchword("backup", tmp_path / "backup", tmp_path / "old")
    return tmp_path / "backup"


async def test_a_backup_taken_while_people_play_is_of_one_instant(tmp_path, database):
    data, file = tmp_path / "data", tmp_path / "backup"
    with ServerProcess(data, *FLAGS, *(("--database", database) if database else ())) as server:
        async with Crowd([server], database) as crowd:
            codes = [party.code for party in crowd.parties]
            assert (await watchword("backup", file, data, database)).exit_code == 0
    assert (await watchword("restore", file, tmp_path / "new")).exit_code == 0
    store = await open_store(tmp_path / "new")
    for code in codes:
        room = (await load_room(store, code)).room
        assert room.game
        assert replay_log(await store.log(code), (), PACKS, RoomLimits()) == room
    await store.close()


async def test_rooms_move_from_sqlite_to_postgresql(tmp_path, postgres):
    async with serving(tmp_path) as url, Party(url) as party:
        await party.gather("coop")
        await party.do("give_clue", word="qqq", number=1, insist=True)
        await party.do("guess", card=party.cards("X")[0])
        finished = party.host.game["id"]
        await party.do("start")
    before, database = party.host.view, postgres.new_database()
    await watchword("backup", tmp_path / "backup", tmp_path)
    result = await watchword("restore", tmp_path / "backup", tmp_path, database)
    assert result.output == "Restored 1 room.\n"
    async with serving(tmp_path / "none", database=database) as url, party:
        await party.host.join(url, party.code)
        assert (party.host.game, party.host.you) == (before["room"]["game"], before["you"])
        assert (await request("GET", f"{url}/api/games/{finished}")).status_code == 200


async def test_restoring_over_rooms_needs_force(tmp_path, database, backup, monkeypatch):
    monkeypatch.setenv("WATCHWORD_FORCE", "1")  # too easily left set
    store = await store_with("THERE", tmp_path, database)
    refused = await watchword("restore", backup, tmp_path, database)
    assert (refused.exit_code, "--force" in refused.output) == (1, True)
    assert await store.versions(["THERE", "SAVED"]) == {"THERE": 1}
    assert (await watchword("restore", backup, tmp_path, database, "--force")).exit_code == 0
    assert await store.versions(["THERE", "SAVED"]) == {"SAVED": 1}
    assert await store.expire(before=time.time() - 3600, most=1) == 0  # though it was long idle
    await store.close()


def garbled(whole):
    return whole.replace(b"NOT NULL", b"NOT N\xb2LL")


@pytest.mark.parametrize(
    "damage",
    [garbled, lambda whole: b"x" * 9000, lambda whole: whole[:9000].ljust(len(whole), b"x")],
)
async def test_a_damaged_store_is_set_aside_by_force(tmp_path, backup, damage):
    await (await store_with("THERE", tmp_path)).close()
    damaged = damage((tmp_path / STORE_FILE).read_bytes())
    (tmp_path / STORE_FILE).write_bytes(damaged)
    assert "--force" in (await watchword("restore", backup, tmp_path)).output
    assert (
        "Restored 1 room" in (await watchword("restore", backup, tmp_path, None, "--force")).output
    )
    assert [file.read_bytes() for file in tmp_path.glob("damaged-*.sqlite3")] == [damaged]


def newer(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file.unlink(), "Cannot read"),
        (lambda file: file.write_bytes(b""), "is empty"),
        (lambda file: file.write_bytes(b"shopping list\n" * 99), "not a Watchword backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
        (lambda file: file.write_bytes(garbled(file.read_bytes())), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b'"en"', b'"lt"')), "damaged"),
        (newer, "newer Watchword"),
    ],
)
async def test_a_bad_backup_is_refused_and_the_rooms_stay(tmp_path, backup, spoil, said):
    spoil(backup)
    store = await store_with("THERE", tmp_path)
    result = await watchword("restore", backup, tmp_path, None, "--force")
    assert (result.exit_code, said in result.output, await store.count()) == (1, True, 1)
    await store.close()


async def test_a_backup_replaces_an_earlier_one_and_nothing_else(tmp_path, backup):
    data, notes = tmp_path / "old", tmp_path / "notes.txt"
    notes.write_text("mine")
    assert (await watchword("backup", backup, data)).exit_code == 0
    for precious in (notes, data / STORE_FILE):
        assert "not a Watchword backup" in (await watchword("backup", precious, data)).output
    assert notes.read_text() == "mine"
    assert "There is no store" in (await watchword("backup", backup, tmp_path / "typo")).output


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE snapshots SET state = substr(state, 1, 500) WHERE rowid = 1",
        "UPDATE rooms SET extras = x'00' WHERE rowid = 1",
        "DELETE FROM snapshots WHERE rowid = 1",
        "UPDATE games SET export = CAST(replace(export, 'X', 'R') AS BLOB) WHERE rowid = 1",
    ],
)
async def test_every_room_and_game_is_read_before_anything_is_restored(tmp_path, damage):
    file = shutil.copy(SAMPLES / "format-1.sqlite3", tmp_path / "backup")  # which has no seal
    with closing(sqlite3.connect(file)) as db:
        db.executescript(damage)
    store = await store_with("THERE", tmp_path)
    result = await watchword("restore", file, tmp_path, None, "--force")
    assert (result.exit_code, "(1 of 3)" in result.output, await store.count()) == (1, True, 1)
    result = await watchword("restore", file, tmp_path, None, "--force", "--skip-damaged")
    assert (result.output, await store.count()) == ("Restored 2 rooms.\n", 2)
    await store.close()


@pytest.mark.parametrize("state", ["stopped", "serving", "killed"])
async def test_a_backup_needs_only_to_read_the_data_folder(tmp_path, state):
    data = tmp_path / "data"
    # Without this power, root is held to a file's mode like anyone.
    humbled = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    with ServerProcess(data) as server:
        await request("POST", f"{server.url}/api/rooms")
        {"stopped": server.stop, "serving": lambda: None, "killed": server.kill}[state]()
        for path in (*data.iterdir(), data):
            path.chmod(0o500)
        command = [*humbled, *WATCHWORD, "backup", tmp_path / "backup", "--data", data]
        assert b"Backed up 1 room" in await asyncio.to_thread(subprocess.check_output, command)


@pytest.mark.parametrize("folder", [".", "not/there/yet"])
async def test_what_root_restores_belongs_to_the_folders_owner(
    tmp_path, backup, folder, monkeypatch
):
    home, given = tmp_path / "service", []
    home.mkdir()
    if os.geteuid() == 0:
        os.chown(home, 1234, 5678)
    else:  # it may only give a file to itself
        monkeypatch.setattr(os, "geteuid", lambda: 0)
    lchown = os.lchown
    monkeypatch.setattr(os, "lchown", lambda path, *ids: given.append(path) or lchown(path, *ids))
    assert (await watchword("restore", backup, home / folder)).exit_code == 0
    made = sorted(home.rglob("*"))
    assert made == given
    assert {(p.stat().st_uid, p.stat().st_gid) for p in made} == {home.stat()[4:6]}
    assert (home / folder / STORE_FILE).stat().st_mode & 0o777 == 0o600

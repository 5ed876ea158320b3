"""A store of every format that there has been opens whole, and its games go on."""

import asyncio
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from rig.programs import find_postgres
from tests.storage.samples.make import SAMPLES, seen_by
from tests.support.client import Client
from tests.support.in_process import serving
from watchword.storage import STORE_FILE, open_store
from watchword.storage.backup.files import read_backup
from watchword.storage.store import FORMAT


def holds(now, then):
    """A later version may show more than the sample's did, but nothing else."""
    if isinstance(then, dict):
        return all(holds(now[part], value) for part, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("way", ["in place", "as a backup"])
async def test_a_sample_store_opens_whole(number, way, tmp_path, database):
    name = f"format-{number}"
    if way == "as a backup":
        store = await open_store(tmp_path, database)
        with read_backup(Path(shutil.copy(SAMPLES / f"{name}.sqlite3", tmp_path))) as backup:
            await store.copy_from(backup, force=False)
        await store.close()
    elif database:
        restore = [find_postgres() / "pg_restore", "-d", database, SAMPLES / f"{name}.pgdump"]
        await asyncio.to_thread(subprocess.check_call, restore)
    else:
        shutil.copy(SAMPLES / f"{name}.sqlite3", tmp_path / STORE_FILE)
    players = json.loads((SAMPLES / f"{name}.json").read_bytes())

    async with serving(tmp_path, database=database, keep_days=1e6) as url:
        for player in players:
            assert holds(await seen_by(url, player["code"], player["token"]), player["sees"])
        guessed = set()
        for player in players:
            client = await Client(token=player["token"]).join(url, player["code"])
            if "guess" in client.you["can"]:
                await client.do(
                    "guess", id="after the upgrade", card=client.game["marks"][0]["card"]
                )
                guessed.add(player["code"])
            await client.close()
        assert guessed == {player["code"] for player in players}


async def test_a_class_of_format_2_keeps_everyone_at_their_table_and_becomes_one_thing(tmp_path):
    """Its two latecomers had joined their tables by themselves, under other ids."""
    shutil.copy(SAMPLES / "format-2-class.sqlite3", tmp_path / STORE_FILE)
    school = json.loads((SAMPLES / "format-2-class.json").read_bytes())
    async with serving(tmp_path, keep_days=1e6) as url:
        teacher = await Client(token=school["teacher"]).join(url, school["code"])
        for pupil in school["pupils"]:
            client = await Client(token=pupil["token"]).join(url, school["code"])
            assert client.you["group"] == pupil["table"]
            await client.join(url, pupil["table"])
            assert (client.you["id"], client.you.get("key")) == (pupil["id"], pupil["key"])
            assert len(client.room["people"]) == 4
            await client.close()
        assert teacher.room["owner"] == teacher.you["id"]
        await teacher.ask("delete_room")
        assert (await client.join(url, pupil["table"])).farewell == "no_such_room"

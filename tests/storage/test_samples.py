"""A store of every format that there has been opens whole, and its games go on."""

import asyncio
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rig.programs import find_postgres
from tests.storage.samples.make import SAMPLES, seen_by
from tests.support.client import Client
from tests.support.in_process import serving
from watchword.cli import app
from watchword.storage import STORE_FILE, open_store
from watchword.storage.backup.files import read_backup
from watchword.storage.sqlite.file import file_format
from watchword.storage.store import FORMAT


def holds(now, then):
    """A later version may show more than the sample's did, but nothing else."""
    if isinstance(then, dict):
        return all(holds(now[part], value) for part, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def put_in_place(name, data, database):
    if database:
        restore = [find_postgres() / "pg_restore", "-d", database, SAMPLES / f"{name}.pgdump"]
        await asyncio.to_thread(subprocess.check_call, restore)
    else:
        shutil.copy(SAMPLES / f"{name}.sqlite3", data / STORE_FILE)


@pytest.mark.parametrize("number", range(1, FORMAT))
async def test_only_a_server_or_a_restore_upgrades_a_store(number, tmp_path, database):
    async def run(*arguments):
        where = ("--database", database) if database else ("--data", tmp_path)
        result = await asyncio.to_thread(CliRunner().invoke, app, [*map(str, arguments + where)])
        return result.output

    async def its_format():
        store = await open_store(tmp_path, database, upgrade=False)
        await store.close()
        return store.format

    await put_in_place(f"format-{number}", tmp_path, database)
    file, listed = tmp_path / "backup", await run("rooms", "list", "--json")
    first, *others = [row["code"] for row in json.loads(listed) if row["readable"]]
    assert "People:" in await run("rooms", "show", first)
    assert f"Backed up {len(others) + 1} rooms" in await run("backup", file)
    assert "--force" in await run("restore", file)
    assert await run("rooms", "delete", first, "--yes") == f"Deleted {first}.\n"
    with closing(sqlite3.connect(file)) as backup:
        assert await its_format() == file_format(backup, "The backup") == number
    assert f"Restored {len(others) + 1} rooms" in await run("restore", file, "--force")
    assert await its_format() == FORMAT


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("way", ["in place", "as a backup"])
async def test_a_sample_store_opens_whole(number, way, tmp_path, database):
    name = f"format-{number}"
    if way == "as a backup":
        store = await open_store(tmp_path, database)
        with read_backup(Path(shutil.copy(SAMPLES / f"{name}.sqlite3", tmp_path))) as backup:
            await store.copy_from(backup, force=False)
        await store.close()
    else:
        await put_in_place(name, tmp_path, database)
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


@pytest.mark.parametrize("order", ["remove", "move_to_group"])
async def test_the_first_thing_that_a_teacher_does_after_the_upgrade_reaches_the_table(
    tmp_path, order
):
    shutil.copy(SAMPLES / "format-2-class.sqlite3", tmp_path / STORE_FILE)
    school = json.loads((SAMPLES / "format-2-class.json").read_bytes())
    async with serving(tmp_path, keep_days=1e6) as url:
        teacher = await Client(token=school["teacher"]).join(url, school["code"])
        pupil = await Client(token=school["pupils"][0]["token"]).join(url, school["code"])
        here = pupil.you["group"]
        there = next(table["code"] for table in teacher.you["groups"] if table["code"] != here)
        fields = {} if order == "remove" else {"group": there}
        await teacher.do(order, id="after the upgrade", person=pupil.you["id"], **fields)
        assert (await pupil.join(url, here)).farewell == ("moved" if fields else "removed")
        await teacher.close()

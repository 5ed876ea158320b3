"""One suite for both stores."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from rig.postgres import query
from watchword.storage import STORE_FILE, open_store
from watchword.storage.backup.files import back_up, read_backup
from watchword.storage.postgres import schema as postgres_schema
from watchword.storage.rooms import delete_room
from watchword.storage.sqlite import file as sqlite_file
from watchword.storage.store import (
    FORMAT,
    MOST_GAMES,
    Archived,
    Cold,
    Parts,
    Stored,
    StoreError,
    Write,
)


def first(code="ROOM", active_at=5.0):
    return Write(code, 1, b"one", b"made", cold=Cold(f"display of {code}", active_at, b"extras"))


async def execute(tmp_path, database, on_sqlite, on_postgres):
    if database:
        await query(database, on_postgres)
    else:
        with closing(sqlite3.connect(tmp_path / STORE_FILE)) as db:
            db.executescript(on_sqlite)


async def test_a_room_is_made_once_and_found_by_code_or_display(store):
    assert await store.load("ROOM") is None
    assert [await store.save(first()), await store.save(first())] == [True, False]
    assert await store.load("ROOM") == Stored(1, 5.0, Parts(b"one", b"extras"))
    assert await store.find_display("display of ROOM") == "ROOM"
    assert await store.versions(["ROOM", "NONE"]) == {"ROOM": 1}


async def test_of_writes_that_race_one_wins_and_the_others_leave_nothing(store):
    await store.save(first())
    writes = [
        Write(
            "ROOM",
            2,
            name,
            name,
            False,
            Cold("", 6.0, name),
            Archived(name.hex(), 1, name),
            {"own": name},
        )
        for name in (b"a", b"b", b"c", b"d")
    ]
    saved = await asyncio.gather(*map(store.save, writes))
    (name,) = (write.state for write, won in zip(writes, saved, strict=True) if won)
    assert await store.load("ROOM") == Stored(2, 6.0, Parts(name, name, name))
    assert (await store.log("ROOM"), await store.games("ROOM")) == ([b"made", name], [name])


async def test_a_write_that_fails_halfway_leaves_nothing(store):
    await store.save(first())
    await store.save(Write("ROOM", 2, b"two", b"two", game=Archived("game", 1, b"")))
    with pytest.raises(StoreError):
        await store.save(Write("ROOM", 3, b"three", b"three", game=Archived("game", 2, b"")))
    assert (await store.load("ROOM")).parts.state == b"two"
    assert await store.log("ROOM") == [b"made", b"two"]


async def test_tables_come_and_go_with_their_rooms_change_or_not_at_all(store):
    for code in ("ROOM", "OLD", "TAKEN"):
        await store.save(first(code))
    split = Write("ROOM", 2, b"", b"", new_tables=[first("ONE")], dropped_tables=["OLD"])
    assert not await store.save(split._replace(version=3))
    with pytest.raises(StoreError):
        await store.save(split._replace(new_tables=[first("ONE"), first("TAKEN")]))
    assert await store.versions(["ROOM", "OLD", "ONE"]) == {"ROOM": 1, "OLD": 1}
    assert await store.save(split)
    assert await store.versions(["ROOM", "OLD", "ONE"]) == {"ROOM": 2, "ONE": 1}
    assert set(await store.delete("ROOM", lambda parts: ["OLD", "ONE"])) == {"ROOM", "ONE"}


async def test_the_log_can_start_again_and_old_games_make_way(store):
    await store.save(first())
    for version, number in enumerate((1, 2, MOST_GAMES + 1), start=2):
        game = Archived(f"game{number}", number, b"%d" % number)
        await store.save(Write("ROOM", version, b"", b"%d" % version, version == 3, game=game))
    assert await store.log("ROOM") == [b"3", b"4"]
    assert await store.games("ROOM") == [b"1001", b"2"]
    assert (await store.game("game1"), await store.game("game2")) == (None, b"2")


async def test_a_room_that_is_deleted_or_idle_goes_with_all_that_it_had(store):
    for code, active_at in (("OLD", 1.0), ("GONE", 9.0), ("KEPT", 9.0)):
        await store.save(first(code, active_at))
        await store.save(Write(code, 2, b"", b"", game=Archived(code, 1, b"export")))
    await delete_room(store, "GONE")
    assert [await store.expire(before=5, most=10) for _ in range(2)] == [1, 0]
    assert await store.count() == 1
    for code in ("OLD", "GONE"):
        assert [await store.load(code), await store.log(code), await store.game(code)] == [
            None,
            [],
            None,
        ]
        assert not await store.save(Write(code, 3, b"", b""))


async def test_a_shared_value_holds_until_it_is_replaced_and_is_backed_up(store, tmp_path):
    for value in (b"first", b"second"):
        await store.share("key", value, replace=False)
        await store.share("note", value, replace=True)
    await back_up(store, tmp_path / "backup")
    await store.share("other", b"later", replace=False)
    with read_backup(tmp_path / "backup") as backup:
        await store.copy_from(backup, force=False)
    assert await store.shared() == {"key": b"first", "note": b"second"}


async def test_a_task_that_uses_the_store_ends_when_it_is_cancelled(store):
    async def keep_asking():
        while True:
            await store.count()

    for rounds in range(60):
        tasks = [asyncio.create_task(keep_asking()) for _ in range(12)]
        for _ in range(rounds):
            await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        assert not (await asyncio.wait(tasks, timeout=30))[1]


async def test_a_server_is_alive_while_it_beats(store, tmp_path, database):
    await store.beat("old")
    await execute(
        tmp_path,
        database,
        "UPDATE servers SET beat_at = beat_at - 9",
        "UPDATE servers SET beat_at = beat_at - interval '9s'",
    )
    assert await store.servers() == set()
    await store.beat("new")
    assert await store.servers() == {"new"}


async def test_a_second_server_on_one_sqlite_file_is_warned_of_but_not_a_successor(
    tmp_path, caplog
):
    earlier = await open_store(tmp_path)
    await earlier.beat("earlier")
    later = await open_store(tmp_path)
    await later.beat("later")
    assert (await later.servers(), caplog.text) == ({"earlier", "later"}, "")
    for _ in range(2):
        await earlier.beat("earlier")
        await later.servers()
    assert [str(tmp_path / STORE_FILE) in line for line in caplog.messages] == [True]
    await asyncio.gather(earlier.close(), later.close())


async def test_servers_that_start_together_migrate_once(tmp_path, database):
    async def start():
        await (await open_store(tmp_path, database)).close()

    await asyncio.gather(*(asyncio.to_thread(asyncio.run, start()) for _ in range(4)))
    store = await open_store(tmp_path, database)
    assert await store.save(first())
    await store.close()


async def test_a_newer_store_is_refused_untouched(tmp_path, database):
    await (await open_store(tmp_path, database)).close()
    await execute(
        tmp_path, database, "PRAGMA user_version = 99", "UPDATE watchword SET format = 99"
    )
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for _ in range(2):
        with pytest.raises(StoreError, match=r"newer Watchword \(format 99"):
            await open_store(tmp_path, database)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


async def test_another_programs_database_is_refused(tmp_path, database):
    await execute(tmp_path, database, *["CREATE TABLE rooms (beds integer)"] * 2)
    with pytest.raises(StoreError, match="other program"):
        await open_store(tmp_path, database)


async def test_a_later_format_is_reached_by_migration(store, tmp_path, database, monkeypatch):
    await store.save(first())
    step = "UPDATE rooms SET active_at = active_at + 1"
    monkeypatch.setattr("watchword.storage.store.FORMAT", FORMAT + 1)
    monkeypatch.setattr(sqlite_file, "MIGRATIONS", [*sqlite_file.MIGRATIONS, [step]])
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", [*postgres_schema.MIGRATIONS, step])
    for _ in range(2):
        await (await open_store(tmp_path, database)).close()
    assert (await store.load("ROOM")).active_at == 6.0


def test_both_stores_have_a_migration_for_each_format():
    assert len(sqlite_file.MIGRATIONS) == len(postgres_schema.MIGRATIONS) == FORMAT

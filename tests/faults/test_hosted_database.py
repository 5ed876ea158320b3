"""PostgreSQL as it is handed out: behind a pooler, with few connections, and asleep when unused."""

import asyncio
from contextlib import AsyncExitStack

import psycopg
import pytest

from rig.postgres import query
from tests.support.cable import Cable
from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.pgbouncer import SESSIONS, pgbouncer
from watchword.service import heartbeat, lookout, sweeper
from watchword.storage import open_store
from watchword.storage.backup.files import back_up, read_backup
from watchword.storage.postgres import hints, pool
from watchword.storage.store import Cold, Write

CLUE = {"word": "qqq", "number": 2, "insist": True}
LEFT_BEHIND = """
    SELECT name FROM pg_settings WHERE source = 'session' AND setting != reset_val
        AND name != 'application_name'
    UNION ALL SELECT name FROM pg_prepared_statements
    UNION ALL SELECT name FROM pg_cursors
    UNION ALL SELECT pg_listening_channels()
    UNION ALL SELECT locktype FROM pg_locks WHERE locktype = 'advisory'"""


@pytest.fixture(autouse=True)
def quick_beats(monkeypatch):
    monkeypatch.setattr(lookout, "BEAT_SECONDS", 0.05)


def first(code):
    return Write(code, 1, b"", b"", cold=Cold(code, 5.0, b""))


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_behind_a_transaction_pooler_it_polls_and_leaves_nothing(postgres, tmp_path, caplog):
    direct = postgres.new_database()
    async with AsyncExitStack() as stack:
        database = stack.enter_context(pgbouncer(direct, "transaction"))
        servers = await stack.enter_async_context(AsyncExitStack())
        urls = [
            await servers.enter_async_context(serving(tmp_path, database=database))
            for _ in range(2)
        ]
        async with Party(*urls) as party:
            spymaster, operative = await party.gather("coop")
            for number in range(10):  # psycopg would by now have prepared the statement
                await operative.do("say", text=str(number))
            await spymaster.do("give_clue", **CLUE)
            await operative.until(lambda: operative.game["clue"])
        async with Party(*urls) as school:
            await school.gather(start=False)
            await school.host.do("split", groups=3)
            await school.host.ask("delete_room")
        store = await open_store(tmp_path, database)
        assert await back_up(store, tmp_path / "backup") == (1, [])
        with read_backup(tmp_path / "backup") as backup:
            await store.copy_from(backup, force=True)
        await store.close()
        await servers.aclose()

        for _ in range(SESSIONS):  # each stays in its transaction, so the next is another
            db = await psycopg.AsyncConnection.connect(database)
            await stack.enter_async_context(db)
            assert await (await db.execute(LEFT_BEHIND)).fetchall() == []
    assert ["passes on no notifications" in line for line in caplog.messages] == [True, True]


async def test_notifications_that_do_not_arrive_are_reported_once(postgres, caplog, monkeypatch):
    async def deaf(self, db):
        tries.append(db)
        return True

    async def tried_often():
        return len(tries) > 7

    tries = []
    monkeypatch.setattr(hints.Hints, "_subscribe", deaf)
    monkeypatch.setattr(hints, "_CHECK_SECONDS", 0.01)
    monkeypatch.setattr(hints, "_RETRY_SECONDS", 0.01)
    store = await open_store(None, postgres.new_database())
    await store.listen("server", print)
    await until(tried_often)
    await store.close()
    assert ["notifications do not arrive" in line for line in caplog.messages] == [True]


async def test_a_move_is_durable_even_where_the_session_is_set_not_to_be(postgres):
    database = postgres.new_database()
    store = await open_store(None, f"{database}?options=-c%20synchronous_commit%3Doff")
    await query(
        database,
        """CREATE TABLE seen (setting text);
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
        CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON actions INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION note()""",
    )
    assert await store.save(first("ROOM"))
    await store.close()
    assert await query(database, "SELECT * FROM seen") == [("on",)]


async def capped(database, connections):
    """Its URL for an owner who may have only so many."""
    name = database.rpartition("/")[2]
    await query(database, f"CREATE ROLE {name} LOGIN CONNECTION LIMIT {connections}")
    await query(database, f"ALTER DATABASE {name} OWNER TO {name}")
    return database.replace("//watchword:", f"//{name}:")


async def test_a_start_waits_for_a_connection(postgres):
    database = await capped(postgres.new_database(), 1)
    async with await psycopg.AsyncConnection.connect(database):
        opening = asyncio.create_task(open_store(None, database))
        assert not (await asyncio.wait([opening], timeout=0.3))[0]
    await (await opening).close()


async def test_moves_wait_their_turn_for_a_connection(postgres, caplog, monkeypatch):
    """Together they take longer than any one of them would wait for a silent database."""
    monkeypatch.setattr(pool, "PATIENCE_SECONDS", 2)
    database = postgres.new_database()
    store = await open_store(None, await capped(database, 2))
    await query(
        database,
        """CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN PERFORM pg_sleep(0.1); RETURN NULL; END $$;
        CREATE TRIGGER slow AFTER INSERT ON actions EXECUTE FUNCTION dawdle()""",
    )
    await store.listen("server", print)
    assert all(await asyncio.gather(*(store.save(first(str(number))) for number in range(30))))
    await store.close()
    assert caplog.messages == []


async def test_a_server_with_nobody_connected_leaves_the_database_alone(
    postgres, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(pool, "IDLE_SECONDS", 0.1)
    monkeypatch.setattr(sweeper, "SWEEP_SECONDS", 0.05)
    database = postgres.new_database()

    async def hung_up():
        others = "SELECT pid FROM pg_stat_activity WHERE application_name LIKE 'watchword%'"
        return not await query(database, f"{others} AND datname = current_database()")

    async with Cable(database) as cable, serving(tmp_path, database=cable.url) as url:
        code = await make_room(url)
        for _ in range(2):
            host = await Client("Host").join(url, code)
            await host.do("say", text="here")
            assert not await hung_up()
            await host.close()
            await until(hung_up)
            read = len(cable.read)
            for _ in range(5):
                assert (await request("GET", f"{url}/healthz")).status_code == 200
                await asyncio.sleep(0.05)
            assert len(cable.read) == read
    assert caplog.messages == []


async def test_a_server_with_nobody_connected_still_tells_that_its_database_has_stopped(
    postgres, tmp_path, monkeypatch
):
    async def health():
        return (await request("GET", f"{url}/healthz")).status_code

    async def well_again():
        return await health() == 200

    async with serving(tmp_path, database=postgres.new_database()) as url:
        assert await health() == 200
        await asyncio.to_thread(postgres.stop)
        try:
            with monkeypatch.context() as impatient:
                impatient.setattr(pool, "PATIENCE_SECONDS", 0.5)
                assert await health() == 503
        finally:
            await asyncio.to_thread(postgres.start)
        await until(well_again)


async def test_a_forwarded_port_that_leads_nowhere_is_not_taken_for_a_sleeping_database(
    postgres, monkeypatch
):
    async with Cable(postgres.new_database()) as cable:
        store = await open_store(None, cable.url)
        await store.count()
        cable.cut()
        monkeypatch.setattr(pool, "HANG_UP_SECONDS", 30)
        assert not await store.may_be_asleep()
        await store.close()


async def test_health_checks_that_come_together_share_one_write(tmp_path):
    store, beats = await open_store(tmp_path), []
    beat = store.beat
    store.beat = lambda server: beats.append(server) or beat(server)
    health = heartbeat.Heartbeat(store, "server")
    assert all(await asyncio.gather(*(health.is_well() for _ in range(100))))
    assert beats == ["server"]
    await store.close()


async def test_a_rest_is_no_outage_for_strict_clocks(tmp_path, monkeypatch):
    monkeypatch.setattr(heartbeat, "LONGEST_GAP", -1)
    store = await open_store(tmp_path)
    beats = heartbeat.Heartbeat(store, "server")
    for beats.steady, outages in ((False, 0), (False, 0), (True, 1)):
        await beats.beat()
        assert len(beats.outages) == outages
    await store.close()

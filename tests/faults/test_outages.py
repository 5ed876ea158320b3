"""What people are told while PostgreSQL is away, and what they find when it is back."""

import asyncio
import time

import psycopg
import pytest

from tests.support.cable import Cable
from tests.support.client import request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.storage import open_store
from watchword.storage.postgres.pool import PATIENCE_SECONDS
from watchword.storage.rooms import load_room

CLUE = {"word": "qqq", "number": 2, "insist": True}


@pytest.fixture
async def cable(postgres):
    async with Cable(postgres.new_database()) as laid:
        yield laid


@pytest.fixture
async def party(tmp_path, cable):
    async with serving(tmp_path, database=cable.url) as url, Party(url) as gathered:
        yield await gathered.gather("coop", strict_time=True, guess_seconds=5)


@pytest.fixture
async def stored(party, cable, tmp_path):
    """Waits until the database itself holds such a room."""
    store = await open_store(tmp_path, cable.database)

    async def wait(condition):
        async with asyncio.timeout(30):
            while not condition((await load_room(store, party.code)).room):
                pass

    yield wait
    await store.close()


async def outcome(member, command):
    try:
        answer = await member.send(command)
    except ConnectionError:
        return member.socket.close_code
    return answer.get("code", "ack")


async def come_back(party, member):
    async with asyncio.timeout(30):
        while member.closed:
            await member.join(party.urls[0], party.code)


async def test_nobody_waits_behind_another_and_the_outage_is_one_line(party, cable, caplog):
    first, *others = [await party.add(f"guest {number}") for number in range(6)]
    line = first.command("say", text="under way")
    frozen = cable.spoil_at("under way", cable.stall)
    under_way = asyncio.create_task(outcome(first, line))
    await frozen
    began = time.monotonic()
    health, *outcomes = await asyncio.gather(
        request("GET", f"{party.urls[0]}/healthz"),
        under_way,
        *(outcome(guest, guest.command("say", text="too late")) for guest in others),
    )
    assert time.monotonic() - began < 2 * PATIENCE_SECONDS
    assert (health.status_code, outcomes) == (503, [1013] + ["store_unavailable"] * 5)

    cable.mend()
    await come_back(party, first)
    assert await outcome(first, line) == "ack"
    await party.settle()
    assert [line["text"] for line in party.host.chat] == ["under way"]
    assert [record.getMessage() for record in caplog.records] == [
        "Cannot use PostgreSQL: it did not answer in time. Moves are refused until it is back."
    ]


@pytest.mark.parametrize("trouble", [Cable.stall, Cable.cut])
async def test_a_strict_clock_gives_back_the_time_that_an_outage_took(party, cable, trouble):
    await party.do("give_clue", **CLUE)
    operative, ends_at = party["red_operative"], party.host.game["clock"]["ends_at"]
    trouble(cable)
    await asyncio.sleep(ends_at + 1 - time.time())
    cable.mend()
    await operative.until(lambda: operative.game["clock"]["ends_at"] != ends_at)
    assert [entry["kind"] for entry in operative.game["log"]] == ["clue"]
    assert operative.game["clock"]["ends_at"] > ends_at + 3


async def test_a_commit_whose_answer_is_lost_is_acknowledged_once_it_is_found(party, cable, stored):
    cable.spoil_at('"leave"', cable.hold_answers)
    leaver = party["red_operative"]  # leaving keeps no receipt to know it by
    leaving = asyncio.create_task(outcome(leaver, leaver.command("leave")))
    await stored(lambda room: len(room.people) == 1)
    cable.cut()
    cable.mend()
    assert await leaving == "ack"


async def test_a_move_that_may_be_stored_is_never_refused(party, cable, stored):
    host, talker = party
    line = talker.command("say", text="stored")
    cable.spoil_at("stored", cable.hold_answers)
    saying = asyncio.create_task(outcome(talker, line))
    await stored(lambda room: room.chat)
    cable.cut()
    assert (await saying, talker.farewell) == (1013, None)
    # Were they let in now, they would send it again and be refused.
    assert (await talker.join(party.urls[0], party.code)).farewell == "store_unavailable"

    cable.mend()
    await come_back(party, talker)
    assert await outcome(talker, line) == "ack"
    await party.settle()
    assert [line["text"] for line in host.chat] == ["stored"]


async def test_a_request_that_may_be_stored_is_never_refused(party, cable, stored):
    def put(word):
        address = f"{party.urls[0]}/api/rooms/{party.code}/words"
        return request("PUT", address, party.host.token, json={"words": [word], "per_board": 0})

    cable.spoil_at("stored", cable.hold_answers)
    putting = asyncio.create_task(put("stored"))
    await stored(lambda room: room.deck.own == ("stored",))
    cable.cut()
    answers = [
        (answer.status_code, answer.json()["type"]) for answer in (await putting, await put("no"))
    ]
    assert answers == [(503, "unconfirmed"), (503, "refused")]


async def test_a_move_that_waits_for_a_lock_is_refused_and_never_stored(party, cable):
    async with await psycopg.AsyncConnection.connect(cable.database) as admin:
        await admin.execute("LOCK snapshots IN EXCLUSIVE MODE")
        assert await party.host.refusal("give_clue", **CLUE) == "store_unavailable"
    await party.do("give_clue", **CLUE)

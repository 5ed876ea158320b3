"""What one visitor sends or asks for costs the others next to nothing."""

import asyncio
import gc
import json
import os
import signal
import socket
import time
import unicodedata
import weakref
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.server import ServerProcess
from watchword.rooms.moment import RoomLimits
from watchword.rooms.refusal import Refusal
from watchword.rooms.text import clean
from watchword.server import paper, session
from watchword.server.pacer import SLICE_SECONDS
from watchword.service import boards_and_reviews, hub, turns
from watchword.service.boards_and_reviews import Asker, BoardsAndReviews
from watchword.service.node import Node
from watchword.service.thinkers import Thinkers
from watchword.storage import open_store
from watchword.storage.sqlite.store import SqliteStore


@pytest.fixture
async def thinkers():
    thinkers = Thinkers(1, pace=0)
    yield thinkers
    await thinkers.close()


def test_a_text_is_measured_before_it_is_composed(monkeypatch):
    assert clean(unicodedata.normalize("NFD", "한" * 30), 30) == "한" * 30
    monkeypatch.delattr("watchword.rooms.text.unicodedata")
    with pytest.raises(Refusal, match="text_too_long"):
        clean("a" + "\u0301\u0323" * 40_000, 30)


async def test_a_closed_room_is_freed_without_the_collector(url, monkeypatch):
    made = weakref.WeakSet()

    class Noted(hub.LiveRoom):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            made.add(self)

    monkeypatch.setattr(hub, "LiveRoom", Noted)
    gc.disable()
    try:
        async with Party(url) as party:
            await party.gather("coop")
            await party.host.refusal("end_turn")
            assert len(made) == 1
        for token in (party.host.token, "x" * 22):
            await request("GET", f"{url}/api/rooms/{party.code}", token)
        await Client().join(url, party.code)
        async with asyncio.timeout(30):
            while made:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    finally:
        gc.enable()


@pytest.mark.parametrize("way", ["socket", "http"])
async def test_a_burst_of_costly_work_from_one_address_lets_another_through(
    tmp_path, monkeypatch, way
):
    def slowly(work):
        def slow_work(*arguments):
            done.append(time.sleep(2 * SLICE_SECONDS))
            return work(*arguments)

        return slow_work

    done, burst = [], 60
    monkeypatch.setattr(session, "judge", slowly(session.judge))
    monkeypatch.setattr(paper, "_covers", slowly(paper._covers))
    async with serving(tmp_path, proxies=("127.0.0.1",)) as url, Party(url) as party:
        await party.gather("coop")
        other = await party.add("other", additional_headers={"x-forwarded-for": "192.0.2.1"})
        address = url.removeprefix("http://").split(":")
        writers = [(await asyncio.open_connection(*address))[1] for _ in range(burst)]
        for writer in writers:
            if way == "http":
                writer.write(b"GET /api/keys?game=duet HTTP/1.1\r\nHost: here\r\n\r\n")
            else:
                await party.host.socket.send(json.dumps(party.host.command("check_clue", word="a")))
        while not done:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await other.settle()
        assert len(done) < burst
        async with asyncio.timeout(30):
            while len(done) < burst:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        for writer in writers:
            writer.close()


async def test_a_queue_that_is_too_long_or_too_slow_refuses_only_its_own_asker(monkeypatch):
    async def work(asker):
        with suppress(Refusal):
            async with queues.of(asker):
                await asyncio.sleep(0.2)
                return "done"

    queues = turns.Turns(longest_queue=2)
    assert await asyncio.gather(*map(work, "aaab")) == ["done", "done", None, "done"]
    monkeypatch.setattr(turns, "LONGEST_WAIT", 0.001)
    assert await asyncio.gather(*map(work, "aa")) == ["done", None]


async def test_one_address_reads_only_a_few_rooms_from_the_store_at_once(url, monkeypatch):
    async def slow_load(*arguments):
        at_once.append(at_once[-1] + 1)
        await asyncio.sleep(0.05)
        at_once.append(at_once[-1] - 1)
        return await load(*arguments)

    at_once, load = [0], SqliteStore.load
    codes = [await make_room(url) for _ in range(8)]
    monkeypatch.setattr(SqliteStore, "load", slow_load)
    for client in await asyncio.gather(*(Client("Ada").join(url, code) for code in codes)):
        await client.close()
    assert 1 <= max(at_once) <= hub.READS_AT_ONCE


async def test_a_mass_of_brackets_is_refused_before_they_are_counted(url, party, monkeypatch):
    monkeypatch.delattr("watchword.protocol.decoding._nested_deeper")
    path = f"{url}/api/rooms/{party.code}/words"
    answer = await request("PUT", path, party.host.token, content=b"[]" * 10**6)
    assert answer.json()["code"] == "malformed"


def test_junk_that_is_sent_again_and_again_cannot_fill_the_log(tmp_path):
    with ServerProcess(tmp_path) as server:
        for _ in range(40):
            with socket.create_connection(("127.0.0.1", server.port)) as peer:
                peer.sendall(b"junk\r\n\r\n")
                assert peer.recv(100).startswith(b"HTTP/1.1 400")
        assert 0 < server.output.count("WARNING") < 30


async def test_a_refused_split_costs_none_of_the_allowance(tmp_path):
    async with serving(tmp_path, {"rooms_an_hour": 3}) as url, Party(url) as party:
        await party.gather("classic", start=False)
        for _ in range(3):
            assert await party["red_operative"].refusal("split", groups=2) == "host_only"
        await party.host.do("split", groups=2)


async def test_an_address_that_has_stored_its_share_can_only_finish_its_games(tmp_path):
    limits, proxies = {"stored_mb_a_day": 1}, ("127.0.0.1",)
    async with serving(tmp_path, limits, proxies=proxies) as url, Party(url) as party:
        await party.gather("coop")
        own = {"words": [f"{number:030}" for number in range(9000)], "per_board": 1}
        path, token = f"{url}/api/rooms/{party.code}/words", party.host.token
        answers = [await request("PUT", path, token, json=own) for _ in range(4)]
        assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
        operative = party["red_operative"]
        for _ in range(100):
            if (answer := await operative.ask("say", text="a".ljust(1200)))["type"] == "refused":
                break
        assert answer["code"] == "stored_too_much"
        await party.host.do("give_clue", word="wistful", number=1)
        mine = await request("POST", f"{url}/api/rooms")
        theirs = await request("POST", f"{url}/api/rooms", headers={"x-forwarded-for": "192.0.2.1"})
        assert (mine.status_code, theirs.status_code) == (429, 200)


async def test_finished_games_count_towards_what_an_address_has_stored(tmp_path):
    async with serving(tmp_path, {"stored_mb_a_day": 1}) as url, Party(url) as party:
        await party.gather("coop", start=False)
        own = {"words": [f"{number:030}" for number in range(9000)], "per_board": 0}
        for _ in range(3):  # which leaves 109 KB
            await request("PUT", f"{url}/api/rooms/{party.code}/words", party.host.token, json=own)
        for number in range(20):
            await (await party.add(f"{number:024}")).do("take_seat", seat="red_operative")
        kept = 0
        while (await party.host.ask("start"))["type"] == "ack":
            await party.settle()
            await party.do("give_clue", word="qqq", number=1, insist=True)
            await party.do("guess", card=party.cards("X")[0])
            kept += len((await request("GET", f"{url}/api/games/{party.host.game['id']}")).content)
            assert kept < 109_000
        assert kept


async def test_wrong_passwords_are_limited_and_a_missing_one_is_not_counted(tmp_path):
    async with serving(tmp_path, {"wrong_passwords_a_minute": 2}, password="open") as url:
        await make_room(url, password="open")
        tries = (None, None, None, "a", "b", "open")
        answers = [await request("POST", f"{url}/api/rooms", json={"password": it}) for it in tries]
    assert [answer.json()["code"] for answer in answers] == [
        *["password_needed"] * 3,
        *["wrong_password"] * 2,
        "too_many_wrong_passwords",
    ]


async def test_one_address_with_many_boards_does_not_keep_another_waiting(thinkers, tmp_path):
    store = await open_store(tmp_path)
    node = Node(store, {}, RoomLimits(), thinkers)
    boards, begun = BoardsAndReviews(node), []

    def ask(address, day):
        asker = Asker(address, lambda: begun.append(address))
        return asyncio.ensure_future(boards.daily_board(day, "en", "red_operative", asker))

    days = [date(2025, 3, 1) + timedelta(later) for later in range(30)]
    greedy = [ask("greedy", day) for day in days]
    await ask("another", days[-1])
    assert begun[:2] == ["greedy", "another"]
    assert not greedy[-2].done()
    for task in greedy:
        task.cancel()
    await node.stop()
    await store.close()


async def test_a_game_is_thought_about_before_the_work_that_waits(thinkers):
    order = []

    async def note(name, thought):
        await thought(os.getpid)
        order.append(name)

    waiting = [note("later", thinkers.think_when_idle) for _ in range(3)]
    await asyncio.gather(*waiting, note("game", thinkers.think))
    assert order.index("game") <= 1


async def test_the_days_boards_are_made_ready_in_a_language_played_lately_even_after_a_restart(
    tmp_path, monkeypatch
):
    async def boards_are_ready(url):
        """With no allowance for studies, a board that has yet to be made is refused."""
        async with asyncio.timeout(60):
            for seat in ("red_operative", "red_spymaster"):
                wanted = {"daily": datetime.now(UTC).date().isoformat(), "seat": seat}
                while not await made(url, wanted):  # noqa: ASYNC110
                    await asyncio.sleep(0.1)

    async def made(url, wanted):
        return (await request("POST", f"{url}/api/rooms", json=wanted)).is_success

    monkeypatch.setattr("watchword.bots.daily.MOST_DEALS", 1)
    monkeypatch.setattr(boards_and_reviews, "SETTLE_SECONDS", 0)
    monkeypatch.setattr(boards_and_reviews, "LOOK_AHEAD", timedelta(seconds=0.1))
    limits = {"studies_a_minute": 0}
    async with serving(tmp_path, limits) as url, Party(url) as party:
        await party.gather("coop")
        await party.do("give_clue", word="wistful", number=1)
        await party.do("guess", card=party.cards("X")[0])
        # To ask for a board would count as playing, too.
        monkeypatch.setattr(BoardsAndReviews, "note_played", lambda *_: None)
        await boards_are_ready(url)
    async with serving(tmp_path, limits) as url:
        await boards_are_ready(url)
        assert not await made(url, {"daily": "2025-03-01"})


async def test_a_thinker_that_was_killed_while_idle_is_replaced(thinkers):
    killed = await thinkers.think(os.getpid)
    os.kill(killed, signal.SIGTERM)
    assert await thinkers.think(os.getpid) != killed


async def test_the_log_and_the_metrics_tell_of_rooms_and_games_but_give_no_way_in(url, caplog):
    caplog.set_level("INFO", "watchword")
    async with Party(url) as party:
        await party.gather("coop", language="xyz")
        await party.do("give_clue", word="wistful", number=1)
        await party.do("guess", card=party.cards("X")[0])
    assert caplog.messages[-2:] == [
        f"The room {party.code[:5]}… was made.",
        f"A game (coop, xyz) ended in the room {party.code[:5]}….",
    ]
    metrics = (await request("GET", f"{url}/metrics")).text
    assert 'watchword_games_total{language="und",mode="coop"} 1.0' in metrics

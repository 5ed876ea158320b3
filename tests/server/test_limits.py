import asyncio
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.server import connection, stack

WRONG = "BAKOT-MIRUL-DESAV"


async def new_room(url, forwarded_for=None):
    headers = {"x-forwarded-for": forwarded_for} if forwarded_for else {}
    return (await request("POST", f"{url}/api/rooms", headers=headers)).json().get("code")


@pytest.mark.parametrize("limit", ["rooms", "rooms_an_hour"])
async def test_rooms_are_limited(tmp_path, limit):
    async with serving(tmp_path, {limit: 2}) as url:
        codes = [await new_room(url) for _ in range(3)]
    assert [code == "too_many_rooms" for code in codes] == [False, False, True]


@pytest.mark.parametrize(("proxies", "believed"), [((), False), (("127.0.0.0/8",), True)])
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(tmp_path, proxies, believed):
    async with serving(tmp_path, {"rooms_an_hour": 1}, proxies=proxies) as url:
        await new_room(url, "192.0.2.1")
        assert (await new_room(url, "192.0.2.2") != "too_many_rooms") == believed
        assert await new_room(url, "192.0.2.9, 192.0.2.1") == "too_many_rooms"


async def test_one_ipv6_network_is_one_address(tmp_path):
    async with serving(tmp_path, {"rooms_an_hour": 1}, proxies=("127.0.0.1",)) as url:
        await new_room(url, "2001:db8::1")
        assert await new_room(url, "2001:db8::2") == "too_many_rooms"
        assert await new_room(url, "2001:db8:1::1") != "too_many_rooms"


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
async def test_connections_are_limited_and_the_client_may_try_again(tmp_path, limit):
    async with serving(tmp_path, {limit: 2}) as url, Party(url) as party:
        await party.gather("coop")
        third = await party.add("third")
        assert (third.farewell, third.socket.close_code) == ("too_many_connections", 1013)


async def test_guessing_codes_is_stopped_but_not_the_players_at_that_address(tmp_path):
    async with serving(tmp_path, {"wrong_codes_a_minute": 2}) as url, Party(url) as party:
        await party.gather("coop")
        tries = [(await Client("Spy").join(url, c)).farewell for c in (*[WRONG] * 3, party.code)]
        assert tries == ["no_such_room"] * 2 + ["too_many_wrong_codes"] * 2
        for code in (WRONG, party.code):
            answer = await request("GET", f"{url}/api/rooms/{code}/games", "x" * 22)
            assert answer.json()["code"] == "too_many_wrong_codes"
        assert (await party.host.join(url, party.code)).you["key"]


async def test_commands_beyond_the_rate_are_refused_and_a_flood_is_cut_off(tmp_path):
    async with serving(tmp_path, {"commands_a_second": 1}) as url:
        client = await Client("Spy").join(url, await make_room(url))
        with suppress(ConnectionClosed):
            for number in range(200):
                await client.socket.send(json.dumps(client.command("say", text=str(number))))
        await client.until(lambda: client.closed)
    codes = [json.loads(text).get("code") for text in client.received]
    assert (codes.count("too_fast") > 50, client.farewell) == (True, "too_fast")
    assert 5 <= len(client.chat) < 60


async def test_requests_and_uploads_are_limited(tmp_path):
    async with serving(tmp_path, {"uploads_a_minute": 1, "requests_a_minute": 3}) as url:
        paths = ("word-lists", "word-lists", "rooms", "rooms")
        answers = [await request("POST", f"{url}/api/{path}", content="{}") for path in paths]
    assert [answer.status_code == 429 for answer in answers] == [False, True, False, True]


async def test_a_large_upload_is_refused_whether_or_not_it_says_its_size(tmp_path):
    async def chunks():
        for _ in range(3):
            yield b"word\n" * 100

    async with serving(tmp_path, {"upload_bytes": 1000}) as url:
        for content in (b"word\n" * 300, chunks()):
            answer = await request("POST", f"{url}/api/word-lists", content=content)
            assert (answer.status_code, answer.json()["params"]) == (413, {"most": 1000})


@pytest.mark.parametrize(
    "start",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost:",
        b"POST /api/rooms HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n\r\n{",
    ],
)
async def test_a_request_that_never_ends_is_cut_off(url, monkeypatch, start):
    monkeypatch.setattr(connection, "REQUEST_SECONDS", 0.2)
    reader, writer = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
    writer.write(start)
    assert await asyncio.wait_for(reader.read(), 30) == b""
    writer.close()


async def test_the_deadline_is_for_each_request_and_not_for_a_socket(url, monkeypatch):
    monkeypatch.setattr(connection, "REQUEST_SECONDS", 1.5)
    async with Party(url) as party:
        await party.gather("coop")
        reader, writer = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
        for _ in range(10):
            writer.write(b"GET /nothing HTTP/1.1\r\nHost: here\r\n\r\n")
            await reader.readuntil(b"\r\n\r\nNot Found")
            await asyncio.sleep(0.2)
        writer.write(b"GET / HTTP/1.1\r\nHost:")
        assert await asyncio.wait_for(reader.read(), 30) == b""
        writer.close()
        await party.do("give_clue", word="qqq", number=1, insist=True)


async def test_sockets_leave_an_address_its_http_connections(tmp_path, monkeypatch):
    monkeypatch.setattr(stack, "FEWEST_REQUESTS", 1)
    async with serving(tmp_path, {"connections_an_address": 2}) as url, Party(url) as party:
        await party.gather("coop")
        assert (await request("GET", url)).status_code == 200


async def test_one_address_cannot_hold_connections_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(stack, "FEWEST_REQUESTS", 1)
    async with serving(tmp_path, {"connections_an_address": 2}) as url:
        for _ in range(3):  # those that have ended do not count
            await make_room(url)
        address = url.removeprefix("http://").split(":")
        held = [await asyncio.open_connection(*address) for _ in range(3)]
        assert await asyncio.wait_for(held[-1][0].read(), 30) == b""
        for _, writer in held:
            writer.close()


async def test_a_room_holds_a_hundred_people(url):
    async with Party(url) as party:
        await party.gather("coop")
        await asyncio.gather(*(party.add(f"Guest {number}") for number in range(98)))
        await party.do("give_clue", word="qqq", number=1, insist=True)
        assert {(len(m.room["people"]), m.game["phase"]) for m in party} == {(100, "guess")}

import asyncio
import re
from contextlib import AsyncExitStack
from urllib.parse import urljoin

from rig.nginx import nginx
from rig.ports import free_port
from rig.protocol import shard_of
from tests.support.client import make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.server import ServerProcess


async def test_it_works_behind_nginx_under_a_sub_path(tmp_path):
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    flags = ("--public-url", f"{origin}/watchword", "--proxies", "127.0.0.1")
    with ServerProcess(tmp_path, *flags) as server, nginx(tmp_path, port, server.port) as url:
        async with Party(url) as party:
            await party.gather("coop")
            guest = await party.add("guest", origin=origin)
            await party.do("give_clue", word="qqq", number=1, insist=True)
            assert (guest.game["phase"], guest.welcome["address"]) == ("guess", f"{url}/")

        page = await request("GET", f"{url}/r/{party.code}")
        base, *links = re.findall(r'(?:href|src)="([^"]+)"', page.text)
        assert links
        for link in links:
            address = urljoin(urljoin(str(page.url), base), link)
            assert address.startswith(f"{url}/")
            assert (await request("GET", address)).status_code == 200

        words = "\n".join(f"word{number}".ljust(100) for number in range(10_000))
        preview = await request("POST", f"{url}/api/word-lists", content=words)
        assert len(preview.json()["words"]) == 10_000
        assert (await request("GET", f"{url}/metrics")).status_code == 404


async def test_a_rooms_sockets_meet_on_one_server_and_others_still_find_it(tmp_path, postgres):
    async def live_rooms(server):
        metrics = (await request("GET", f"{server}/metrics")).text
        return float(re.search(r"^watchword_live_rooms (.*)", metrics, re.MULTILINE)[1])

    database = postgres.new_database()
    async with AsyncExitStack() as stack:
        servers = [
            await stack.enter_async_context(serving(tmp_path, database=database)) for _ in "12"
        ]
        ports = (int(server.rpartition(":")[2]) for server in servers)
        url = stack.enter_context(nginx(tmp_path, free_port(), *ports))
        party = await stack.enter_async_context(Party(url))
        for room in range(24):
            party.code = await make_room(url)
            for seat in range(2):
                await party.add(f"{room} {seat}", query=f"?shard={shard_of(party.code)}")
        held = [await live_rooms(server) for server in servers]
        assert (sum(held), all(held)) == (24, True)

        released = [await party.add(name) for name in ("One", "Two")]
        await released[0].do("say", text="hello")
        await released[1].until(lambda: released[1].chat)
        assert sum([await live_rooms(server) for server in servers]) == 25


async def test_a_page_is_let_in_whose_request_has_no_host_header_as_under_http_3(tmp_path, url):
    port = free_port()
    with nginx(tmp_path, port, int(url.rpartition(":")[2])) as address:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        origin = f"Origin: http://127.0.0.1:{port}"
        writer.write(f"POST {address}/api/rooms HTTP/1.0\r\n{origin}\r\n\r\n".encode())
        assert b" 200 " in await reader.readline()
        writer.close()
    usual = {"host": "example.org:443", "origin": "https://example.org"}
    assert (await request("POST", f"{url}/api/rooms", headers=usual)).status_code == 200

"""The recipe for distant friends in docs/hosting.md, with the commands that it gives."""

import re
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.client import Client, request
from tests.support.party import Party
from tests.support.server import ServerProcess
from tests.support.tunnel import tunnel

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
RECIPE = PAGE.partition("## For distant friends")[2].partition("\n## ")[0]
ADA, BRUNO = "127.0.0.2", "127.0.0.3"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = re.search(r"python3 scripts/serve (.*)", RECIPE)[1].split()
    limits = ("--max-rooms-per-hour", 1, "--max-connections-per-address", 3)
    with ServerProcess(tmp_path_factory.mktemp("rooms"), *flags, *limits) as started:
        yield started


@pytest.fixture
def url(server, tmp_path):
    target = re.search(r"cloudflared tunnel --url (\S+)", RECIPE)[1]
    with tunnel(tmp_path, target.replace(":8000", f":{server.port}")) as address:
        yield address


async def test_friends_play_at_an_address_that_the_server_was_never_told(url):
    async with Party(url) as party:
        await party.gather("coop")
        guest = await party.add("guest", origin=url.replace("http", "https"))
        await party.do("give_clue", word="qqq", number=1, insist=True)
        # With no address from the server, the page puts its own in invitations.
        assert (guest.game["phase"], guest.welcome["address"]) == ("guess", None)
    answer = await request("POST", f"{url}/api/rooms", headers={"origin": "https://example.org"})
    assert answer.json()["code"] == "wrong_origin"


async def test_each_player_has_their_own_limits_whoever_they_claim_to_be(url):
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address.")

    async def new_room(source, **headers):
        transport = httpx.AsyncHTTPTransport(local_address=source, verify=False)
        async with httpx.AsyncClient(transport=transport, trust_env=False) as http:
            return (await http.post(f"{url}/api/rooms", headers=headers)).json()["code"]

    code = await new_room(ADA)
    assert await new_room(ADA, **{"x-forwarded-for": BRUNO}) == "too_many_rooms"
    assert await new_room(BRUNO) != "too_many_rooms"

    sources = (ADA, ADA, ADA, ADA, BRUNO)
    tabs = [await Client("Spy").join(url, code, local_addr=(source, 0)) for source in sources]
    for tab in tabs:
        await tab.close()
    assert [tab.farewell for tab in tabs] == [None, None, None, "too_many_connections", None]


async def test_metrics_are_for_those_who_ask_the_server_directly(server, url):
    for headers in ({}, {"x-forwarded-for": "127.0.0.1", "host": "localhost"}):
        assert (await request("GET", f"{url}/metrics", headers=headers)).status_code == 404
    assert "watchword_live_rooms" in (await request("GET", f"{server.url}/metrics")).text


def test_the_terminal_says_to_use_the_tunnels_address(server):
    assert "open the address of your tunnel" in server.output
    assert "--lan" not in server.output

import re
from urllib.parse import urljoin

from tests.support.client import request
from tests.support.nginx import nginx
from tests.support.party import Party
from tests.support.server import ServerProcess, free_port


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

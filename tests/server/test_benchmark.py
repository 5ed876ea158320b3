import asyncio
from pathlib import Path

from tests.support.client import make_room


async def test_the_benchmarks_players_can_still_finish_a_game(url, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    from benchmark.tables import PageTable

    table = PageTable(await make_room(url))
    async with asyncio.timeout(30):
        await table.gather(int(url.rpartition(":")[2]))
        while table.games < 2:
            await table.play()
    table.close()
    assert table.view["room"]["tally"]["games"] == 1

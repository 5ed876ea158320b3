import asyncio
from pathlib import Path

from tests.support.client import make_room


async def test_the_benchmarks_players_can_still_finish_a_game(url, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    from benchmark.parties import PageParty

    party = PageParty(await make_room(url))
    async with asyncio.timeout(30):
        await party.gather(int(url.rpartition(":")[2]))
        while party.games < 2:
            await party.play()
    party.close()
    assert party.view["room"]["tally"]["games"] == 1

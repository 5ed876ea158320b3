"""The loop that Windows gets, run here."""

import asyncio
import select
import sys

from tests.support.in_process import serving
from tests.support.party import Party
from watchword.server import event_loop


def test_it_serves_more_sockets_than_one_select_takes(tmp_path, database, monkeypatch):
    watched, real_select = [], select.select

    def narrow_select(_, readers, *rest):
        watched.append(len(readers))
        return real_select(readers, *rest)

    async def play():
        async with serving(tmp_path, database=database) as url, Party(url) as party:
            await party.gather("classic")
            await party.do("give_clue", word="qqq", number=1, insist=True)
            assert [member.game["phase"] for member in party] == ["guess"] * 4

    monkeypatch.setattr(event_loop, "MOST_SOCKETS", 4)
    monkeypatch.setattr("selectors.SelectSelector._select", narrow_select)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        loop = event_loop.new_event_loop()
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(play())
    assert max(watched) == 4

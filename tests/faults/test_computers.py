"""Computer players carry on, and move once, whatever dies."""

import asyncio

import psutil

from tests.support.client import Client, make_room
from tests.support.crowd import computers_moves
from tests.support.server import ServerProcess


async def computers_at_play(url):
    host = await Client("Host").join(url, await make_room(url))
    await host.do("fill_seats")
    await host.do("start")
    return host


async def moves_on(client):
    game = client.game
    if game["outcome"]:
        await client.do("start")
    await client.until(lambda: client.game["step"] not in (0, game["step"]))


async def test_they_cost_nothing_until_asked_for_and_carry_on_after_a_restart(tmp_path):
    with ServerProcess(tmp_path, "--pace", 0.2) as server:
        process = psutil.Process(server.process.pid)
        assert process.children() == []
        host = await computers_at_play(server.url)
        await moves_on(host)
        thinkers = process.children()
        server.kill()
        async with asyncio.timeout(30):
            while any(p.is_running() and p.status() != psutil.STATUS_ZOMBIE for p in thinkers):
                await asyncio.to_thread(psutil.wait_procs, thinkers, 0.1)
        await asyncio.to_thread(server.start)
        await host.join(server.url, host.welcome["room"])
        await moves_on(host)
        await host.close()


async def test_they_carry_on_when_their_process_is_killed(tmp_path):
    with ServerProcess(tmp_path, "--pace", 0.2) as server:
        host = await computers_at_play(server.url)
        await moves_on(host)
        for child in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(child.cmdline()):
                child.kill()
        for _ in range(2):  # one move may have been thought of already
            await moves_on(host)
        await host.close()


async def test_with_two_servers_they_move_once_whichever_dies(pair):
    servers, database = pair
    servers[0].kill()
    await asyncio.to_thread(servers[0].start)  # so that it is the newer, and does the thinking
    host = await computers_at_play(servers[0].url)
    code = host.welcome["room"]
    guest = await Client("Guest").join(servers[1].url, code)
    await moves_on(guest)
    assert psutil.Process(servers[1].process.pid).children() == []  # it has never had to think
    await host.do("pass_host", person=guest.you["id"])
    servers[0].kill()
    for _ in range(3):
        await moves_on(guest)
    moves = await computers_moves(servers[0].data, database, code)
    assert len(set(moves)) == len(moves) >= 4
    await asyncio.gather(host.close(), guest.close())


async def test_the_room_is_warned_of_words_that_they_do_not_know(tmp_path):
    with ServerProcess(tmp_path) as server:
        host = await Client("Host").join(server.url, await make_room(server.url, language="ja"))
        await host.do("add_computer", seat="red_operative")
        await host.until(lambda: host.room["unfamiliar"] == "language")
        await host.do("configure", settings={"language": "en"})
        await host.until(lambda: host.room["unfamiliar"] == "words")
        await host.do("remove", person=2)
        await host.until(lambda: host.room["unfamiliar"] is None)
        await host.close()

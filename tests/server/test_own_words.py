"""Reading and saving a room's own words, with their meanings."""

import asyncio
import threading

from tests.support.client import Client, request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.server.readers import THREADS, Readers

OWN = {"words": ["gato", "sol", "mar"], "per_board": 3, "meanings": ["<b>cat</b>", "", "sea"]}


async def words(party, body=None, code=None, by=None):
    path = f"{party.urls[0]}/api/rooms/{code or party.code}/words"
    return await request("PUT" if body else "GET", path, (by or party.host).token, json=body)


def shown(game):
    return {game["words"][int(card)]: meaning for card, meaning in game["meanings"].items()}


async def test_meanings_are_the_owners_and_outlast_a_restart(tmp_path):
    async with serving(tmp_path) as url, Party(url) as party:
        await party.gather("coop", start=False)
        guest = party["red_operative"]
        assert (await words(party, OWN)).json() == OWN
        assert (await words(party, OWN, by=guest)).status_code == 403
        assert "meanings" not in (await words(party, by=guest)).json()
        await party.do("start")
        assert not any("cat</b>" in text for text in guest.received)
        await party.host.do("configure", settings={"show_meanings": True})
    async with serving(tmp_path) as url:
        back = await Client(token=guest.token).join(url, party.code)
        assert shown(back.game) == {"gato": "<b>cat</b>", "mar": "sea"}
        await back.close()


async def test_words_that_are_saved_without_meanings_keep_theirs(party):
    await party.host.do("abandon")
    await words(party, OWN)
    answer = await words(party, {"words": ["pan", "mar"], "per_board": 0})
    assert answer.json()["meanings"] == ["", "sea"]
    plain = {"words": ["mar"], "per_board": 1}
    assert (await words(party, plain | {"meanings": []})).json() == plain


async def test_meanings_go_with_a_class_to_its_tables(url):
    async with Party(url) as party:
        await party.gather("classic", start=False)
        await words(party, OWN | {"show_meanings": True})
        await party.do("split", groups=2)
        tables = [table["code"] for table in party.host.you["groups"]]
        assert [(await words(party, code=code)).json() for code in tables] == [OWN, OWN]
        later = OWN | {"meanings": ["cat", "sun", "sea"]}
        await words(party, later)
        assert [(await words(party, code=code)).json() for code in tables] == [later, later]
        table = await request("GET", f"{url}/api/rooms/{tables[0]}", party.host.token)
        assert table.json()["room"]["settings"]["show_meanings"]


async def test_meanings_count_towards_what_an_address_stores(tmp_path):
    long = {"words": [f"w{n}" for n in range(2000)], "per_board": 0, "meanings": ["x" * 200] * 2000}
    async with serving(tmp_path, {"stored_mb_a_day": 1}) as url, Party(url) as party:
        await party.gather("classic", start=False)
        assert (await words(party, long)).status_code == 200
        assert await party.host.refusal("split", groups=2) == "stored_too_much"
        assert [(await words(party, long)).status_code for _ in range(2)] == [200, 429]


async def test_the_preview_has_the_chosen_column_of_meanings(url):
    path, table = f"{url}/api/word-lists?pasted=1", "Word,Meaning,German\ngato,cat,Katze"
    for query, meanings in [("", ["cat"]), ("&meaning=3", ["Katze"]), ("&meaning=0", None)]:
        answer = await request("POST", path + query, content=table)
        assert answer.json().get("meanings") == meanings


async def test_the_lists_of_one_address_keep_no_other_waiting():
    readers, let_go = Readers(), threading.Event()
    slow = [asyncio.create_task(readers.run("one", let_go.wait)) for _ in range(3 * THREADS)]
    try:
        await asyncio.sleep(0)
        assert await asyncio.wait_for(readers.run("other", lambda: "read"), 30) == "read"
    finally:
        let_go.set()
    await asyncio.gather(*slow)


async def test_themes_are_listed_on_demand_and_not_in_the_welcome(url, party):
    packs = {pack["id"]: pack for pack in (await request("GET", f"{url}/api/packs")).json()}
    assert (packs["en-music"]["drawing"], len(packs["en-music"]["samples"])) == ("guitar", 3)
    assert party.host.welcome["packs"] == [pack for pack in packs.values() if "drawing" not in pack]


async def test_meanings_in_a_game_over_days_are_the_same_on_two_servers(tmp_path, database):
    async with (
        serving(tmp_path, database=database) as here,
        serving(tmp_path, database=database) as there,
        Party(here, there) as party,
    ):
        await party.gather("coop", start=False, slow=True)
        guest = party["red_operative"]
        await words(party, OWN | {"show_meanings": True})
        await guest.until(lambda: guest.room["own_words"])
        await guest.do("start")
        assert shown(guest.game) == {"gato": "<b>cat</b>", "mar": "sea"}
        await party.host.until(lambda: party.host.game)
        await party.host.do("abandon")
        await words(party, OWN | {"meanings": ["cat", "sun", ""]})
        await party.host.do("start")
        await guest.until(lambda: guest.game and guest.game["id"] == party.host.game["id"])
        assert shown(guest.game) == {"gato": "cat", "sol": "sun"}

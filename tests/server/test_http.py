import pytest

from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from watchword import replay

OWN = [f"Žodis {number}" for number in range(30)]


@pytest.mark.parametrize(
    ("path", "base"),
    [("/", "./"), ("/rules", "./"), ("/r/x", "../"), ("/watch/x", "../"), ("/game/x", "../")],
)
async def test_each_page_is_the_client_under_a_strict_policy(url, path, base):
    answer = await request("GET", url + path)
    assert f'<base href="{base}"' in answer.text
    assert "{{" not in answer.text
    assert "default-src 'none'; script-src 'self';" in answer.headers["content-security-policy"]


async def test_files_are_compressed_and_not_sent_twice(url):
    first = await request("GET", url)
    assert first.headers["content-encoding"] == "gzip"
    again = await request("GET", url, headers={"if-none-match": first.headers["etag"]})
    assert again.status_code == 304
    assert (await request("GET", f"{url}/static/%2e%2e/app.py")).status_code == 404


@pytest.mark.parametrize(("asked", "given"), [("lt", "lt"), ("fr", "fr"), ("th", "en")])
async def test_a_new_room_has_the_pack_of_its_language(url, asked, given):
    host = await Client("Host").join(url, await make_room(url, language=asked))
    assert (host.room["settings"]["language"], host.room["settings"]["packs"]) == (given, [given])
    await host.close()


async def test_a_host_adds_a_pack_by_putting_a_file_in_a_folder(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "office.txt").write_text("\n".join(OWN), "utf-8")
    async with serving(tmp_path) as url:
        host = await Client("Host").join(url, await make_room(url))
        await host.do("configure", settings={"packs": ["office"]})
        assert host.welcome["packs"][-1]["size"] == 30
        await host.close()


async def test_a_list_is_previewed_with_what_was_dropped(url):
    upload = "Šuo;katė;ŠUO\r\n".encode("cp1257")
    answer = await request("POST", f"{url}/api/word-lists?language=lt", content=upload)
    assert answer.json() == {
        "words": ["Šuo", "katė"],
        "dropped": [{"text": "ŠUO", "why": "repeat"}],
        "code_page": "cp1257",
    }
    answer = await request("POST", f"{url}/api/word-lists", content=b"\x89PNG\r\n\x1a\n\0\0")
    assert (answer.status_code, answer.json()["code"]) == (422, "not_a_list")


async def test_own_words_are_the_hosts_to_set_and_only_members_to_read(url, party):
    host, operative = party
    words, own = f"{url}/api/rooms/{party.code}/words", {"words": OWN, "per_board": 25}
    assert (await request("PUT", words, operative.token, json=own)).status_code == 403
    assert (await request("PUT", words, host.token, json=own)).status_code == 200
    too_few = await request("PUT", words, host.token, json=own | {"words": OWN[:3]})
    assert too_few.json()["params"] == {"have": 3, "need": 25}
    assert (await request("GET", words, operative.token)).json() == own
    assert (await request("GET", words, "x" * 22)).status_code == 404
    await host.do("abandon")
    await host.do("start")
    assert set(host.game["words"]) < set(OWN)


async def test_a_finished_game_has_a_link_and_replays_in_the_library(url, party):
    link = f"{url}/api/games/{party.host.game['id']}"
    await party.do("give_clue", word="qqq", number=1, insist=True, meant=party.cards("R")[:1])
    assert (await request("GET", link)).status_code == 404
    await party.do("guess", card=party.cards("X")[0])
    await party.host.do("start")

    export = await request("GET", link)
    assert replay(export.json())[-1].outcome.reason == "assassin"
    assert len(export.json()["meant"]["0"]) == 1
    assert party.code not in export.text
    assert party.host.welcome["display"] not in export.text
    past = await request("GET", f"{url}/api/rooms/{party.code}/games", party.host.token)
    assert [game["id"] for game in past.json()] == [export.json()["id"]]


async def test_metrics_count_and_give_away_no_room(url, party):
    await party.host.refusal("guess", card=0)
    text = (await request("GET", f"{url}/metrics")).text
    assert "watchword_connections 2.0" in text
    assert 'watchword_refusals_total{code="seen_key"} 1.0' in text
    assert party.code[:5] not in text


async def test_a_glance_at_a_room_is_for_its_people_and_is_no_visit(url, party):
    await party.gather("coop")
    spymaster, operative = party
    await spymaster.close()
    await operative.until(lambda: not operative.room["people"][0]["connected"])
    glances = [
        await request("GET", f"{url}/api/rooms/{party.code}", token)
        for token in (spymaster.token, operative.token, "x" * 22)
    ]
    assert "give_clue" in glances[0].json()["you"]["can"]
    assert (glances[1].json(), glances[2].status_code) == (operative.view, 404)

from collections import Counter

import pytest

from tests.support.client import request
from watchword.words.packs import load_packs
from watchword.words.pictures import parts


async def get(url, path):
    return (await request("GET", f"{url}/api/{path}")).json()


@pytest.mark.parametrize(("game", "counts"), [("classic", (9, 8, 7)), ("pictures", (8, 7, 4))])
async def test_a_teams_key_has_one_more_agent_for_the_team_that_starts(url, game, counts):
    keys = await get(url, f"keys?game={game}&count=48")
    first, second, bystanders = counts
    for (face,) in keys["cards"]:
        other = "blue" if face["side"] == "red" else "red"
        wanted = {face["side"]: first, other: second, "bystander": bystanders, "assassin": 1}
        assert Counter(face["identities"]) == wanted
    assert {face["side"] for (face,) in keys["cards"]} == {"red", "blue"}
    assert len({tuple(face["identities"]) for (face,) in keys["cards"]}) > 40
    assert keys["covers"] == {"red": first, "blue": first, "bystander": bystanders, "assassin": 1}


async def test_duets_two_faces_overlap_as_the_rules_say(url):
    keys = await get(url, "keys?game=duet")
    ((a, b),) = keys["cards"]
    overlap = Counter(zip(a["identities"], b["identities"], strict=True))
    kinds = ("agent", "bystander", "assassin")
    assert [[overlap[x, y] for y in kinds] for x in kinds] == [[3, 5, 1], [5, 7, 1], [1, 1, 1]]
    assert (a["side"], b["side"]) == ("a", "b")
    assert keys["covers"] == {"agent": 15, "bystander": 9, "assassin": 1}


async def test_any_of_the_printed_pictures_can_share_a_board(url):
    cards = await get(url, "pictures?count=140")
    drawn = [part for card in cards for part in parts(card)]
    assert (len(cards), len(set(drawn))) == (140, len(drawn))


async def test_every_pack_can_be_had(url):
    packs = load_packs()
    assert [pack["id"] for pack in await get(url, "packs")] == list(packs)
    assert await get(url, "packs/lt") == list(packs["lt"].words)


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("keys", 400, "malformed"),
        ("keys?game=chess", 400, "malformed"),
        ("keys?game=duet&count=49", 400, "malformed"),
        ("pictures?count=141", 400, "malformed"),
        ("pictures?count=many", 400, "malformed"),
        ("packs/nowhere", 404, "no_such_pack"),
    ],
)
async def test_a_bad_request_is_refused_by_name(url, path, status, code):
    answer = await request("GET", f"{url}/api/{path}")
    assert (answer.status_code, answer.json()["code"]) == (status, code)

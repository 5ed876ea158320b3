"""The daily board, and the review of a game."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.boards import WORDS
from tests.support.client import Client, make_room, request
from tests.support.in_process import serving
from tests.support.party import Party
from tests.support.server import ServerProcess
from watchword.bots import Advisor

DAY = {"daily": "2025-03-01", "language": "en"}


async def opened(url, **body):
    player = await Client().join(url, await make_room(url, **body))
    await player.until(lambda: player.game["clue"])
    await player.close()
    return player


async def test_a_day_has_one_board_and_first_clue_on_any_server(tmp_path):
    async with serving(tmp_path / "one", pace=0) as url:
        one, again, later = [
            await opened(url, **DAY | other) for other in ({}, {}, {"daily": "2025-03-03"})
        ]
    with ServerProcess(tmp_path / "other", "--pace", "0") as server:
        other = await opened(server.url, **DAY)
    for player in (again, other):
        assert player.game["id"] != one.game["id"]
        for part in ("words", "clue", "daily"):
            assert player.game[part] == one.game[part]
    assert later.game["words"] != one.game["words"]
    assert (one.game["clue"]["number"] > 1, "guess" in one.you["can"]) == (True, True)
    assert "key" not in one.you
    assert not {"swap_word", "take_seat", "configure", "remove", "abandon"} & set(one.you["can"])


@pytest.mark.parametrize(
    "body",
    [
        {"daily": (datetime.now(UTC) + timedelta(days=2)).date().isoformat()},
        {"daily": "2025-02-30"},
        {"daily": "today"},
        DAY | {"language": "xx"},
    ],
    ids=["not yet", "no such date", "no date", "no computer"],
)
async def test_a_day_that_has_no_board_is_refused(url, body):
    assert (await request("POST", f"{url}/api/rooms", json=body)).status_code in (400, 422)


async def test_only_a_finished_game_has_a_review_and_it_is_limited(tmp_path):
    async with serving(tmp_path, {"studies_a_minute": 1}) as url, Party(url) as party:
        await party.gather("coop", start=False)
        own = {"words": WORDS, "per_board": 25}
        await request("PUT", f"{url}/api/rooms/{party.code}/words", party.host.token, json=own)
        reviews = []
        for _ in range(2):
            await party.do("start")
            path, (assassin,) = f"{url}/api/games/{party.host.game['id']}/review", party.cards("X")
            await party.do("give_clue", word="zebra", number=2)
            for card in (*party.cards("R")[:2], party.cards(".")[0]):
                await party.do("guess", card=card)
            await party.do("cover", card=party.cards("B")[0])
            await party.do("give_clue", word="venom", number=9)
            assert (await request("GET", path)).status_code == 404
            order = Advisor().rank(
                "venom",
                [
                    w
                    for w, c in zip(
                        party.host.game["words"], party.host.game["covers"], strict=True
                    )
                    if not c
                ],
            )
            await party.do("guess", card=assassin)
            reviews.append((await request("GET", path), path, order, party.host.game))
        (answer, path, order, game), (refused, *_) = reviews
        assert refused.status_code == 429
        assert (await request("GET", path)).text == answer.text  # it is kept, and so costs nothing
    review = answer.json()
    first, second = review["clues"]
    assert (review["best"], first["found"], second["found"]) == (0, 2, 0)
    assert [game["words"][card] for card, _ in second["reading"]] == order[:9]
    assert second["assassin"] is None  # it was taken
    assert review["decisive"] == second["place"]
    key = game["outcome"]["keys"]["red"]
    assert [key[card] for card in first["targets"]] == ["R"] * first["instead"]["number"]


async def test_on_the_days_second_board_the_player_gives_the_clues(tmp_path):
    async with serving(tmp_path, pace=0) as url:
        player = await Client().join(url, await make_room(url, **DAY, seat="red_spymaster"))
        assert (player.game["log"], player.game["daily"]["seat"]) == ([], "red_spymaster")
        assert await player.refusal("take_seat", seat="red_operative") == "daily_board"
        await player.do("give_clue", word="wistful", number=1)
        await player.until(lambda: any(player.game["covers"]))
        await player.close()

"""Writes the samples of today's format: a store of each kind, and what its players see."""

import asyncio
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from rig.postgres import Postgres
from rig.programs import find_postgres
from tests.support.client import Client, request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.storage import STORE_FILE, open_store
from watchword.storage.backup.files import read_backup
from watchword.storage.store import FORMAT

SAMPLES = Path(__file__).parent
CLUE = {"word": "qqq", "number": 2, "insist": True}


async def seen_by(url, code, token):
    """All that a player can get at, but for who is connected."""
    client = await Client(token=token).join(url, code)
    await client.settle()
    await client.close()

    async def get(path):
        return (await request("GET", f"{url}/api/{path}", token)).json()

    return {
        "people": [(person["name"], person["seat"]) for person in client.room["people"]],
        **{part: client.room[part] for part in ("settings", "tally")},
        "game": {part: value for part, value in client.game.items() if part != "stranded"},
        "own": {part: client.you.get(part) for part in ("key", "meant", "question", "owned_up")},
        "chat": client.chat,
        "words": await get(f"rooms/{code}/words"),
        "games": [await get(f"games/{game['id']}") for game in await get(f"rooms/{code}/games")],
    }


async def an_evening(url, mode):
    async with Party(url) as party:
        await party.gather(mode, start=False, rhymes=True, hourglass_seconds=60)
        own = {"words": ["Žąsis", "Ice cream", "1984"], "per_board": 2}
        own |= {"meanings": ["goose", "", "a year"], "show_meanings": True}
        path = f"{url}/api/rooms/{party.code}/words"
        (await request("PUT", path, party.host.token, json=own)).raise_for_status()
        await party.do("say", text="Labas 👋")
        await party.do("keep_seat", link="a personal link’s secret")
        await party.do("mute", person=2)
        await party.do("start")
        giver = await party.do("give_clue", **CLUE, meant=[1, 2])
        await party.do("guess", card=giver.you["key"].index("X"))
        await party.do("start")
        if mode == "classic":
            await party.do("ask_rival", word="zzz")
            await party.do("answer_rival", word="zzz", allowed=False)
        giver = await party.do("give_clue", **CLUE, meant=[3])
        await party.do("guess", card=giver.you["key"].index("."))
        if mode == "coop":
            await party.do("cover", card=party.cards("B")[0])
        await party.do("give_clue", **CLUE)
        await party.do("mark", card=party.host.game["covers"].index(None))
        await party.do("turn_hourglass")
        await party.do("pause")
        await party.do("own_up")
    return [
        {"code": party.code, "token": token, "sees": await seen_by(url, party.code, token)}
        for token in (member.token for member in party)
    ]


async def main(data, database):
    async with serving(data) as url:
        rooms = [await an_evening(url, mode) for mode in ("classic", "coop", "duet")]
    store = await open_store(data, database)
    with read_backup(data / STORE_FILE) as sqlite:
        await store.copy_from(sqlite, force=False)
    await store.close()
    return [player for room in rooms for player in room]


if __name__ == "__main__":
    name, programs = f"format-{FORMAT}", find_postgres()
    with tempfile.TemporaryDirectory() as folder, Postgres(programs) as postgres:
        database = postgres.new_database()
        players = asyncio.run(main(Path(folder), database))
        with (SAMPLES / f"{name}.json").open("x", encoding="utf-8") as file:
            file.write(json.dumps(players, ensure_ascii=False, separators=(",", ":")) + "\n")
        shutil.copy(Path(folder, STORE_FILE), SAMPLES / f"{name}.sqlite3")
        dump = [programs / "pg_dump", "--no-owner", "--format=custom", database]
        (SAMPLES / f"{name}.pgdump").write_bytes(subprocess.check_output(dump))

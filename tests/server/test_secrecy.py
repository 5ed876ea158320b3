"""Permute what an audience may not know, and every byte that it is sent must stay the same."""

import random
import time
from functools import partial

import pytest
from msgspec.structs import replace

from tests.support.boards import KEY, KEY_A, KEY_B, WORDS
from tests.support.client import Client
from tests.support.client import request as fetch
from tests.support.evening import Evening
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.bots.seat import moves
from watchword.protocol.show import room_view
from watchword.rooms.moment import Moment
from watchword.service.codes import hash_token
from watchword.service.node import Node
from watchword.storage import open_store
from watchword.storage.rooms import add_room
from watchword.words.pictures import compose

CODE = "BAKOT-MIRUL-DESAV"
PICTURES = [*WORDS[:3], *compose(22, random.Random(0))]  # the scripts' clues break V5 on CROW
WATCHERS = ("spectator", "table", "display")

# Who, what, and its fields. What is marked private happens in only one of the two games.
PRIVATE = "private"
CLUE = {"word": "zebra", "number": 2}


def two_teams(red, blue):
    return [
        ("red_spymaster", "check_clue", {"word": "crows"}, PRIVATE),
        ("red_spymaster", "give_clue", {"word": "crows", "number": 1}, PRIVATE),
        ("red_spymaster", "ask_rival", {"word": "crows"}, PRIVATE),
        ("blue_spymaster", "answer_rival", {"word": "crows", "allowed": False}, PRIVATE),
        ("red_spymaster", "give_clue", CLUE),
        ("red_spymaster", "note_meant", {"cards": [3, 4]}, PRIVATE),
        (red, "mark", {"card": 24}),
        (red, "guess", {"card": "CROW"}),
        ("blue_spymaster", "challenge", {}),
        ("red_spymaster", "answer_challenge", {"concede": True}),
        (blue, "cover", {"card": 24}),  # refused, and the refusal must tell nothing either
        ("blue_spymaster", "cover", {"card": "CASTLE"}),
        (red, "turn_hourglass", {}),
        ("blue_spymaster", "give_clue", CLUE),
        (blue, "guess", {"card": "DUCK"}),
        ("red_spymaster", "give_clue", CLUE),
        ("red_spymaster", "own_up", {}, PRIVATE),
        (red, "say", {"text": "hmm"}),
    ]


SCRIPTS = {
    "classic": two_teams("red_operative", "blue_operative"),
    "three": two_teams("both_operative", "both_operative"),
    "coop": [
        ("red_spymaster", "give_clue", CLUE),
        ("red_spymaster", "note_meant", {"cards": [3, 4]}, PRIVATE),
        ("red_operative", "guess", {"card": "CROW"}),
        ("table", "guess", {"card": "DUCK"}),
        ("red_spymaster", "cover", {"card": "CROW"}, PRIVATE),
        ("red_spymaster", "cover", {"card": "CASTLE"}),
    ],
    "duet": [
        ("side_a", "give_clue", CLUE),
        ("side_b", "guess", {"card": "CROW"}),
        ("side_b", "guess", {"card": "ORGAN"}),
        ("side_b", "guess", {"card": "DUCK"}),
        ("side_b", "give_clue", CLUE),
        ("side_a", "guess", {"card": "LOOP"}),
        ("side_a", "guess", {"card": "ANCHOR"}),
        ("side_a", "guess", {"card": "HONEY"}),
        ("side_a", "retire", {}),
    ],
}


def permuted(key, revealed, beside="." * 25, seed=0):
    """Shuffled among the cards that stay hidden and that look alike on the key `beside`."""
    letters, rng = list(key), random.Random(seed)
    for kind in sorted(set(beside)):
        cards = [at for at in range(25) if beside[at] == kind and WORDS[at] not in revealed]
        for at, source in zip(cards, rng.sample(cards, len(cards)), strict=True):
            letters[at] = key[source]
    return "".join(letters)


def prepared_room(mode, keys, words, mistakes):
    evening = Evening(mode, mistakes=mistakes)
    for seat in ("spectator", "table"):
        evening.join(seat)
        evening.do(evening.host, "assign_seat", person=seat, seat=seat)
    people = [
        replace(p, browsers=(hash_token(p.name * 9),), servers=()) for p in evening.room.people
    ]
    game = evening.game.from_export({"words": words, "keys": keys, "mistakes": mistakes})
    return replace(evening.room, code=CODE, people=tuple(people), game=game)


@pytest.fixture(params=[(WORDS, None), (PICTURES, 1)], ids=["words", "pictures and a mission"])
def overhear(request, tmp_path_factory, monkeypatch):
    """Plays a script, and gives all that each audience was sent."""
    board = request.param
    now = time.time() + 3600  # so that no deadline comes
    monkeypatch.setattr(Node, "moment", lambda node: Moment(now, "", node.packs, node.limits))

    async def play(mode, keys, script):
        data, room = tmp_path_factory.mktemp("data"), prepared_room(mode, keys, *board)
        store = await open_store(data)
        await add_room(store, room, now)
        await store.close()
        async with serving(data) as url, Party(url) as party:
            party.members["display"] = await Client().watch(url, room.display)
            for person in room.people:
                party.members[person.name] = await Client(token=person.name * 9).join(url, CODE)
                await party.settle()
            pages = {name: Client(token=member.token) for name, member in party.members.items()}
            for name, page in pages.items():  # each again, as the page connects
                join = (
                    partial(page.watch, url, room.display)
                    if name == "display"
                    else partial(page.join, url, CODE)
                )
                party.members[f"{name}'s page"] = await join(query="?patches=1")
            for number, (who, kind, fields, *_) in script:
                if isinstance(fields.get("card"), str):
                    fields = {"card": WORDS.index(fields["card"])}
                await party[who].ask(kind, id=f"step {number}", **fields)
                await party.settle()
                for name, page in pages.items():
                    assert (page.view, page.chat) == (party[name].view, party[name].chat)
            assert all('"patch"' in page.received[-1] for page in pages.values())
            heard = {name: party[name].received + page.received for name, page in pages.items()}
            for path in (
                f"rooms/{CODE}/games",
                f"rooms/{CODE}/words",
                *(f"games/{room.match.id}{part}" for part in ("", "/replay", "/review")),
                f"rooms/{CODE}",
            ):
                answer = await fetch("GET", f"{url}/api/{path}", party["spectator"].token)
                heard["spectator"].append(answer.text)
            assert len(party.host.game["log"]) >= 4
            return heard

    return play


@pytest.mark.parametrize("mode", ["classic", "three", "coop"])
async def test_only_spymasters_hear_anything_of_the_key(overhear, mode):
    script = list(enumerate(SCRIPTS[mode]))
    public = [step for step in script if PRIVATE not in step[1]]
    one = await overhear(mode, {"red": KEY}, script)
    other = await overhear(mode, {"red": permuted(KEY, {"CROW", "DUCK", "CASTLE"})}, public)
    for audience in one:
        assert (one[audience] == other[audience]) == ("spymaster" not in audience), audience


@pytest.mark.parametrize("side", ["a", "b"])
async def test_in_duet_only_its_own_side_hears_anything_of_a_key(overhear, side):
    keys, holder = {"a": KEY_A, "b": KEY_B}, f"side_{side}"
    judged = {"a": {"CROW", "ORGAN", "DUCK"}, "b": {"LOOP", "ANCHOR", "HONEY"}}[side]
    beside = KEY_B if side == "a" else KEY_A
    candidates = (permuted(keys[side], judged, beside, seed) for seed in range(99))
    # One that also leaves the side with another number of agents to give clues for.
    found_by_it = {"a": ("LOOP", "ANCHOR"), "b": ("CROW", "ORGAN")}[side]
    changed = next(
        key for key in candidates if all(key[WORDS.index(w)] != "A" for w in found_by_it)
    )

    script = list(enumerate(SCRIPTS["duet"]))
    private = [
        (98, (holder, "say", {"text": "ours"})),
        (97, (holder, "check_clue", {"word": "crows"})),
        (99, (holder, "note_meant", {"cards": [1]})),
    ]
    one = await overhear("duet", keys, script + private)
    other = await overhear("duet", keys | {side: changed}, script)
    assert set(WATCHERS) < set(one)
    for audience in one:
        assert (one[audience] == other[audience]) == (audience != holder), audience


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
def test_a_guess_is_explained_once_its_turn_is_over_and_a_clue_once_the_game_is(mode):
    evening = Evening()
    evening.join("watcher")
    evening.do("watcher", "configure", settings={"mode": mode})
    evening.do("watcher", "fill_seats")
    evening.start("watcher")
    while not evening.game.outcome:
        game = room_view(evening.room).game
        over = game.log if game.phase != "guess" else game.log[: evening.room.match.latest_clue()]
        guesses = [entry.kind in ("guess", "end_turn") and not entry.sudden_death for entry in over]
        assert list(game.thoughts) == [place for place, guess in enumerate(guesses) if guess]
        views = [evening.view(person) for person in evening.room.people if person.computer]
        evening.happen(next(move for view in views for move in moves(view)))
    game = room_view(evening.room).game
    assert all(game.thoughts[place].ties for place in list(game.outcome.meant)[:2])


async def test_a_person_cannot_send_a_reason(tmp_path):
    async with serving(tmp_path) as url, Party(url) as party:
        await party.gather("coop")
        thought = {"earlier": "not the third card"}
        clue = {"word": "wistful", "number": 2}  # fair on any board
        answer = await party["red_spymaster"].ask("give_clue", **clue, thought=thought)
        assert answer["type"] == "refused"
        await party.do("give_clue", **clue)
        assert [entry["kind"] for entry in party.host.game["log"]] == ["clue"]

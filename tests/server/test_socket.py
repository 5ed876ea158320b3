import asyncio
import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Client, make_room, open_socket, request
from tests.support.in_process import serving
from tests.support.party import Party
from watchword.service.codes import read_code

CLUE = {"word": "qqq", "number": 2, "insist": True}


async def test_a_code_may_be_typed_in_any_case_and_spacing(url, party):
    for typed in (party.code.lower(), party.code.replace("-", ""), party.code.replace("-", " ")):
        guest = await Client("Guest").join(url, typed)
        assert guest.welcome["room"] == party.code
        await guest.close()


async def test_a_stranger_is_turned_away_with_a_reason_and_for_good(url, party):
    for client, code, why in (
        (Client(), party.code, "name_needed"),
        (Client("Guest"), "BAKOT-MIRUL-DESAV", "no_such_room"),
        (Client("Guest"), "\x00'; --", "no_such_room"),
        (Client("Guest", token="short"), party.code, "malformed"),
    ):
        await client.join(url, code)
        assert (client.farewell, client.socket.close_code) == (why, 4000)


async def test_a_second_tab_has_the_same_seat_and_a_player_is_away_when_both_close(url, party):
    spymaster, operative = party
    tab = await Client(token=spymaster.token).join(url, party.code)
    assert tab.you == spymaster.you
    await spymaster.close()
    await tab.do("give_clue", **CLUE)
    await operative.settle()
    assert operative.room["people"][0]["connected"]
    await tab.close()
    await operative.until(lambda: not operative.room["people"][0]["connected"])


async def test_an_acknowledgement_comes_before_its_view(party):
    await party.do("give_clue", **CLUE)
    assert [json.loads(text)["type"] for text in party.host.received[-2:]] == ["ack", "view"]


async def test_two_guesses_at_once_spend_one(party):
    friend = await party.add("friend")
    await friend.do("take_seat", seat="red_operative")
    await party.do("give_clue", **CLUE)
    first, second, *_ = party.cards("R")
    answers = await asyncio.gather(
        friend.ask("guess", card=first), party["red_operative"].ask("guess", card=second)
    )
    assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "stale"]
    await party.settle()
    assert friend.game["guesses_left"] == 2


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", "malformed"),
        ("{", "malformed"),
        (b"\xff\x00", "malformed"),
        ('{"type":"launch","id":"x"}', "malformed"),
        ('{"type":"say","id":"x","text":"\\ud800"}', "malformed"),
        ('{"type":"say","id":"x","text":"hi","person":2}', "malformed"),
        ('{"type":"guess","id":"x","game":"g","step":0,"card":25}', "malformed"),
        ('{"type":"configure","id":"x","settings":{"a":' + "[" * 9 + "]" * 9 + "}}", "malformed"),
        ("[" * 4000, "malformed"),
        ('{"type":"watch","display":"x"}', "malformed"),
        ('{"type":"check_clue","id":"x","word":"' + "x" * 41 + '"}', "text_too_long"),
        ('{"type":"say","id":"x","text":"' + "x" * 5000 + '"}', "message_too_large"),
    ],
    ids=lambda value: str(value)[:40],
)
async def test_a_bad_message_is_refused_and_changes_nothing(party, message, code):
    host, before = party.host, len(party.host.received)
    await host.socket.send(message)
    await host.settle()
    assert [json.loads(text)["code"] for text in host.received[before:]] == [code]
    await host.do("give_clue", **CLUE)


async def test_a_refusal_of_a_malformed_command_names_it(party):
    assert await party.host.refusal("guess", card="first") == "malformed"


async def test_a_huge_message_closes_the_socket_unread(party):
    await party.host.socket.send("x" * 100_000)
    await party.host.until(lambda: party.host.closed)
    assert party.host.socket.close_code in (1009, 1006)  # the reset may overtake the reason


async def test_the_spymaster_gets_a_ruling_while_typing(party):
    word = party.host.game["words"][0]
    ruling = await party.host.ask("check_clue", word=word.lower())
    assert (ruling["verdict"], ruling["word"], ruling["way"]) == ("illegal", word, "never")
    assert await party["red_operative"].refusal("check_clue", word=word) == "not_now"


async def test_a_display_can_only_watch_and_learns_no_way_in(url, party):
    display = party.members["display"] = await Client().watch(url, party.host.welcome["display"])
    await party["red_operative"].do("say", text=f"Join us at {party.code}")
    await party.do("give_clue", **CLUE)
    assert display.game["clue"]["word"] == "qqq"
    assert await display.refusal("guess", card=0) == "wrong_seat"
    assert party.code not in "".join(display.received)
    assert (await Client().watch(url, party.code)).farewell == "no_such_room"
    assert (await Client("Spy").join(url, display.welcome["display"])).farewell == "no_such_room"


async def test_those_removed_and_those_who_leave_are_told(party):
    host, operative = party
    await host.do("remove", person=operative.you["id"])
    await host.do("leave")
    for client, why in ((operative, "removed"), (host, "left")):
        await client.until(lambda client=client: client.closed)
        assert client.farewell == why


async def test_deleting_the_room_ends_it_for_everyone(url, party):
    host, operative = party
    assert await operative.refusal("delete_room") == "host_only"
    await host.do("delete_room")
    await operative.until(lambda: operative.closed)
    assert operative.farewell == "room_deleted"
    assert (await operative.join(url, party.code)).farewell == "no_such_room"


async def test_another_sites_page_is_refused(tmp_path):
    async with serving(tmp_path, public_url="https://games.example/watchword/") as url:
        code = await make_room(url)
        for origin in (url, "https://games.example"):
            client = await Client("Spy").join(url, code, origin=origin)
            assert client.view
            await client.close()
        for origin in ("https://evil.example", "null", f"{url}.evil.example"):
            with pytest.raises(InvalidStatus, match="403"):
                await open_socket(url, origin=origin)
            answer = await request("POST", f"{url}/api/rooms", headers={"origin": origin})
            assert (answer.status_code, answer.json()["code"]) == (403, "wrong_origin")


async def test_a_timer_survives_a_restart_and_fires_once(tmp_path):
    strict = {"strict_time": True, "clue_seconds": 5, "first_clue_extra_seconds": 0}
    async with serving(tmp_path) as url, Party(url) as party:
        await party.gather("three", **strict)
    async with serving(tmp_path) as url, party:
        await party.host.join(url, party.code)
        await party.host.until(lambda: party.host.game["log"])
        assert [entry["kind"] for entry in party.host.game["log"]] == ["time_out"]


async def test_a_room_leaves_memory_with_its_last_socket(url, party):
    async def live_rooms():
        lines = (await request("GET", f"{url}/metrics")).text.splitlines()
        return next(line.split()[1] for line in lines if line.startswith("watchword_live_rooms"))

    assert await live_rooms() == "1.0"
    await party.__aexit__()
    async with asyncio.timeout(30):
        while await live_rooms() != "0.0":
            pass


async def test_a_code_is_found_however_a_keyboard_writes_its_letters(url, party):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in party.code)
    assert (await party.host.join(url, wide)).welcome["room"] == party.code
    assert read_code("bakot mırul İdiab") == "BAKOT-MIRUL-IDIAB"

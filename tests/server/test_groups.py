from tests.support.client import Client, request


async def test_a_class_is_split_into_rooms_with_the_same_words_and_settings(url, party):
    await party.gather("classic", start=False, chat=False, name="5B")
    for number in range(21):
        await party.add(f"pupil {number}")
    teacher, own = party.host, {"words": ["Atom", "Cell"], "per_board": 2}
    await request("PUT", f"{url}/api/rooms/{party.code}/words", teacher.token, json=own)
    assert await party["pupil 0"].refusal("split", groups=4) == "host_only"
    assert await teacher.refusal("split", groups=25) == "too_few_people"
    command = teacher.command("split", groups=4)
    assert [(await teacher.send(command))["type"] for _ in range(2)] == ["ack", "ack"]
    await party.settle()
    assert [len(group["people"]) for group in teacher.you["groups"]] == [6] * 4
    codes = [group["code"] for group in teacher.you["groups"]]
    assert (await party.add("latecomer")).you["group"] in codes
    display = await Client().watch(url, teacher.welcome["display"])
    assert not any(code in text for code in codes for text in display.received)
    await display.close()

    pupil = party["pupil 3"]
    await pupil.join(url, pupil.you["group"])
    assert (pupil.you["main_room"], pupil.room["missing"]) == (party.code, [])
    assert pupil.room["host"] == teacher.you["id"]
    assert pupil.room["settings"] | {"name": "5B"} == teacher.room["settings"]
    await pupil.do("start")
    assert {"Atom", "Cell"} < set(pupil.game["words"])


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

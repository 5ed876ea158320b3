from tests.support.client import Client
from watchword.service.audience import CROWD

PATCHES = {"query": "?patches=1"}


async def test_a_party_of_150_fits_with_its_screen_and_a_page_is_sent_only_what_changed(url, party):
    await party.do("give_clue", word="qqq", number=2, insist=True)
    for number in range(147):
        await (await Client(f"Guest {number}").join(url, party.code)).close()
    page, screen = await party.add("Page", **PATCHES), await party.add("Screen")
    assert len(screen.room["people"]) == 151

    await page.settle()
    page.received.clear()
    for number in range(62):
        await party["red_operative"].ask("mark", card=number % 25)
        await party["red_operative"].ask("say", text=f"What about number {number}?")
    await party.settle()
    assert max(map(len, page.received)) < 500 < len(screen.received[-1])
    assert (page.room, page.chat) == (screen.room, screen.chat)
    assert not any('"patch"' in text for text in screen.received)


async def test_a_crowd_is_shown_changes_together_and_their_sender_at_once(url, party, monkeypatch):
    monkeypatch.setattr("watchword.service.audience.GATHER_SECONDS", 10**9)
    for number in range(CROWD):
        display = await Client().watch(url, party.host.welcome["display"])
        party.members[f"display {number}"] = display
    talker = party["red_operative"]
    await party.settle()
    display.received.clear()
    for name in ("One", "Two", "Three"):
        await talker.ask("rename", name=name)
        await talker.until(lambda name=name: talker.room["people"][1]["name"] == name)
    assert display.received == []
    await display.settle()
    assert (len(display.received), display.room) == (1, talker.room)

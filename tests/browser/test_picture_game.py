"""A game of pictures, and a mission."""

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import SMALL_PHONE, start
from tests.browser.test_delivery import DOWNLOADS


def test_twenty_pictures_are_enlarged_guessed_and_replayed(crowd):
    spymaster, operative = players = crowd.playing("coop", size=SMALL_PHONE)
    fetched = dict(operative.page.evaluate(DOWNLOADS))
    assert not [url for url in fetched if "picture" in url or "Scene" in url]
    spymaster.choose_from_menu("Abandon this game")
    spymaster.page.get_by_label("Cards", exact=True).first.select_option("pictures")
    expect(operative.page.get_by_label("Cards", exact=True).first).to_have_value("pictures")
    start(players)
    agents = [card for card, face in enumerate(spymaster.faces(20)) if face.endswith("red agent")]
    assert len(agents) == 8
    assert_fits(spymaster, SMALL_PHONE)
    operative.press("Look closer")
    for card in agents[:2]:
        spymaster.cards.nth(card).click()
    spymaster.give_clue(8)

    expect(operative.button("Look closer")).to_have_attribute("aria-pressed", "false")
    operative.press("Look closer")
    operative.cards.nth(3).click()
    expect(operative.dialog.locator(".enlarged svg").first).to_be_visible()
    assert " and " in operative.dialog.get_by_role("heading").text_content()
    operative.close()
    operative.press("Look closer")
    expect(operative.button("Pick a card")).to_be_visible()
    audit(operative)
    for found, card in enumerate(agents, start=1):
        operative.cards.nth(card).click()
        operative.dock.get_by_role("button", name="Reveal").click()
        expect(operative.log.locator(".thumbnail")).to_have_count(found)
    expect(operative.headline).to_have_text("You won!")
    expect(operative.log.locator(".log-meant .thumbnail")).to_have_count(2)
    operative.press("Replay")
    expect(operative.dialog.locator(".card-front .picture")).to_have_count(20)


def test_a_mission_is_won_and_opens_the_next_and_a_mistake_can_cost_two(crowd):
    a, b = crowd.seated("duet", size=SMALL_PHONE)
    a.open("Missions")
    second = a.page.get_by_role("button", name="Dead Drop")
    expect(second).to_be_disabled()
    audit(a)
    b.open("Missions")
    a.page.get_by_role("button", name="First Contact").press("Enter")
    expect(b.page.get_by_role("dialog")).to_have_count(0)
    for_b = a.words("agent")
    for_a = [word for word in b.words("agent") if word not in for_b]
    a.give_clue(9)
    b.guess(*for_b)
    b.give_clue(6)
    a.guess(*for_a)
    expect(a.headline).to_have_text("You won!")
    a.press("Missions")
    expect(second).to_be_enabled()
    expect(a.dialog).to_contain_text("Won: 1 of 20")
    a.close()

    a.press("Change teams or mode")
    a.unfold("Difficulty")
    a.page.get_by_label("Turns (more is easier)").select_option("3")
    a.page.get_by_label("Mistakes allowed").select_option("0")
    expect(b.page.get_by_text("3 turns · 0 mistakes").first).to_be_visible()
    start([a, b])
    expect(b.dock).to_contain_text("the next one costs two turns")
    assert_fits(b, SMALL_PHONE, SMALL_PHONE[::-1])
    a.give_clue(1)
    b.guess(a.words("bystander")[0])
    expect(a.dock).to_contain_text("the next one loses the game")
    b.give_clue(1)
    a.guess(b.words("bystander")[-1])
    expect(b.dock).to_contain_text("A mistake cost two turns, and only one was left")

"""A game of pictures, and a mission."""

import re
from importlib.resources import files
from random import Random

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import SMALL_PHONE, start
from tests.browser.test_delivery import DOWNLOADS
from watchword.words.pictures import compose, parts

# Paints each card from the front to the back. For each drawing: its name, whether the middle of
# its face is hidden, and the share of it that is.
HIDDEN = """async (faces) => {
  const N = 64, found = [];
  const paint = new OffscreenCanvas(N, N).getContext("2d", { willReadFrequently: true });
  for (const scene of document.querySelectorAll(".picture > svg")) {
    const box = scene.viewBox.baseVal, k = N / Math.max(box.width, box.height);
    const covered = new Set();
    for (const image of [...scene.querySelectorAll("image")].reverse()) {
      const art = Object.assign(new Image(), { src: image.href.baseVal });
      await art.decode();
      const { x, y, width, height } = image.parentNode;
      const [left, top] = [(x.baseVal.value - box.x) * k, (y.baseVal.value - box.y) * k];
      const side = width.baseVal.value * k, rim = top + height.baseVal.value * k;
      paint.clearRect(0, 0, N, N);
      paint.drawImage(art, left, top, side, side);
      const { data } = paint.getImageData(0, 0, N, N);
      const ink = [...Array(N * N).keys()].filter((dot) => data[4 * dot + 3] > 127);
      const hidden = (dot) => covered.has(dot) || dot / N > rim + 1;
      const name = /([\\w-]+)\\.svg/.exec(art.src)[1];
      const [across, down] = faces[name]?.split(",").map((it) => ((+it + 2) * side) / 36) ?? [];
      const face = Math.floor(top + down) * N + Math.floor(left + across);
      found.push([name, hidden(face), ink.filter(hidden).length / ink.length]);
      for (const dot of ink) if (!hidden(dot)) covered.add(dot);
    }
  }
  return found;
}"""


def test_twenty_pictures_are_enlarged_guessed_and_replayed(crowd):
    spymaster, operative = players = crowd.playing("coop", size=SMALL_PHONE)
    fetched = dict(operative.page.evaluate(DOWNLOADS))
    assert not [url for url in fetched if "picture" in url or "/parts/" in url]
    spymaster.choose_from_menu("Abandon this game")
    spymaster.page.get_by_label("Cards", exact=True).select_option("pictures")
    expect(operative.page.locator(".terms")).to_contain_text("Pictures")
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
        expect(operative.log.locator(".log-guess .thumbnail")).to_have_count(found)
    expect(operative.headline).to_have_text("You won!")
    expect(operative.log.locator(".log-meant .thumbnail")).to_have_count(2)
    operative.press("Replay")
    expect(operative.dialog.locator(".card-front .picture")).to_have_count(20)


def win_duet(a, b):
    for_b = a.words("agent")
    for_a = [word for word in b.words("agent") if word not in for_b]
    a.give_clue(9)
    b.guess(*for_b)
    b.give_clue(6)
    a.guess(*for_a)
    expect(a.headline).to_have_text("You won!")


def test_a_mission_is_won_and_opens_the_next_and_a_mistake_can_cost_two(crowd):
    a, b = crowd.seated("duet", size=SMALL_PHONE)
    a.open("Missions")
    second = a.page.get_by_role("button", name="Dead Drop")
    expect(second).to_be_disabled()
    audit(a)
    b.open("Missions")
    a.page.get_by_role("button", name="First Contact").press("Enter")
    expect(b.page.get_by_role("dialog")).to_have_count(0)
    win_duet(a, b)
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
    b.open("Past games")
    expect(b.dialog).to_contain_text("First Contact")


def test_the_solo_campaign_is_found_again_after_a_friend_and_another_mode(crowd):
    a = crowd.visitor()
    a.press("Missions")
    a.page.get_by_role("button", name="First Contact").click()
    expect(a.board).to_be_visible()
    a.choose_from_menu("Abandon this game")
    b = crowd.guest(a, "Bruno")
    a.seat("Side B").get_by_role("button", name="Computer").first.click()
    a.dialog.get_by_role("button", name="Remove from the room").click()
    b.has_seat("Side B")
    win_duet(*start([a, b]))
    a.press("Change teams or mode")
    a.page.get_by_role("radio", name="Co-op").click()
    expect(b.page.get_by_role("heading", name="Co-op")).to_be_visible()

    a.page.goto(crowd.url)
    a.press("Missions")
    expect(a.dialog).to_contain_text("Won: 1 of 20")
    a.page.get_by_role("button", name="Dead Drop").click()
    expect(b.page.get_by_role("heading", name="Duet")).to_be_visible()


def test_no_picture_hides_a_face_or_much_of_a_shape(crowd):
    cards = ["picture:behind/tokyo-tower/turkey", "picture:in/bathtub/purse"]
    cards += compose(138, Random(1))
    printer = crowd.visitor(f"{crowd.url}print")
    printer.page.route("**/api/pictures*", lambda route: route.fulfill(json=cards))
    printer.page.get_by_label("Cards", exact=True).select_option("pictures")
    printer.page.get_by_label("How many cards").fill("140")
    printer.page.keyboard.press("Tab")
    expect(printer.page.locator(".picture > svg")).to_have_count(140)

    listed = (files("watchword.words.pictures") / "drawings.txt").read_text("utf-8")
    faces = dict(re.findall(r"^(\S+) .*face=(\S+)", listed, re.M))
    frames = [parts(card)[0] for card in cards if card.startswith("picture:within")]
    hidden = printer.page.evaluate(HIDDEN, faces)
    assert [name for name, face, _ in hidden if face] == []
    assert {name for name, _, share in hidden if share > 0.45} <= {*frames, "hole"}
    assert max(share for name, _, share in hidden if name == "bathtub") < 0.3

"""The key card and the printed game, which need no room."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import audit
from tests.browser.player import LAPTOP, SMALL_PHONE, Player
from tests.browser.test_delivery import DOWNLOADS

WORDS = [f"Word {number}" for number in range(24)] + ["Donaudampfschifffahrtskapitän"]

OVERFLOWING = """() => [...document.querySelectorAll(".paper-sheet li")].filter(
  (cut) => cut.scrollWidth > cut.clientWidth + 1 || cut.scrollHeight > cut.clientHeight + 1
).map((cut) => cut.textContent)"""

RECORD_PRINTING = """() => {
  const words = () => [...document.querySelectorAll(".paper-word b")].map((it) => it.textContent);
  window.print = () => console.info(words().sort());
}"""


def squares(player, count=25):
    found = player.page.get_by_role("button", name=re.compile("^Row"))
    expect(found).to_have_count(count)
    return found


def key_of(player, count=25):
    labels = squares(player, count).evaluate_all("all => all.map((each) => each.ariaLabel)")
    return [label.split(": ")[1] for label in labels]


def shared_link(player):
    player.press("Share")
    squares(player, 0)  # whoever scans the code sees no key behind it
    link = player.page.get_by_role("textbox", name="Link to the key").input_value()
    player.close()
    return link


def pages_printed(player, paper):
    return len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(format=paper)))


def test_both_spymasters_hold_one_key_and_a_reload_loses_nothing(crowd):
    first = crowd.visitor(f"{crowd.url}key", size=SMALL_PHONE)
    first.press("Pictures")
    key = key_of(first, 20)
    starter, _ = Counter(key).most_common(1)[0]
    expect(first.page.get_by_text(f"{starter.split()[0]} starts")).to_be_visible()

    link = shared_link(first)
    assert link.startswith(f"{crowd.url}key#")
    second = crowd.visitor(link)
    assert key_of(second, 20) == key
    squares(second, 20).nth(3).click()
    second.press("Turn the hourglass")
    for come_back in (second.page.reload, lambda: second.page.goto(link)):
        come_back()
        expect(squares(second, 20).nth(3)).to_have_attribute("aria-pressed", "true")
        expect(second.page.get_by_role("timer")).to_be_visible()
    audit(second)

    first.press("Rotate")
    expect(first.page.get_by_role("button", name="Row 5, column 4")).to_be_visible()
    assert key_of(first, 20)[:4] == key[15::-5]

    second.press("Classic")
    second.press("Cancel")
    assert key_of(second, 20) == key
    second.page.goto(link[:-5])
    expect(second.toast).to_contain_text("no whole key")
    assert key_of(second, 20) == key


def test_duets_other_side_gets_its_own_key_as_seen_from_opposite(crowd):
    a = crowd.visitor(f"{crowd.url}key")
    with a.page.expect_response("**/api/keys*") as answer:
        a.press("Duet")
    ours, theirs = (face["identities"] for face in answer.value.json()["cards"][0])
    b = crowd.visitor(shared_link(a))
    assert (key_of(a), key_of(b)) == (ours, theirs[::-1])
    expect(b.page.get_by_role("heading", name="Side B")).to_be_visible()
    expect(b.button("Share")).to_have_count(0)


def test_a_key_is_replaced_only_when_asked_and_never_by_an_older_tab(crowd):
    a = crowd.visitor(f"{crowd.url}key")
    a.press("Duet")
    key = key_of(a)
    a.page.goto(shared_link(a))
    a.press("Cancel")
    assert key_of(a) == key

    older = Player(a.page.context.new_page())
    # As a frozen tab does, it misses the news.
    older.page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    older.page.goto(f"{crowd.url}key")
    assert key_of(older) == key
    a.press("Pictures")
    a.press("New key")
    newer = key_of(a, 20)
    older.page.wait_for_function("() => localStorage['watchword.keyCard'].includes('blue')")
    squares(older).first.click()
    assert key_of(older, 20) == newer
    a.page.reload()
    assert key_of(a, 20) == newer
    expect(a.page.get_by_role("button", pressed=True)).to_have_count(0)


def test_the_hourglass_runs_out(crowd):
    holder = crowd.visitor(f"{crowd.url}key")
    holder.page.clock.install()
    holder.press("Classic")
    holder.press("Turn the hourglass")
    expect(holder.page.get_by_role("timer")).to_be_visible()
    holder.page.clock.fast_forward(91_000)
    expect(holder.page.get_by_text("Time is up.")).to_be_visible()


@pytest.mark.parametrize(
    ("cards", "game", "sheets"), [("pack:lt", "classic", 5), ("pictures", "duet", 5)]
)
def test_each_sheet_is_one_page_of_a4_or_letter(crowd, cards, game, sheets):
    printer = crowd.visitor(f"{crowd.url}print", size=LAPTOP)
    printer.page.get_by_label("Cards", exact=True).select_option(cards)
    printer.page.get_by_label("Keys for").select_option(game)
    expect(printer.page.locator(".paper-sheet")).to_have_count(sheets)
    expect(printer.button("Print")).to_be_enabled()
    assert [pages_printed(printer, paper) for paper in ("A4", "Letter")] == [sheets, sheets]


def test_a_pasted_list_is_printed_whole_and_each_word_fits(crowd):
    printer = crowd.visitor(f"{crowd.url}print", size=SMALL_PHONE)
    printer.page.get_by_label("Cards", exact=True).select_option("own")
    printer.page.get_by_label("Paste a list").fill("\n".join(WORDS))
    printer.press("Preview the list")
    expect(printer.page.locator(".paper-word b")).to_have_count(len(WORDS))
    expect(printer.page.locator(".paper-word b", has_text="WORD 23")).to_be_visible()
    audit(printer)
    printer.page.emulate_media(media="print")
    assert printer.page.evaluate(OVERFLOWING) == []


def test_print_takes_the_paste_box_as_it_stands_and_in_its_language(crowd):
    printer = crowd.visitor(f"{crowd.url}print")
    printer.page.evaluate(RECORD_PRINTING)
    printer.page.get_by_label("Cards", exact=True).select_option("own")

    def printed(text):
        printer.page.get_by_label("Paste a list").fill(text)
        with printer.page.expect_console_message(lambda it: it.type == "info") as message:
            printer.press("Print")
        return message.value.args[0].json_value()

    assert printed("pig\nmultiplication") == ["MULTIPLI-\nCATION", "PIG"]
    assert printed("kedi\nılık") == ["ILIK", "KEDİ"]
    printer.page.get_by_label("Language of the words").select_option("de")
    assert printed("Eichhörnchenbau") == ["EICHHÖRN-\nCHENBAU"]
    printer.page.get_by_label("Language of the words").select_option("cs")  # it has no patterns
    assert printed("nejnebezpečnější") == ["NEJNEBEZPEČNĚJŠÍ"]


def test_a_rooms_list_is_printed_for_its_members_only(crowd):
    host = crowd.host()
    code = host.page.url.rsplit("/", 1)[1]
    host.bring_words(WORDS)
    host.page.goto(f"{crowd.url}print#room={code}")
    expect(host.page.locator(".paper-word")).to_have_count(len(WORDS))

    stranger = crowd.visitor(f"{crowd.url}print#room={code}")
    expect(stranger.page.locator(".warning[role=alert]")).to_be_visible()
    expect(stranger.page.locator(".paper-word")).to_have_count(0)


def test_pictures_are_fetched_only_when_shown_and_named_in_the_pages_language(crowd):
    printer = crowd.visitor(f"{crowd.url}print", locale="de-DE")
    expect(printer.page.locator(".paper-word").first).to_be_visible()
    fetched = dict(printer.page.evaluate(DOWNLOADS))
    assert [url for url in fetched if "/pictures/" in url or "Scene" in url] == []

    card = "picture:on/turtle/crown"
    printer.page.route("**/api/pictures*", lambda route: route.fulfill(json=[card]))
    printer.page.route("**/crown.svg", lambda route: route.abort())  # and so it asks again
    with printer.page.expect_response(re.compile("/static/pictures/crown.svg")) as drawing:
        printer.page.get_by_label("Karten", exact=True).select_option("pictures")
    assert drawing.value.ok
    expect(printer.page.get_by_role("img", name="Schildkröte und Krone")).to_be_visible()

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rig.programs import NODE
from tests.browser.inspection import assert_fits
from tests.browser.player import PHONE, SMALL_PHONE, start
from watchword.words.packs import load_packs

WEB = Path(__file__).parents[2] / "web"
TRANSLATIONS = sorted(
    folder.name
    for folder in (WEB / "src/text").iterdir()
    if folder.is_dir() and folder.name != "en"
)


def switch(player, language):
    """By position, since the labels change."""
    player.page.get_by_role("navigation").get_by_role("button").last.click()
    player.dialog.locator(".menu .quiet").last.click()
    player.dialog.get_by_role("combobox").first.select_option(language)
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    player.page.keyboard.press("Escape")


def guesses_text(language, form, count):
    catalogue = json.loads((WEB / f"src/text/{language}/game.json").read_text("utf-8"))
    return catalogue["guesses.owed"][form].format(count=count)


def test_the_page_follows_the_browser_whatever_the_language_of_the_words(crowd):
    host = crowd.host()
    host.page.get_by_role("radio", name="Co-op").click()
    host.sit("Red spymaster")
    guest = crowd.visitor(host.page.url, locale="lt-LT")
    guest.page.get_by_label("Jūsų vardas").fill("Dovydas")
    guest.press("Prisijungti")
    guest.press("Būti žvalgu")
    guest.press("Pradėti žaidimą")
    assert guest.page.locator(".card-word").first.get_attribute("lang") == "en"

    host.give_clue(2)
    expect(guest.page.get_by_text(guesses_text("lt", "few", 2))).to_be_visible()
    word = host.words("red agent")[0]
    guest.page.get_by_role("button", name=word, exact=True).click()
    guest.press(f"Atversti: {word}")
    expect(guest.page.get_by_text(guesses_text("lt", "one", 1))).to_be_visible()

    switch(guest, "fr")
    guest.page.reload()
    expect(guest.page.get_by_text(guesses_text("fr", "one", 1))).to_be_visible()
    guest.page.goto(f"{crowd.url}r/NO-SUCH-ROOM")
    expect(guest.page.get_by_text("Ce salon n’existe pas.")).to_be_visible()


@pytest.mark.parametrize(("locale", "code"), [("nb-NO", "no"), ("he-IL", "he")])
def test_a_language_with_no_page_gets_the_english_one_with_its_own_words(crowd, locale, code):
    host = crowd.visitor(locale=locale)
    expect(host.page.locator(".example .card-word").first).to_have_attribute("lang", code)
    host.page.goto(f"{crowd.url}print")
    expect(host.page.locator(".paper-word").first).to_have_attribute("lang", code)
    spymaster, _ = crowd.playing("coop", locale=locale)
    assert set(spymaster.words()) <= set(load_packs()[code].words)


def test_every_language_fits_a_small_phone(crowd):
    a, b = crowd.seated("duet", size=SMALL_PHONE)
    a.unfold("Difficulty")
    a.page.get_by_label("Turns (more is easier)").select_option("11")
    a.page.get_by_label("Mistakes allowed").select_option("10")  # the widest counts
    start([a, b])

    def assert_each_fits(player):
        expect(player.board).to_be_visible()
        player.open("Language, look and sound")
        for language in [*TRANSLATIONS, "en"]:
            player.dialog.get_by_role("combobox").first.select_option(language)
            html = player.page.locator("html")
            expect(html).to_have_attribute("lang", language)
            expect(html).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
            assert_fits(player, SMALL_PHONE, SMALL_PHONE[::-1])
        player.close()

    assert_each_fits(a)
    a.give_clue(2)
    b.press("Turn the hourglass")
    assert_each_fits(b)


def test_the_catalogue_check_names_each_kind_of_fault(tmp_path):
    node = shutil.which("node") or pytest.skip(NODE.advice)
    english = {"a": "A", "b": "Hello {name}", "c": {"one": "{count} cat", "other": "{count} cats"}}
    faulty = {"b": "Labas", "c": {"one": "{count} katė", "other": "{count} kačių"}, "d": "D"}
    for language, catalogue in (("en", english), ("lt", faulty)):
        (tmp_path / language).mkdir()
        (tmp_path / language / "page.json").write_text(json.dumps(catalogue))

    command = [node, WEB / "scripts/check-catalogues.js", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        'lt/page.json: "a" is missing',
        'lt/page.json: "b" should have these blanks: {name}',
        'lt/page.json: "c" (few) is missing',
        'lt/page.json: "d" is not in English',
    ]


def test_enter_sends_a_clue_unless_it_confirms_a_composition(crowd):
    spymaster, operative = crowd.playing("coop")
    spymaster.clue_field.focus()
    keyboard = spymaster.page.context.new_cdp_session(spymaster.page)

    def enter_while_composing(text, code):
        end = len(text)
        composed = {"text": text, "selectionStart": end, "selectionEnd": end}
        keyboard.send("Input.imeSetComposition", composed)
        expect(spymaster.clue_field).to_have_attribute("data-fair", "true")
        key = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": code}
        keyboard.send("Input.dispatchKeyEvent", key)

    enter_while_composing("wist", 229)  # an input method's
    enter_while_composing("wistful", 13)  # Android's, for plain English
    expect(operative.log).to_contain_text("the clue wistful,")


def test_an_empty_field_runs_the_pages_way_and_a_filled_one_its_texts(crowd):
    spymaster, _ = crowd.playing("coop")
    switch(spymaster, "ar")
    field = spymaster.page.locator(".clue-form input")
    expect(field).to_have_css("direction", "rtl")
    field.fill("wistful")
    expect(field).to_have_css("direction", "ltr")


LETTER_HEIGHTS = """() => [...document.querySelectorAll(".card-word")].map((word) => {
  const style = getComputedStyle(word);
  return parseFloat(style.fontSize) * parseFloat(style.getPropertyValue("--fit"));
})"""


def test_long_words_break_and_enlarged_text_stays_on_its_card(crowd):
    spymaster, operative = players = crowd.seated("coop")
    spymaster.bring_words(["Multiplication", "Verantwortungsbewusst", "Chocolate", "Straße"])
    start(players)
    expect(operative.board).to_contain_text(re.compile("MULTIPLI-\\sCATION"))
    spymaster.give_clue(1, "absentmindedness")
    expect(operative.headline).to_have_text("Your turn: guess")
    operative.press("Turn the hourglass")
    assert_fits(operative, PHONE)
    assert min(operative.page.evaluate(LETTER_HEIGHTS)) > 11
    expect(operative.board).to_contain_text("STRAẞE")
    enlarge = "(texts) => texts.forEach((text) => (text.style.fontSize = '26px'))"
    operative.page.locator(".card-word, .status .clue").evaluate_all(enlarge)
    assert_fits(operative, PHONE)

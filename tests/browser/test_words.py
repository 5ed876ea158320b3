import re

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import LAPTOP, PHONE, SMALL_PHONE, TELEVISION, start

AWKWARD = [
    *("GELEŽINKELIS", "SCHMETTERLING", "Ice cream", "X-ray", "1984", "Null", "Straße"),
    *("ספרייה", "مستشفى", "בית ספר", "Достопримечательность", "東京タワー", "R&D"),
    *("W" * 30, "The Hound of the Baskervilles"),
    *("apple", "brook", "cloud", "drum", "eagle", "fern", "gate", "harp", "iris", "jade"),
]
SIZES = (
    PHONE,
    SMALL_PHONE,
    (844, 390),
    (640, 360),
    (683, 384),
    (768, 1024),
    (1024, 768),
    LAPTOP,
    TELEVISION,
)


def upload(player, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    player.page.get_by_label("Upload text").set_input_files(file)


def test_a_messy_list_is_previewed_and_its_words_fit_every_screen(crowd):
    host, guest = players = crowd.seated("coop")
    host.unfold("Words")
    host.press("Your own words")
    upload(host, "photo.png", b"\x89PNG\r\n\x1a\n" + bytes(100))
    expect(host.dialog).to_contain_text("That is not a word list")
    upload(host, "huge.txt", b"word\n" * 300_000)
    expect(host.dialog).to_contain_text("over 1 MB")

    host.page.get_by_label("Paste a list").fill("one, two, three")
    host.press("Preview the list")
    expect(host.dialog).to_contain_text("A board needs 25 words")
    host.page.get_by_label("Add the next list").check()
    host.page.get_by_label("Paste a list").fill("Three, four")
    host.press("Preview the list")
    expect(host.dialog.get_by_text("4 words")).to_be_visible()
    host.page.get_by_label("Add the next list").uncheck()

    rows = [*AWKWARD, "APPLE", "unwanted", "x" * 31]
    lines = [f"{place}.  {row}\u200b \r\n" for place, row in enumerate(rows, 1)]
    upload(host, "ours.txt", ("Words:\r\n\r\n" + "".join(lines)).encode("utf-16"))
    expect(host.dialog.get_by_role("list", name="Left out").get_by_role("listitem")).to_have_text(
        ["Words: a heading", "APPLE a repeat", f"{'x' * 31} over 30 characters"]
    )
    expect(host.button("Save the list")).to_be_in_viewport(ratio=1)
    host.press("Remove unwanted")
    audit(host)
    host.press("Save the list")
    expect(guest.page.get_by_text("25 own words on each board")).to_be_visible()

    start(players)
    assert sorted(guest.words()) == sorted(AWKWARD)
    expect(guest.board).to_contain_text(re.compile(r"SCHMETTER-\sLING|SCHMET-\sTERLING"))
    drawn = guest.board.locator(".card-word").all_text_contents()
    letters = [re.sub(r"[-\s]", "", word).casefold() for word in (*drawn, *AWKWARD)]
    assert sorted(letters[:25]) == sorted(letters[25:])  # wherever each is broken
    host.clue_field.fill("two words")
    expect(host.dock).to_contain_text("overrule the referee")
    assert_fits(host, *SIZES)

    host.give_clue(9, "incomprehensibility")
    guest.guess(host.words("red agent")[0])
    guest.card(max(host.words("bystander"), key=len)).click()
    guest.press("Turn the hourglass")
    expect(guest.page.get_by_role("timer")).to_be_visible()
    assert_fits(guest, *SIZES)
    guest.guess(*host.words("assassin"))
    expect(guest.headline).to_have_text("You lost")
    assert_fits(guest, *SIZES)


def editing(crowd):
    host = crowd.host(size=SMALL_PHONE)
    host.unfold("Words")
    host.press("Your own words")
    return host


def paste(host, text):
    host.page.get_by_label("Paste a list").fill(text)


def chips(host):
    return host.dialog.locator(".word-chips").get_by_role("button")


def test_the_host_chooses_columns_and_taps_a_stray_entry_away(crowd):
    host = editing(crowd)
    upload(host, "unit.csv", b"Spanish,English,Unit\ngato,cat,1\nWeek 3,,\nsol,sun,3\nmar,sea,3")
    expect(chips(host)).to_have_text(["gato", "Week 3", "sol", "mar"])
    host.press("Remove Week 3")
    host.dialog.get_by_role("checkbox", name="English").check()
    expect(chips(host)).to_have_text(["gato", "cat", "sol", "sun", "mar", "sea"])
    audit(host)
    host.dialog.get_by_role("checkbox", name="Spanish").uncheck()
    expect(chips(host)).to_have_text(["cat", "sun", "sea"])
    host.press("Remove sun")
    host.press("Put back sun")

    host.page.get_by_label("Add the next list").check()
    paste(host, "Cat.\nowl")
    host.press("Preview the list")
    expect(chips(host)).to_have_text(["cat", "sun", "sea", "owl"])


def test_the_editor_loses_no_work(crowd):
    host = editing(crowd)
    paste(host, "ant, bee, cow, doe, elk")
    host.page.mouse.click(2, 2)
    for _ in range(2):
        host.page.keyboard.press("Escape")
        host.press("Cancel")
    host.press("Save the list")
    expect(host.page.get_by_text("5 own words on each board")).to_be_visible()

    host.press("Your own words (5)")
    paste(host, "export default `ant`;")
    host.press("Save the list")
    expect(host.dialog).to_contain_text("source code")
    paste(host, "\n".join(f"w{n}" for n in range(30)))
    host.press("Save the list")
    expect(host.dialog).to_contain_text("Not saved yet")
    host.press("Save the list")
    expect(host.page.get_by_text("25 own words on each board")).to_be_visible()

    host.press("Your own words (30)")
    host.press("Clear the list")
    host.close()
    host.press("Discard the changes")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    expect(host.button("Your own words (30)")).to_be_visible()


def test_a_draft_outlasts_a_reload_and_someone_elses_start(crowd):
    host, guest = crowd.seated("coop")

    def edit():
        host.unfold("Words")
        host.page.get_by_role("button", name="Your own words").click()

    edit()
    upload(host, "ours.txt", b"ant\nbee\ncow")
    host.press("Remove bee")
    host.page.get_by_label("Add the next list").check()
    paste(host, "doe, el")
    host.page.reload()
    edit()
    expect(chips(host)).to_have_text(["ant", "cow"])

    guest.press("Start the game")
    expect(host.toast).to_contain_text("not saved yet")
    host.open("Room settings")
    edit()
    host.page.get_by_label("Paste a list").press("End")
    host.page.keyboard.type("k")
    host.press("Preview the list")
    expect(chips(host)).to_have_text(["ant", "cow", "doe", "elk"])
    host.press("Save the list")
    expect(host.button("Your own words (4)")).to_be_visible()

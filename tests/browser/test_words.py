import re

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import LAPTOP, PHONE, SMALL_PHONE, TELEVISION, start
from tests.words.lists.test_workbook import saved, workbook
from watchword.words.packs import load_packs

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
    upload(host, "unit.csv", b"Spanish,English,Unit\ngato,cat,1\nRevision,,\nsol,sun,3\nmar,sea,3")
    expect(chips(host)).to_have_text(["gato", "Revision", "sol", "mar"])
    host.press("Remove Revision")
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


VOCABULARY = "Spanish\tEnglish\n" + "".join(
    f"{word}\t{meaning}\n"
    for word, meaning in [("gato", "cat"), ("sol", "<b sun"), ("=1+1", 'say "two", or so')]
)


def expect_meanings(host, meanings):
    expect(chips(host)).to_have_text(list(meanings))
    for word, meaning in meanings.items():
        expect(host.button(f"Remove {word}")).to_have_attribute("title", meaning)


def test_a_list_is_kept_edited_saved_as_a_file_and_used_again(crowd):
    host = editing(crowd)
    upload(host, "unit.txt", VOCABULARY.encode())
    host.page.get_by_label("Name this list").fill("Unit 1")
    host.press("Keep")
    expect(host.dialog).to_contain_text("is kept in this browser")
    audit(host)
    host.press("Edit as text")
    box = host.page.get_by_label("Paste a list")
    box.fill(box.input_value().replace("gato\tcat", "perro\tdog"))
    host.press("Preview the list")
    edited = {"perro": "dog", "sol": "<b sun", "=1+1": 'say "two", or so'}
    expect_meanings(host, edited)

    host.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0")
    host.press("Keep")
    host.press("Replace the list")
    expect(host.dialog).to_contain_text("storage is full or blocked")
    with host.page.expect_download() as download:
        host.press("Save as a file")
    host.press("Clear the list")
    upload(host, download.value.suggested_filename, download.value.path().read_bytes())
    expect_meanings(host, edited)

    host.page.goto(f"{crowd.url}print")
    host.page.get_by_label("Cards", exact=True).select_option("own")
    host.press("Unit 1")
    expect(host.page.locator(".paper-word")).to_have_count(3)
    expect(host.page.locator(".paper-word", has_text="gato")).to_have_count(1)
    host.press_and_confirm("Delete Unit 1")
    expect(host.button("Unit 1")).to_have_count(0)


def test_meanings_can_be_looked_up_are_no_clues_and_are_listed_at_the_end(crowd):
    host, guest = players = crowd.seated("coop", size=SMALL_PHONE)
    host.unfold("Words")
    host.press("Your own words")
    rows = [["Word", "Notes", "English"], ["gato", "easy", "cat"], ["sol", "hard", "daystar"]]
    upload(host, "unit.xlsx", saved(workbook(Help=[["Hello"]], A=rows, B=[["mar"]])))
    expect(host.page.get_by_role("checkbox", name="Help")).not_to_be_checked()
    host.page.get_by_role("checkbox", name="B", exact=True).uncheck()
    host.page.get_by_label("Column with their meanings").select_option(label="English")
    expect_meanings(host, {"gato": "cat", "sol": "daystar"})
    host.page.get_by_label("Let everyone look up").check()
    host.press("Save the list")
    start(players)

    guest.press("Meanings")
    expect(guest.dialog.get_by_role("definition")).to_have_text(["cat", "daystar"])
    audit(guest)
    guest.close()
    host.clue_field.fill("daystar")
    expect(host.dock).to_contain_text("a translation of sol")
    assert_fits(host, SMALL_PHONE)
    host.give_clue(1)
    assert_fits(guest, SMALL_PHONE, LAPTOP)
    guest.guess(*host.words("assassin"))
    expect(guest.page.get_by_role("region", name="Meanings")).to_contain_text("daystar")
    assert_fits(guest, SMALL_PHONE, LAPTOP)

    guest.open("Invite friends")
    guest.page.goto(guest.dialog.get_by_label("Link for a stream").input_value())
    expect(guest.page.get_by_role("region", name="Meanings")).to_contain_text("daystar")
    assert_fits(guest, SMALL_PHONE, LAPTOP)


def choose_theme(player, name, mixed=False):
    player.page.get_by_role("button", name=re.compile("^Theme")).first.click()
    if mixed:
        player.page.get_by_label("Mix the theme").check()
        audit(player)
    player.dialog.get_by_role("button", name=name).click()


def test_a_theme_is_one_tap_in_a_room_alone_and_for_printing(crowd):
    music, easy = (set(load_packs()[name].words) for name in ("en-music", "en-easy"))
    host, guest = players = crowd.seated("coop")
    choose_theme(host, "Music", mixed=True)
    expect(guest.page.locator(".terms")).to_contain_text("Music")
    start(players)
    assert len(music.intersection(guest.words())) == 8

    host.page.goto(crowd.url)
    choose_theme(host, "For children")
    host.press("Guess words")
    assert {face.split(", ")[0] for face in host.faces(20)} < easy

    host.page.goto(f"{crowd.url}print")
    choose_theme(host, "Music")
    expect(host.page.get_by_label("Cards", exact=True)).to_have_value("pack:en-music")
    expect(host.page.locator(".paper-word")).to_have_count(54)
    printed = host.page.locator(".paper-word").all_text_contents()
    both_ways = {re.sub(r"\W", "", word) * 2 for word in music}
    assert {re.sub(r"\W", "", card) for card in printed} < both_ways

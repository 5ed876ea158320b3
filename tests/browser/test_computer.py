import re

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits
from tests.browser.player import CLUE, SMALL_PHONE, start

MOST_TURNS = 25  # each one covers a card


def play_out(player, my_turn, take_turn):
    over = player.button("Next game")
    for _ in range(MOST_TURNS):
        expect(my_turn.or_(over)).to_be_visible()
        if over.is_visible():
            break
        take_turn()
    expect(player.headline).to_have_text(re.compile("You (won|lost)"))


def test_play_now_as_an_operative(crowd):
    player = crowd.visitor()
    player.page.get_by_label("Rival team").select_option("easy")
    player.page.reload()
    player.press("Guess words")
    player.open("Players")
    expect(player.seat("Blue spymaster")).to_contain_text("novice")
    player.close()

    def guess():
        player.guess(next(face for face in player.faces() if "," not in face))

    play_out(player, player.button("Pick a word"), guess)
    expect(player.button("Next, with new spymasters")).to_have_count(0)
    player.press("Replay")
    player.press("Next move")
    expect(player.dialog).to_contain_text("Meant for")


def test_play_now_as_a_spymaster(crowd):
    player = crowd.visitor()
    player.press("Make a room")
    player.page.get_by_label("Your name").fill("A name that is too long for any room")
    player.press("Join")
    expect(player.page.get_by_text("That is too long")).to_be_visible()
    player.page.get_by_role("link", name="Watchword").click()
    player.press("Give clues")
    player.join("Ada")  # the deal waits while the remembered name is put right

    def give_clue():
        before = player.log.text_content()
        player.clue_field.fill(CLUE)
        player.press("Give clue")
        expect(player.log).not_to_have_text(before)

    play_out(player, player.clue_field, give_clue)
    expect(player.log).to_contain_text("Computer")


def test_the_room_says_when_the_computer_does_not_know_the_language(crowd):
    host = crowd.host()
    host.seat("Blue spymaster").get_by_role("button", name="Add computer").click()
    host.press("Computer normal")
    host.page.get_by_label("Style of play").select_option("careful")
    expect(host.seat("Blue spymaster")).to_contain_text("Computer careful")

    host.unfold("Words")
    host.page.get_by_label("Language of the clues").select_option("ja")
    expect(host.page.get_by_role("checkbox", name="日本語")).to_be_checked()
    expect(host.page.get_by_text("The computer does not know this language")).to_be_visible()
    expect(host.page.get_by_text("The computer cannot play in it").first).to_be_visible()
    expect(host.button("Add computer").or_(host.button("Fill with computers"))).to_have_count(0)


def test_the_computer_takes_over_an_empty_seat_and_only_suggests_beside_a_person(crowd):
    operative = crowd.host()
    operative.page.get_by_role("radio", name="Co-op").click()
    spymaster = crowd.guest(operative, "Bruno")
    spymaster.sit("Red spymaster")
    operative.sit("Red operative")
    operative.seat("Red operative").get_by_role("button", name="Add computer").click()
    start([operative, spymaster])
    spymaster.open("Your name and seat")
    spymaster.press_and_confirm("Leave the room")
    expect(operative.dock).to_contain_text("Still needed: Red spymaster")
    assert_fits(operative, SMALL_PHONE, (640, 360))
    operative.press("Fill with computers")
    expect(operative.board).to_contain_text("suggested by Computer")
    expect(operative.board).not_to_contain_text("covered")


def test_a_half_typed_clue_outlasts_a_swap_a_reload_and_the_computers_clue(crowd):
    player = crowd.visitor()
    player.press("Missions")
    player.page.get_by_role("button", name="First Contact").click()
    player.clue_field.fill("wistf")
    player.press("Swap a word")
    player.confirm("Replace", player.words()[0])
    word = player.words("agent")[0]
    player.card(word).click()
    player.page.reload()
    expect(player.clue_field).to_have_value("wistf")
    expect(player.card(word)).to_have_attribute("aria-pressed", "true")

    expect(player.log).not_to_contain_text("gives the clue")
    player.press("Let the computer begin")
    expect(player.headline).to_have_text("Your turn: guess")
    assert "wistf" in player.page.evaluate("sessionStorage['watchword.draft.clue']")

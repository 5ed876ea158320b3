from playwright.sync_api import expect

from tests.browser.player import CLUE

MOST_TURNS = 25  # each one covers a card


def play_out(player, my_turn, take_turn):
    over = player.button("Next game")
    for _ in range(MOST_TURNS):
        expect(my_turn.or_(over)).to_be_visible()
        if over.is_visible():
            break
        take_turn()
    expect(player.headline).to_contain_text("wins")


def test_play_now_as_an_operative(crowd):
    player = crowd.visitor()
    player.press("Guess words")

    def guess():
        player.guess(next(face for face in player.faces() if "," not in face))

    play_out(player, player.button("Pick a word"), guess)
    player.press("Replay")
    player.press("Next move")
    expect(player.dialog).to_contain_text("Meant for")


def test_play_now_as_a_spymaster(crowd):
    player = crowd.visitor()
    player.press("Give clues")

    def give_clue():
        before = player.log.text_content()
        player.clue_field.fill(CLUE)
        player.press("Give clue")
        expect(player.log).not_to_have_text(before)

    play_out(player, player.clue_field, give_clue)
    expect(player.log).to_contain_text("Computer")


def test_the_room_says_when_the_computer_does_not_know_the_language(crowd):
    host = crowd.host()
    host.page.get_by_label("Style of new computers").select_option("bold")
    host.seat("Blue spymaster").get_by_role("button", name="Add computer").click()
    host.press("Computer bold")
    host.page.get_by_label("Style of play").select_option("careful")
    expect(host.seat("Blue spymaster")).to_contain_text("Computer careful")

    host.unfold("Words")
    host.page.get_by_label("Language of the clues").select_option("de")
    expect(host.page.get_by_role("checkbox", name="Deutsch")).to_be_checked()
    expect(host.page.get_by_text("The computer does not know this language")).to_be_visible()

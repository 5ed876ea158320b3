from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import LAPTOP, SMALL_PHONE, TELEVISION


def code_for(table, seat):
    return table.seat(seat).get_by_label("Link for the seat").input_value()


def test_a_television_and_two_phones(crowd):
    table = crowd.visitor(size=LAPTOP)
    table.press("Use this screen as the board")
    codes = {colour: code_for(table, f"{colour.title()} spymaster") for colour in ("red", "blue")}
    audit(table)
    phones = {colour: crowd.visitor(code) for colour, code in codes.items()}
    expect(table.page.get_by_text("Key handed out")).to_have_count(2)
    assert "#" not in phones["red"].page.url

    latecomer = crowd.visitor(codes["red"])
    expect(latecomer.page.get_by_text("That code has been used")).to_be_visible()
    audit(latecomer)

    table.press("Start the game")
    first_words = table.words()
    table.open("Players")
    table.seat("Red spymaster").get_by_role("button", name="Take the key back").click()
    table.press("Take the key back")
    expect(phones["red"].page.get_by_text("You: No seat yet")).to_be_visible()
    latecomer.page.goto(code_for(table, "Red spymaster"))
    expect(latecomer.page.get_by_text("You: Red spymaster")).to_be_visible()
    phones["red"] = latecomer
    table.close()
    assert table.words() != first_words
    assert table.faces() == table.words()  # and nothing of the key

    colour = table.whose_clue()
    table.page.get_by_role("radio", name="2").click()
    assert_fits(table, TELEVISION, LAPTOP, (1024, 768), (768, 1024))
    audit(table)
    table.press("Give clue")
    expect(table.page.get_by_text("2 guesses + 1 extra")).to_be_visible()
    table.guess(phones[colour].words(f"{colour} agent")[0])
    table.press("End turn")

    other = phones["blue" if colour == "red" else "red"]
    other.give_clue(1, word="")
    table.guess(*other.words("assassin"))
    expect(table.headline).to_have_text(f"{colour.title()} wins")

    expect(table.page.locator(f".evening [data-tone={colour}] b")).to_have_text("1")
    expect(table.page.get_by_role("note", name="Tip")).to_have_count(0)
    expect(table.dock).to_contain_text("Same spymasters?")
    expect(other.dock).to_contain_text("The game starts from the shared screen")
    table.press("Yes, deal")
    phone = phones[table.whose_clue()]
    phone.give_clue(1, word="")
    table.guess(*phone.words("assassin"))
    table.press("No, show new codes")
    assert code_for(table, "Blue spymaster") != codes["blue"]


def test_the_display_link_shows_the_game_but_no_key_and_no_way_in(crowd):
    host, guesser = crowd.seated("coop", size=LAPTOP)
    code = host.page.url.rsplit("/", 1)[1]
    host.unfold("Link for a stream")
    link = host.page.get_by_role("textbox", name="Link for a stream").input_value()
    display = crowd.visitor(link, size=LAPTOP)
    expect(display.page.get_by_text("The players are getting ready")).to_be_visible()
    audit(display)
    assert code not in link + display.page.content()

    host.press("Start the game")
    host.give_clue(3)
    expect(display.page.get_by_text("3 guesses + 1 extra")).to_be_visible()
    assert display.faces() == host.words()
    assert code not in display.page.content()
    audit(display)

    tally = display.page.get_by_role("region", name="Tally").get_by_role("listitem")
    expect(tally).to_have_text(["Red team Ada, Bruno", "Won together 0", "Lost together 0"])
    guesser.guess(*host.words("assassin"))
    expect(tally.last).to_have_text("Lost together 1")
    expect(display.log.locator(".log-guesser")).to_have_text(["Bruno"])
    display.press("Replay")
    host.press("Next game")
    expect(display.dialog).to_be_hidden()

    host.give_clue(9)
    guesser.guess(*host.words("red agent"))
    expect(display.dock).to_contain_text("Well played, Ada and Bruno!")
    expect(tally.nth(1)).to_have_text("Won together 1")
    assert_fits(display, TELEVISION, LAPTOP, (1024, 768), SMALL_PHONE)


def test_a_spymaster_may_speak_and_tap_for_a_team_without_devices(crowd):
    host = crowd.host()
    host.page.get_by_role("radio", name="Co-op").click()
    host.sit("Red spymaster")
    host.unfold("Playing face to face")
    host.page.get_by_label("Spoken clues").click()
    host.page.get_by_label("Spymaster taps for the team").click()
    host.press("Start the game")
    host.give_clue(1, word="")
    host.guess(*host.words("red agent")[:2])
    expect(host.headline).to_have_text("The dummy’s turn")


def test_in_duet_the_shared_screen_says_which_side_moves(crowd):
    table = crowd.visitor(size=LAPTOP)
    table.press("Use this screen as the board")
    table.page.get_by_role("radio", name="Duet").click()
    a, b = (crowd.visitor(code_for(table, side)) for side in ("Side A", "Side B"))
    expect(table.page.get_by_text("Key handed out")).to_have_count(2)
    table.press("Start the game")
    table.page.get_by_role("radio", name="1").click()
    table.press("Side B: Give clue")
    table.guess(b.words("bystander")[0])
    for side in (a, b):
        side.choose_from_menu("Give no more clues")
    expect(table.headline).to_have_text("Sudden death")
    a.press("Show my key")
    word = a.words("agent")[0]
    table.confirm("Side B: Reveal", word)
    expect(table.card(word)).to_contain_text("covered: agent")

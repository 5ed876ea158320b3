from playwright.sync_api import expect

from tests.browser.player import CLUE, LAPTOP


def tab_to(player, target):
    expect(target).to_be_visible()
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def enter(player, target, text=""):
    tab_to(player, target)
    player.page.keyboard.type(text)
    player.page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_with_each_move_announced(crowd):
    spymaster = crowd.visitor(size=LAPTOP)
    enter(spymaster, spymaster.button("Make a room"))
    enter(spymaster, spymaster.page.get_by_label("Your name"), "Ada")
    tab_to(spymaster, spymaster.page.get_by_role("radio", name="Classic"))
    for mode in ("Three players", "Co-op"):
        spymaster.page.keyboard.press("ArrowRight")
        expect(spymaster.page.get_by_role("radio", name=mode)).to_be_checked()
    expect(spymaster.seat("Blue spymaster")).to_be_hidden()
    enter(spymaster, spymaster.button("Be spymaster"))

    operative = crowd.visitor(size=LAPTOP, forced_colors="active")
    spoken_code = spymaster.page.url.rsplit("/", 1)[1].lower().replace("-", " ")
    enter(operative, operative.page.get_by_label("Room code"), spoken_code)
    enter(operative, operative.page.get_by_label("Your name"), "Bruno")
    enter(operative, operative.button("Be an operative"))
    expect(operative.seat("Red operative")).to_be_focused()
    enter(operative, operative.button("Start the game").last)

    tab_to(spymaster, spymaster.clue_field)
    for key in [*CLUE, "Tab", "9", "Tab", "Enter"]:
        spymaster.page.keyboard.press(key)
    heard = operative.page.locator(".announcer[role=status]")
    expect(heard).to_contain_text(f"Ada (Red) gives the clue {CLUE}, 9. Your turn: guess.")

    keys, words = operative.page.keyboard, operative.words()
    expect(operative.cards.first).to_be_focused()
    for word in spymaster.words("red agent"):
        row, column = divmod(words.index(word), 5)
        for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * column, "Space", "Tab"]:
            keys.press(key)
        expect(operative.button(f"Reveal {word}")).to_be_focused()
        keys.press("Enter")
        expect(heard).to_contain_text(f"Bruno reveals {word}: red agent.")
        expect(operative.card(word)).to_be_focused()
    expect(heard).to_contain_text("You won!")

    enter(operative, operative.button("Menu"))
    expect(operative.dialog).to_be_visible()
    keys.press("Escape")
    expect(operative.button("Menu")).to_be_focused()

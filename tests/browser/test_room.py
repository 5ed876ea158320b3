from playwright.sync_api import expect

from tests.browser.inspection import audit
from tests.browser.player import LAPTOP, start

MARKUP = "<img src=x onerror=a()>"
PANELS = (
    *("Invite friends", "Players", "Past games", "Your name and seat"),
    *("How to play", "Language, look and sound"),
)


OVERHEAR = """() => {
  window.overheard = [];
  navigator.vibrate = () => overheard.push("buzz");
  OscillatorNode.prototype.start = () => overheard.push("note");
  OscillatorNode.prototype.stop = () => {};
}"""


def test_names_clues_and_chat_stay_text(crowd):
    spymaster, operative = players = crowd.seated("coop", names=[MARKUP, MARKUP], size=LAPTOP)
    expect(spymaster.seat("Red operative")).to_contain_text(f"{MARKUP} 2")
    start(players)
    spymaster.clue_field.fill(MARKUP)
    spymaster.press("Give anyway")
    operative.cards.first.click()
    operative.page.get_by_label("Write to all").fill(MARKUP)
    operative.press("Send")

    expect(spymaster.page.get_by_role("log", name="Chat")).to_have_text(f"{MARKUP} 2 {MARKUP}")
    expect(spymaster.page.get_by_text("you can only read")).to_be_visible()
    expect(spymaster.cards.first).to_contain_text(f"suggested by {MARKUP} 2")
    expect(operative.log).to_contain_text(f"{MARKUP} (Red) gives the clue {MARKUP}")
    for player in players:
        expect(player.page.locator("img")).to_have_count(0)
        audit(player)


def test_the_host_runs_the_room(crowd):
    host = crowd.host()
    host.press("Start the game")
    expect(host.toast).to_contain_text("Fill these seats first: Red spymaster, Blue spymaster")
    guest, pest = crowd.guest(host, "Bruno"), crowd.guest(host, "Pest")

    host.press("Pest")
    audit(host)
    host.press_and_confirm("Remove from the room")
    expect(pest.page.get_by_role("main")).to_contain_text("The host has removed you")

    host.press("Shuffle teams")
    expect(guest.page.get_by_text("Still needed: Red operative and Blue operative")).to_be_visible()
    host.unfold("Locks")
    host.page.get_by_label("Teams locked").click()
    expect(guest.button("Be an operative")).to_have_count(0)
    host.page.get_by_label("Room locked").click()
    guest.open("Room settings")
    expect(guest.page.get_by_text("Room locked · Teams locked")).to_be_visible()
    guest.close()
    expect(crowd.visitor(host.page.url).page.get_by_text("The room is locked")).to_be_visible()

    host.press("Bruno")
    host.press("Blue operative")
    expect(guest.seat("Blue operative")).to_contain_text("Bruno")
    host.press("Bruno")
    host.press_and_confirm("Make host")
    expect(guest.toast).to_have_text("Bruno is now the host.")
    expect(guest.button("Shuffle teams")).to_be_visible()
    guest.press("Menu")
    guest.press_and_confirm("Delete the room")
    expect(host.page.get_by_role("main")).to_contain_text("The host has deleted this room")


def test_a_seat_is_carried_to_another_device_and_left_on_each(crowd):
    spymaster, operative = crowd.playing("coop")
    operative.open("Your name and seat")
    operative.press("Move to another device")
    link = operative.page.get_by_role("textbox", name="Move to another device").input_value()
    laptop = crowd.visitor(link, size=LAPTOP)
    expect(laptop.page.get_by_text("You: Red operative")).to_be_visible()

    expect(operative.dialog).to_contain_text("It worked")
    operative.press_and_confirm("Sign out on this device")
    expect(operative.headline).to_have_text("Case closed")

    laptop.open("Your name and seat")
    laptop.page.get_by_role("textbox", name="Your name").fill("Brunhilde")
    laptop.press("Change name")
    expect(laptop.dialog).to_be_hidden()  # it stays until the server answers, and swallows typing
    laptop.page.get_by_label("Write to all").fill("Back soon")
    laptop.press("Send")
    spymaster.press("Chat: 1 new message")
    expect(spymaster.dialog).to_contain_text("Brunhilde Back soon")
    audit(spymaster)
    spymaster.close()

    laptop.open("Your name and seat")
    laptop.press_and_confirm("Leave the room")
    expect(spymaster.dock).to_contain_text("Still needed: Red operative")
    audit(spymaster)
    spymaster.press_and_confirm("Abandon this game")
    expect(spymaster.headline).to_have_text("Briefing room")


def test_axe_finds_nothing_on_the_way_in_or_in_any_panel(crowd):
    player = crowd.visitor(f"{crowd.url}rules", size=(320, 640))
    expect(player.headline).to_have_text("How to play")
    audit(player)
    player.page.get_by_role("link", name="Watchword").click()
    expect(player.button("Make a room")).to_be_visible()
    audit(player)
    player.press("Make a room")
    expect(player.headline).to_have_text("Who goes there?")
    audit(player)
    player.join("Ada")
    for group in ("Words", "Extra clues", "Time", "Playing face to face", "Locks", "Name"):
        player.unfold(group)
    audit(player)
    player.press("Menu")
    audit(player)
    player.close()
    for panel in PANELS:
        player.open(panel)
        expect(player.page.get_by_role("dialog", name=panel)).to_be_visible()
        audit(player)
        player.close()


def test_each_way_of_telling_you_your_turn_can_be_switched_off(crowd):
    spymaster, operative = crowd.playing("coop")
    operative.page.evaluate(OVERHEAR)
    spymaster.give_clue(1)
    expect(operative.page).to_have_title("● Your turn – Watchword")
    assert operative.page.evaluate("overheard.splice(0)") == ["note", "note", "buzz"]

    operative.open("Language, look and sound")
    for alert in ("Play a sound", "Vibrate", "Say so in the tab’s title"):
        operative.page.get_by_label(alert).uncheck()
    operative.close()
    expect(operative.page).to_have_title("Watchword")
    operative.guess(spymaster.words("bystander")[0])
    spymaster.confirm("Cover", spymaster.words("blue agent")[0])
    spymaster.give_clue(1)
    operative.guess(spymaster.words("red agent")[0])
    assert operative.page.evaluate("overheard") == []

"""The lesson, the tips, and what a first game says and leaves out."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit, overlaps
from tests.browser.player import SMALL_PHONE
from tests.browser.test_delivery import DOWNLOADS

OFFER = "Learn in a minute"


def tap(player, *names):
    for name in names:
        player.dialog.get_by_role("button", name=name).click()


def tip(player):
    return player.page.get_by_role("note", name="Tip")


def test_a_first_visitor_taps_through_each_lesson_and_into_a_game(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    for name in (OFFER, "Make a room", "Guess words"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert not [url for url, _ in player.page.evaluate(DOWNLOADS) if "Lesson" in url]
    player.press(OFFER)
    lesson = player.dialog
    tap(player, "KEY")
    expect(lesson).to_contain_text("Not that one")
    tap(player, "STAR", "MOON", "KEY", "BARK")
    expect(player.button("KEY, blue agent")).to_be_visible()
    expect(player.button("BARK, assassin")).to_be_visible()
    expect(lesson).to_contain_text("you lose at once")

    tap(player, "Duet", "MOON", "STAR")
    expect(player.button("PIANO, assassin")).to_be_visible()
    tap(player, "space 2", "PIANO")
    expect(player.button("PIANO, agent")).to_be_visible()

    tap(player, "Give clues", "MOON", "STAR", "MOON 2")
    expect(lesson).to_contain_text("not allowed")
    tap(player, "music 2")
    expect(lesson).to_contain_text("They would pick PIANO")
    expect(player.button("space 2")).to_be_in_viewport(ratio=1)
    audit(player)
    tap(player, "space 2", "Play with the computer")

    player.wait_to_give_clue()
    expect(player.headline).to_have_text("Your turn: give a clue")
    player.card(player.words("red agent")[0]).click()
    expect(tip(player)).to_contain_text("A black card is an assassin")
    player.press("No more tips")
    expect(tip(player)).to_have_count(0)
    player.open("Language, look and sound")
    expect(player.page.get_by_label("Show tips")).not_to_be_checked()
    player.page.get_by_label("Show tips").check()
    player.close()
    expect(tip(player)).to_be_visible()

    player.page.goto(crowd.url)
    expect(player.button("Make a room")).to_be_visible()
    expect(player.button(OFFER)).to_have_count(0)


def test_a_guest_has_little_to_read_and_their_lesson_holds_nobody_up(crowd):
    host, guest = crowd.seated("duet", size=SMALL_PHONE)
    for label in ("Cards", "Played"):
        expect(host.page.get_by_label(label, exact=True)).to_have_count(1)
    expect(host.page.get_by_label("Over days")).to_have_count(0)
    expect(host.button("Start the game")).to_have_count(1)
    expect(
        guest.page.get_by_role("main").locator("select, input:visible, details:visible")
    ).to_have_count(0)
    expect(guest.button("Invite friends")).to_have_count(0)

    guest.press(OFFER)
    expect(guest.dialog).to_contain_text("You and your partner")
    host.press("Start the game")
    expect(tip(guest)).to_contain_text("before the turns run out")
    expect(guest.page.get_by_role("dialog")).to_have_count(0)


def test_each_tip_comes_once_at_its_moment_and_a_turn_says_why_it_ended(crowd):
    spymaster, operative = crowd.playing("coop", size=SMALL_PHONE)
    agents, rivals = spymaster.words("red agent"), spymaster.words("blue agent")
    expect(tip(spymaster)).to_contain_text("Find all the red agents")
    assert overlaps(spymaster, ".dock button, .board", ".tip") == []
    audit(spymaster)
    spymaster.give_clue(1)
    expect(tip(spymaster)).to_contain_text("No hints and no faces")

    expect(tip(operative)).to_contain_text("Find all the red agents")
    operative.card(agents[1]).click()
    expect(tip(operative)).to_contain_text("assassin")
    operative.press("Got it")
    expect(tip(operative)).to_have_count(0)
    operative.guess(agents[0])
    expect(operative.page.locator(".status")).to_contain_text("Extra guess")
    expect(tip(operative)).to_contain_text("a word that you missed earlier")
    assert_fits(operative, SMALL_PHONE, SMALL_PHONE[::-1])
    operative.guess(rivals[0])
    expect(operative.dock).to_contain_text("Your turn ended: that was a blue agent.")
    expect(spymaster.page.locator(".status")).to_contain_text("Turn over: that was a blue agent.")

    spymaster.confirm("Cover", rivals[1])
    spymaster.give_clue(1)
    operative.page.reload()
    operative.guess(agents[1])
    expect(operative.dock).to_contain_text("End the turn, or risk an extra guess")
    for player in (spymaster, operative):
        expect(tip(player)).to_have_count(0)
    operative.guess(agents[2])
    expect(operative.dock).to_contain_text("Your turn ended: no guesses left.")


def test_a_browser_that_has_played_gets_no_lesson_or_tip_and_can_play_pictures_alone(crowd):
    rooms = {"name": "watchword.rooms", "value": json.dumps([{"code": "GONE", "kind": "solo"}])}
    player = crowd.visitor(
        storage_state={"origins": [{"origin": crowd.url[:-1], "localStorage": [rooms]}]}
    )
    player.page.get_by_label("Cards").select_option("pictures")
    expect(player.button(OFFER)).to_have_count(0)
    player.press("Give clues")
    player.wait_to_give_clue()
    expect(player.board.locator(".card-front .picture")).to_have_count(20)
    expect(tip(player)).to_have_count(0)
    expect(player.button("Turn the hourglass").or_(player.button("Chat"))).to_have_count(0)
    player.clue_field.fill("wistful")
    expect(player.clue_field).to_have_attribute("data-fair", "true")
    expect(player.dock).not_to_contain_text("referee")


def test_whoever_missed_the_end_of_a_game_is_told_of_it_in_the_lobby(crowd):
    spymaster, operative = crowd.playing("coop")
    spymaster.give_clue(1)
    room, assassin = spymaster.page.url, spymaster.words("assassin")
    spymaster.page.goto("about:blank")
    operative.guess(*assassin)
    operative.press("Change teams or mode")
    expect(operative.headline).to_have_text("Briefing room")
    spymaster.page.goto(room)
    expect(spymaster.dialog).to_contain_text("The last game: You lost")
    expect(spymaster.dialog).to_contain_text("You met the assassin")
    expect(operative.page.get_by_role("dialog")).to_have_count(0)


def test_missions_open_on_the_map_even_after_a_reload(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    player.press("Missions")
    expect(player.headline).to_have_text("Missions")
    player.page.reload()
    expect(player.page.get_by_role("button", name="First Contact")).to_be_in_viewport()
    expect(player.button("Chat")).to_have_count(0)
    audit(player)
    player.press("Change teams or mode")
    expect(player.headline).to_have_text("Briefing room")

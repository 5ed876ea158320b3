"""The daily board and its review."""

import re

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import SMALL_PHONE

SHARE = "navigator.share = async (shared) => { window.shared = shared; }"


def test_the_daily_board_is_resumed_scored_shared_and_reviewed(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    player.page.clock.set_fixed_time("2025-03-01T12:00:00")
    player.page.add_init_script(SHARE)
    player.press("Today’s board")
    expect(player.headline).to_have_text("Your turn: guess")
    words, room = player.words(), player.page.url
    player.card(words[0]).click()
    expect(player.board).not_to_contain_text("suggested by")
    player.page.get_by_role("link", name="Watchword").click()
    player.press("Today’s board")
    assert (player.words(), player.page.url) == (words, room)

    over = player.button("Share the result")
    while expect(player.button("Pick a word").or_(over)).to_be_visible() or not over.is_visible():
        player.guess(next(face for face in player.faces() if "," not in face))
    expect(player.dock).to_contain_text(re.compile(r"Score \d, par \d.*1 day in a row"))
    expect(player.log).to_contain_text("Meant for")
    assert_fits(player, SMALL_PHONE)
    over.click()
    shared = player.page.evaluate("shared.text + shared.url")
    assert re.search("[🟥🟦⬜⬛]", shared)
    assert not {*words, room.rsplit("/", 1)[1]} & set(re.findall(r"[A-Z-]{3,}", shared))

    player.press("Replay")
    player.press("Review the clues")
    expect(player.dialog).to_contain_text("Taken")
    expect(player.dialog).to_contain_text("Decided the game")
    expect(player.dialog).not_to_contain_text("would have given")  # the clues were its own
    audit(player)
    player.page.goto(crowd.url)
    expect(player.page.get_by_role("button", name="Today’s board")).to_contain_text(
        "1 day in a row"
    )
    expect(player.page.get_by_role("region", name="Your rooms")).to_have_count(0)

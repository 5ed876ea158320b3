"""The daily boards, their calendar, and the review."""

import json
import re

from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, audit
from tests.browser.player import CLUE, SMALL_PHONE

SHARE = "navigator.share = async (shared) => { window.shared = shared; }"


def test_the_daily_board_is_resumed_scored_shared_and_reviewed(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    player.page.clock.set_fixed_time("2025-03-01T12:00:00")
    player.page.add_init_script(SHARE)
    player.page.reload()
    player.press("Today’s board")
    expect(player.headline).to_have_text("Your turn: guess")
    expect(player.dock).to_contain_text(re.compile(r"Mar 1, 2025 · Score to beat: \d"))
    words, room = player.words(), player.page.url
    player.card(words[0]).click()
    expect(player.board).not_to_contain_text("suggested by")
    player.page.get_by_role("link", name="Watchword").click()
    player.press("Today’s board")
    assert (player.words(), player.page.url) == (words, room)

    over = player.button("Share the result")
    while expect(player.button("Pick a word").or_(over)).to_be_visible() or not over.is_visible():
        player.guess(next(face for face in player.faces() if "," not in face))
    expect(player.dock).to_contain_text("1 day in a row")
    expect(player.log).to_contain_text("Meant for")
    expect(player.log.locator(".log-reason").first).to_be_attached()
    assert_fits(player, SMALL_PHONE)
    over.click()
    shared = player.page.evaluate("shared.text + shared.url")
    assert re.search("[🟩🟦⬜⬛]", shared)
    assert "🟥" not in shared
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


def test_the_second_board_stays_after_midnight_and_its_first_attempt_counts(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    player.page.clock.set_fixed_time("2025-03-01T23:50:00")
    player.page.reload()
    player.press("Calendar")
    expect(player.dialog).to_contain_text("Next boards in 0 hr 10 min")
    player.page.get_by_role("radio", name="Give clues").click()
    player.press("Mar 1, 2025")
    agent = player.words("red agent")[0]
    assert_fits(player, SMALL_PHONE)
    player.clue_field.fill(CLUE)
    player.page.get_by_label("Number of words").select_option("1")
    player.press("Give clue")
    expect(player.board).to_contain_text("covered")
    room, over = player.page.url, player.button("Share the result").is_visible()

    player.page.clock.set_fixed_time("2025-03-02T00:10:00")
    if not over:
        player.page.goto(crowd.url)
        player.press("Finish the board of Mar 1, 2025")
        expect(player.page).to_have_url(room)
    player.choose_from_menu("Delete the room")
    player.page.get_by_role("link", name="To the front page").click()
    for name in (
        "Mar 1, 2025" + (": 0 points" if over else ": not finished"),
        "Mar 1, 2025: 0 points",
    ):
        player.press("Calendar")
        player.page.get_by_role("radio", name="Give clues").click()
        player.press(name)
        assert (agent in player.words("red agent"), player.page.url != room) == (True, True)
        player.page.goto(crowd.url)


def test_the_calendar_takes_in_the_results_that_the_browser_held(crowd):
    def day(score, language="en", on_time=True):
        return {"rooms": {language: "BAKOT-MIRUL-DESAV"}, "score": score, "onTime": on_time}

    days = {"02-26": day(5), "02-27": day(0), "02-28": day(5), "03-01": day(7, on_time=False)}
    days |= {"03-02": day(3, "de"), "03-03": day(4), "03-04": day(6)}
    kept = json.dumps({f"2025-{date}": it for date, it in days.items()})
    origin = {"origin": crowd.url[:-1], "localStorage": [{"name": "watchword.days", "value": kept}]}
    player = crowd.visitor(size=SMALL_PHONE, storage_state={"origins": [origin]})
    player.page.clock.set_fixed_time("2025-03-05T12:00:00")
    player.page.reload()
    player.press("Calendar")
    expect(player.dialog).to_contain_text("2 days in a row · Best: 3")
    expect(player.dialog.get_by_role("cell")).to_have_text(
        ["1", "", "", "", "1", "2", "1", "1", ""]
    )
    for name in ("Mar 1, 2025: 7 points", "Mar 2, 2025"):
        expect(player.button(name)).to_be_enabled()
    expect(player.button("Mar 6, 2025")).to_be_disabled()
    audit(player)
    player.press("Earlier month")
    expect(player.button("Feb 27, 2025: 0 points")).to_be_visible()

"""What the front page keeps, and what it fetches late."""

import re

from playwright.sync_api import expect


def choose_theme(player, name):
    player.page.get_by_role("button", name=re.compile("^(Theme|Temat)")).click()
    player.dialog.get_by_role("button", name=re.compile(f"^{name}")).click()
    expect(player.dialog).to_be_hidden()


def test_a_solo_theme_is_kept_for_the_next_visit(crowd):
    player = crowd.visitor()
    choose_theme(player, "Halloween")
    player.page.reload()
    expect(player.button("Theme Halloween")).to_be_visible()
    choose_theme(player, "For children")
    player.page.reload()
    expect(player.page.get_by_label("Rival team")).to_have_value("easy")
    player.press("Give clues")
    expect(player.cards).to_have_count(20)


def test_after_an_english_theme_a_player_gets_their_own_words_back(crowd):
    player = crowd.visitor(locale="pl")
    choose_theme(player, "Halloween")
    choose_theme(player, "Dowolne słowa")
    player.press("Podpowiadaj")
    expect(player.page.locator(".board .card-word").first).to_have_attribute("lang", "pl")


def test_a_lesson_that_could_not_be_fetched_comes_whole_at_the_next_try(crowd):
    player = crowd.visitor()
    expect(player.button("Learn in a minute")).to_be_visible()
    player.page.route("**/parts/Lesson.css*", lambda route: route.abort(), times=1)
    player.press("Learn in a minute")
    expect(player.toast).to_contain_text("The server did not answer")
    player.press("Learn in a minute")
    expect(player.page.locator(".lesson-cards")).to_have_css("display", "grid")

"""What the page does when two things happen at once, or a press would cost something."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspection import assert_fits, overlaps
from tests.browser.player import LAPTOP, SMALL_PHONE, start, teams


def test_an_overtaken_pick_names_who_moved_and_a_challenge_and_its_tie_are_told(crowd):
    players = crowd.seated("classic")
    extra = crowd.guest(players[0], "Edda")
    start(players)
    (colour, spymaster, operative), (_, rival, opponent) = teams(players)
    extra.open("Players")
    extra.sit(f"{colour.title()} operative")
    extra.close()
    spymaster.give_clue(3)
    first, second, *_ = spymaster.words(f"{colour} agent")

    operative.card(second).click()
    extra.guess(first)
    expect(operative.dock).to_contain_text(f"Edda moved first, so {second} was not revealed")

    operative.card(second).click()
    rival.press_and_confirm("Challenge the clue")
    expect(operative.dock).to_contain_text("challenges the clue")
    expect(operative.dock).not_to_contain_text("moved first")
    spymaster.press("Put it to a vote")
    operative.press("It is fair")
    extra.press("It is fair")
    opponent.press("It is invalid")
    expect(rival.log).to_contain_text("The teams tied")


def test_a_swap_warns_whoever_is_typing_and_stepping_out_asks_first(crowd):
    spymaster, operative = crowd.playing("coop", size=SMALL_PHONE)
    spymaster.clue_field.fill("wistful")
    spymaster.card(spymaster.words("red agent")[0]).click()
    operative.press("Swap a word")
    operative.confirm("Replace", operative.words()[0])
    expect(spymaster.dock).to_contain_text("the key is new")
    expect(spymaster.clue_field).to_have_value("wistful")
    expect(spymaster.board.get_by_role("button", pressed=True)).to_have_count(0)
    spymaster.clue_field.fill("wistfully")
    expect(spymaster.dock).not_to_contain_text("the key is new")

    spymaster.open("Players")
    spymaster.press("Just watch")
    expect(spymaster.dialog).to_contain_text("you give up your seat in it: Red spymaster")
    spymaster.press("Cancel")
    spymaster.close()
    spymaster.give_clue(1)
    operative.guess(*spymaster.words("assassin"))
    operative.open("Your name and seat")
    operative.press("Leave the room")
    expect(operative.dialog).to_contain_text("Your record here is erased (wins: 0, games: 1)")


def test_duets_tags_hide_no_word(crowd):
    a, b = players = crowd.seated("duet", size=SMALL_PHONE)
    a.bring_words([f"washing machine{letter}" for letter in "abcdefghijklmnopqrstuvwxy"])
    start(players)
    a.card(a.words("agent")[0]).click()
    a.give_clue(1)
    b.guess(a.words("bystander")[0])
    tags = ".card-key, .card-barred, .card-front .card-meant"
    assert overlaps(b, ".card-front .card-word", tags) == []
    b.give_clue(1)
    a.guess(b.words("assassin")[0])
    expect(b.headline).to_have_text("You lost")
    for size in (SMALL_PHONE, SMALL_PHONE[::-1], LAPTOP):
        assert overlaps(b, ".card-front .card-word", tags, size) == []
        assert_fits(b, size)


def test_the_solo_campaign_outlasts_a_friend_and_offers_to_continue(crowd):
    player = crowd.visitor(size=SMALL_PHONE)
    player.press("Missions")
    player.page.get_by_role("button", name="First Contact").click()
    expect(player.board).to_be_visible()
    room = player.page.url
    crowd.guest(player, "Bruno")

    player.page.goto(crowd.url)
    expect(player.page.locator(".your-rooms")).to_contain_text("First Contact")
    player.press("Missions")
    expect(player.dialog).not_to_contain_text("under way")
    player.press("Continue: First Contact")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.page.url == room


def test_a_shared_screen_shows_its_codes_without_scrolling(crowd):
    screen = crowd.visitor(size=LAPTOP)
    screen.press("Use this screen as the board")
    for mode in ("Classic", "Duet"):
        screen.page.get_by_role("radio", name=mode).click()
        expect(screen.page.locator(".pass .qr")).to_have_count(2)
        for code in screen.page.locator(".pass .qr").all():
            expect(code).to_be_in_viewport(ratio=1)
        assert overlaps(screen, ".pass .qr", ".start-bar") == []


def test_a_code_is_found_from_any_keyboard_and_the_first_releases_room_is_kept(crowd):
    host = crowd.host()
    code = host.page.url.rsplit("/", 1)[1]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    guest = crowd.visitor()
    for typed, plain in [(wide, code), ("kıng FİSH", "KING-FISH")]:
        guest.page.goto(crowd.url)
        guest.page.get_by_label("Room code").fill(typed)
        guest.press("Join")
        expect(guest.page).to_have_url(f"{crowd.url}r/{plain}")
    guest.page.goto(f"{crowd.url}r/{wide}")
    expect(guest.page.get_by_label("Your name")).to_be_visible()

    host.page.goto(crowd.url)
    as_it_was = """(code) => {
      localStorage.removeItem("watchword.rooms");
      localStorage["watchword.room"] = JSON.stringify(code);
    }"""
    host.page.evaluate(as_it_was, code)
    host.page.reload()
    expect(host.page.locator(f".your-rooms a[href='r/{code}']")).to_be_visible()
    assert host.page.evaluate("localStorage.getItem('watchword.room')") is None


@pytest.mark.parametrize("locale", ["en", "de", "ar"])
def test_the_front_page_with_large_text_is_no_wider_than_a_phone(crowd, locale):
    visitor = crowd.visitor(size=SMALL_PHONE, locale=locale)
    expect(visitor.headline).to_be_visible()
    for size in ("130%", "200%"):
        visitor.page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE[0]

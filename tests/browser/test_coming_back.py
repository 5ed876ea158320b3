"""Games over days, a browser's rooms, a seat on a new device, and a class."""

import json

from playwright.sync_api import expect

from tests.browser.inspection import audit
from tests.browser.player import SMALL_PHONE, Crowd
from tests.support.server import ServerProcess

SHARE = "navigator.share = async (shared) => { window.shared = shared; }"


def test_a_couple_who_are_never_online_together_with_a_restart_between(browser, tmp_path):
    with ServerProcess(tmp_path) as server, Crowd(browser, server) as crowd:

        def go_away(player):
            player.page.goto("about:blank")
            server.kill()
            server.start()

        ada = crowd.host(size=SMALL_PHONE)
        ada.page.get_by_role("radio", name="Duet").click()
        ada.page.get_by_label("Played").select_option("slow")
        ada.sit("Side A")
        ada.press("Start the game")
        room, for_bruno = ada.page.url, ada.words("agent")
        ada.give_clue(9)
        expect(ada.button("Notify me")).to_be_visible()  # though nobody is there to be told yet
        ada.press("Chat")
        ada.page.get_by_label("Write to all").fill("Good night")
        ada.press("Send")
        expect(ada.dialog).to_contain_text("once they have guessed")
        go_away(ada)

        bruno = crowd.visitor(room)
        expect(bruno.page.get_by_text("Ada invites you")).to_contain_text("Duet")
        bruno.join("Bruno")
        expect(bruno.headline).to_have_text("Your turn: guess")
        assert bruno.words("agent") == []  # his own key is no help with a guess
        bruno.press("Show my key")
        for_ada = [word for word in bruno.words("agent") if word not in for_bruno]
        bruno.guess(*for_bruno)
        bruno.give_clue(6)
        expect(bruno.headline).to_have_text("Ada guesses")
        bruno.page.evaluate(SHARE)
        bruno.press("Tell them it is their turn")
        assert bruno.page.evaluate("shared.url") == room
        bruno.page.get_by_role("button", name="Chat").click()
        expect(bruno.dialog).to_contain_text("Good night")
        go_away(bruno)

        ada.page.goto(crowd.url)
        waiting = ada.page.get_by_role("link", name="Your turn · Bruno")
        for part in (waiting, ada.button("Make a room"), ada.button("Guess words")):
            expect(part).to_be_in_viewport(ratio=1)
        audit(ada)
        waiting.click()
        expect(ada.dialog).to_contain_text(f"Bruno reveals {for_bruno[0]}: agent. now")
        ada.press("To the board")
        ada.guess(*for_ada)
        expect(ada.headline).to_have_text("You won!")

        ada.press("Next game")
        expect(ada.clue_field).to_be_visible()
        expect(ada.page.get_by_role("dialog")).to_have_count(0)  # she saw it end
        bruno.page.goto(room)
        expect(bruno.dialog).to_contain_text("The last game: You won!")
        bruno.page.reload()
        bruno.give_clue(1)
        expect(bruno.page.get_by_role("dialog")).to_have_count(0)


def test_what_the_first_release_kept_in_a_browser_is_still_there(crowd):
    host = crowd.host()
    code = host.page.url.rsplit("/", 1)[1]
    token = host.page.evaluate("JSON.parse(localStorage['watchword.token'])")
    preferences = {
        "language": None,
        "theme": "dark",
        "sound": False,
        "vibration": True,
        "title": True,
        "computerStyle": "bold",
    }
    kept = {"token": token, "name": "Ada", "room": code, "preferences": preferences}
    items = [{"name": f"watchword.{key}", "value": json.dumps(it)} for key, it in kept.items()]
    player = crowd.visitor(
        storage_state={"origins": [{"origin": crowd.url[:-1], "localStorage": items}]}
    )
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.press("Make a room")
    player.unfold("Name and chat")
    player.page.get_by_label("The room’s name").fill("Fridays")
    player.press("Save the name")
    expect(player.headline).to_have_text("Fridays")

    player.page.goto(crowd.url)
    rooms = player.page.get_by_role("region", name="Your rooms").get_by_role("link")
    expect(rooms.first).to_contain_text("Fridays")
    expect(rooms.last).to_have_attribute("href", f"r/{code}")
    player.press_and_confirm("Forget this room")
    player.page.reload()
    expect(rooms).to_have_count(1)
    assert player.page.request.get(
        f"{crowd.url}static/app.webmanifest".replace("watchword.test", "127.0.0.1")
    ).json()["icons"]


def test_a_new_device_gets_its_seat_back_on_a_partners_word(crowd):
    ada, bruno = crowd.playing("duet")
    agents = ada.words("agent")
    ada.page.goto("about:blank")
    phone = crowd.guest(bruno, "Ada")
    phone.press("Ask for my seat back")
    expect(phone.dock).to_contain_text("Waiting for Bruno")
    audit(bruno)
    bruno.press("Yes, it is them")
    expect(bruno.toast).to_contain_text("2 devices: Side A. Bruno vouched")
    expect(phone.clue_field).to_be_visible()
    assert phone.words("agent") == agents

    phone.open("Room settings")  # as a stand-in, until her old browser has been away for long
    phone.unfold("Locks")
    expect(phone.dialog.get_by_label("Teams locked")).to_be_enabled()
    expect(phone.dialog.get_by_label("Newcomers wait")).to_be_disabled()


def test_a_pick_that_a_teammate_overtakes_is_not_dropped_in_silence(crowd):
    spymaster, first = crowd.playing("coop")
    second = crowd.guest(spymaster, "Chiara")
    second.press("Take a seat")
    second.sit("Red operative")
    second.close()
    spymaster.give_clue(2)
    agents, bystander = spymaster.words("red agent"), spymaster.words("bystander")[0]
    for word in (agents[3], agents[1], agents[2]):
        second.card(word).click()
    for word in agents[1:3]:  # as many as the clue's number
        expect(first.card(word)).to_contain_text("suggested by Chiara")
    expect(first.card(agents[3])).not_to_contain_text("Chiara")
    first.guess(agents[0])
    expect(second.dock).to_contain_text(f"Bruno moved first, so {agents[2]} was not revealed")
    second.card(agents[2]).click()
    first.guess(bystander)
    expect(second.dock).to_contain_text("the turn is over")


def test_a_browser_that_has_lost_its_storage_is_known_again_by_its_cookie(crowd):
    ada, _ = crowd.playing("duet")
    agents = ada.words("agent")
    cookies = ada.page.context.cookies()
    assert [(it["httpOnly"], it["path"]) for it in cookies] == [(True, "/api/browser")]
    app = crowd.visitor(storage_state={"cookies": cookies})
    app.page.get_by_role("link", name="Your turn · Bruno").click()
    assert app.words("agent") == agents


def test_a_personal_link_brings_a_seat_to_an_empty_browser_and_the_others_are_told(crowd):
    ada, bruno = crowd.playing("duet")
    agents = ada.words("agent")
    ada.open("Your name and seat")
    ada.press("Make a personal link")
    link = ada.page.get_by_role("textbox", name="Make a personal link").input_value()
    audit(ada)
    app = crowd.visitor()
    app.page.get_by_label("Room code").fill(link)
    app.press("Join")
    assert app.words("agent") == agents
    assert "#" not in app.page.url
    expect(bruno.log).to_contain_text("Ada now has a key on 2 devices")

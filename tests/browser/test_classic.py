from playwright.sync_api import expect

from tests.browser.inspection import audit
from tests.browser.player import CLUE, Crowd, start, teams
from tests.support.server import ServerProcess


def test_four_people_play_to_a_win_through_a_reload_and_a_restart(browser, tmp_path):
    with ServerProcess(tmp_path) as server, Crowd(browser, server) as crowd:
        players = crowd.playing("classic")
        (colour, spymaster, operative), (other, rival, rival_operative) = teams(players)
        agents = spymaster.words(f"{colour} agent")
        assert operative.faces() == operative.words()  # and nothing of the key
        expect(spymaster.page).to_have_title("● Your turn – Watchword")
        expect(operative.page).to_have_title("Watchword")

        spymaster.give_clue(2)
        expect(operative.page.get_by_text("2 guesses + 1 extra")).to_be_visible()
        operative.card(agents[0]).click(click_count=3)  # however it is tapped, it only marks
        expect(rival.card(agents[0])).to_contain_text("suggested by")
        expect(operative.page.get_by_text("2 guesses + 1 extra")).to_be_visible()
        operative.press(f"Reveal {agents[0]}")
        expect(rival_operative.card(agents[0])).to_contain_text(f"covered: {colour} agent")

        spymaster.page.reload()
        assert spymaster.words(f"{colour} agent") == agents[1:]
        operative.guess(spymaster.words("bystander")[0])
        rival.give_clue(1)
        rival_operative.guess(rival.words(f"{other} agent")[0])

        server.kill()
        expect(operative.page.get_by_text("Connection lost")).to_be_visible()
        rival_operative.press("End turn")  # it waits, and goes when the server is back
        server.start()
        expect(operative.page.get_by_text("Connection lost")).to_be_hidden()

        spymaster.give_clue("unlimited")
        operative.guess(*agents[1:])
        for player in players:
            won = player in (spymaster, operative)
            expect(player.headline).to_have_text("You won!" if won else "You lost")
        expect(operative.dock).to_contain_text(f"All the {colour} agents have been found")
        assert len(operative.words("assassin")) == 1

        old_words = set(operative.words())
        operative.press("Next, with new spymasters")
        expect(operative.dialog).to_contain_text("Next to give clues: Bruno and Dovydas.")
        operative.press("Next, with new spymasters")
        expect(rival_operative.button("Show the key")).to_be_visible()
        expect(rival_operative.board).to_be_hidden()  # their screen may be shared
        operative.press("Show the key")
        expect(operative.page.get_by_text(f"You: {colour.title()} spymaster")).to_be_visible()
        assert not old_words & set(operative.words())


def test_a_private_question_and_a_challenge_that_goes_to_a_vote(crowd):
    players = crowd.playing("classic")
    (colour, spymaster, operative), (other, rival, rival_operative) = teams(players)
    word = spymaster.words()[0]
    spymaster.clue_field.fill(word.lower())
    expect(spymaster.dock).to_contain_text(f"{word} is on the board")
    expect(spymaster.button("Give clue")).to_be_disabled()

    spymaster.clue_field.fill("wistful yearning")
    expect(spymaster.dock).to_contain_text("more than one word. Change it, or ask the rival")
    spymaster.press("Ask the rival")
    expect(rival.dock).to_contain_text("wistful yearning")
    audit(rival)
    assert "yearning" not in operative.page.content()
    rival.press("Refuse it")
    expect(spymaster.dock).to_contain_text("refused this clue")
    spymaster.clue_field.fill("other")
    spymaster.page.reload()
    expect(spymaster.dock).to_contain_text("The rival refuses “wistful yearning”")
    expect(spymaster.clue_field).to_have_value("other")

    spymaster.give_clue(1)
    rival.press("Challenge the clue")
    agent = spymaster.words(f"{colour} agent")[0]
    operative.guess(agent)  # while the rival is still making up their mind
    expect(rival.page.locator(".log")).to_contain_text(agent)
    rival.dialog.get_by_role("button", name="Challenge the clue").click()
    expect(operative.dock).to_contain_text("Guessing waits")
    spymaster.press("Put it to a vote")
    operative.press("It is invalid")
    audit(rival_operative)
    rival_operative.press("It is invalid")
    expect(operative.log).to_contain_text("The clue falls (2 against it, 0 for it)")

    own = rival.words(f"{other} agent")[0]
    rival.confirm("Cover", own)
    expect(operative.card(own)).to_contain_text(f"covered: {other} agent")

    rival.clue_field.fill("wistful thinking")
    rival.press("Ask the rival")
    spymaster.press("Allow it")
    expect(rival.dock).to_contain_text("allows this clue")
    rival.press("Give clue")
    rival_operative.guess(rival.words("bystander")[0])

    spymaster.give_clue(1)
    rival.press_and_confirm("Challenge the clue")
    spymaster.press("Concede")
    rival.press("Decline")
    expect(operative.log).to_contain_text("declines to cover an agent")
    rival.give_clue(1)
    rival_operative.guess(*rival.words("assassin"))
    expect(operative.dock).to_contain_text(f"{other.title()} met the assassin")


def test_three_players_with_a_turn_lost_to_the_clock(crowd):
    red, blue, operative = players = crowd.seated("three")
    red.unfold("Time")
    red.page.get_by_label("Strict time limits").click()
    red.page.get_by_label("Seconds for guessing").fill("5")
    red.page.keyboard.press("Enter")
    expect(operative.page.get_by_text("5 s for guessing")).to_be_visible()
    start(players)

    spymasters = {"red": red, "blue": blue}
    first = red.whose_clue()
    second = "blue" if first == "red" else "red"
    operative.press("Pause the clock")
    blue.press("Resume the clock")
    spymasters[first].clue_field.fill(CLUE)
    spymasters[first].press("Give clue")
    expect(operative.log).to_contain_text(f"{first.title()}: time ran out")

    red.open("Room settings")
    red.unfold("Time")
    red.page.get_by_label("Strict time limits").click()
    red.close()
    operative.press("Turn the hourglass")
    expect(blue.page.get_by_role("timer")).to_contain_text("1:")

    spymasters[second].give_clue(0)
    expect(operative.dock).to_contain_text(f"You are guessing for {second.title()} now")
    operative.guess(*red.words(f"{second} agent"))
    expect(operative.headline).to_have_text(f"{second.title()} wins")

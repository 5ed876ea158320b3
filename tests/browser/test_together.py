"""Co-op and Duet."""

from playwright.sync_api import expect

from tests.browser.inspection import audit
from tests.browser.player import CLUE


def test_coop_is_won_with_a_score_and_replayed_with_what_the_clues_meant(crowd):
    spymaster, operative = crowd.playing("coop")
    unknown = operative.words()[7]
    operative.press("Swap a word")
    operative.confirm("Replace", unknown)
    expect(spymaster.card(unknown)).to_have_count(0)

    agents = spymaster.words("red agent")
    for word in agents[:2]:
        spymaster.card(word).click()
    expect(spymaster.page.get_by_label("Number of words")).to_have_value("2")
    spymaster.clue_field.fill(CLUE)
    spymaster.press("Give clue")
    spymaster.choose_from_menu("Admit an invalid clue")
    expect(spymaster.dock).to_contain_text("You have owned up")
    operative.guess(agents[0])
    expect(operative.log).not_to_contain_text("owns up")
    operative.press("End turn")
    expect(operative.log).to_contain_text("owns up")

    expect(operative.headline).to_have_text("The dummy’s turn")
    spymaster.confirm("Cover", spymaster.words("blue agent")[0])
    spymaster.clue_field.fill("two words")
    expect(spymaster.dock).to_contain_text("overrule the referee")
    spymaster.page.get_by_label("Number of words").select_option("8")
    spymaster.press("Give anyway")
    for player in (operative, spymaster):
        expect(player.log).to_contain_text("The referee was overruled")
    spymaster.card(agents[8]).click()  # a note may also be made after the clue
    expect(spymaster.card(agents[8])).to_have_attribute("aria-pressed", "true")
    operative.guess(*agents[1:])
    expect(operative.headline).to_have_text("You won!")
    expect(operative.log).to_contain_text(f"Meant for {agents[0]} and {agents[1]}.")
    expect(operative.dock).to_contain_text("Score: 7. So smooth")
    audit(operative)

    operative.open("Past games")
    expect(operative.dialog).to_contain_text("Red spymaster Ada")
    expect(operative.dialog.get_by_role("definition")).to_have_text(["1", "0", "7"])
    audit(operative)
    operative.press("Replay")
    link = operative.page.get_by_label("Link to this game").input_value()
    audit(operative)

    stranger = crowd.visitor(link)
    stranger.press("Next move")
    expect(stranger.page.get_by_text(f"Meant for {agents[0]} and {agents[1]}.")).to_be_visible()
    expect(stranger.card(agents[0])).not_to_contain_text("covered")
    stranger.press("Next move")
    expect(stranger.card(agents[0])).to_contain_text("covered: red agent")
    stranger.page.get_by_role("slider").press("End")
    expect(stranger.page.get_by_text(f"Meant for {agents[8]}.")).to_be_visible()
    audit(stranger)
    with stranger.page.expect_download() as download:
        stranger.page.get_by_role("link", name="Export as JSON").click()
    assert CLUE in download.value.path().read_text(encoding="utf-8")


def test_duet_is_won_in_sudden_death(crowd):
    a, b = crowd.playing("duet")
    assert len(a.words("agent")) == len(b.words("agent")) == 9
    assert a.words("agent") != b.words("agent")

    a.give_clue(1)
    b.press_and_confirm("Challenge the clue")
    expect(a.button("Ask the referee")).to_be_visible()  # two people have nobody to vote
    a.press("Concede")
    expect(b.page.get_by_title("Turns left")).to_contain_text("8")
    miss = a.words("bystander")[0]
    b.guess(miss)
    expect(a.card(miss)).to_contain_text("Side B met a bystander here")
    audit(a)

    b.choose_from_menu("Give no more clues")
    a.press("Menu")
    a.press("Give no more clues")
    expect(a.dialog).to_contain_text("sudden death starts at once")
    a.press("Give no more clues")
    expect(b.headline).to_have_text("Sudden death")
    for side in (a, b):
        side.press("Show my key")
    for_b = a.words("agent")
    for_a = [word for word in b.words("agent") if word not in for_b]
    b.guess(*for_b)
    expect(a.card(for_b[-1])).to_contain_text("covered")
    expect(b.dock).to_contain_text("You have found all that you can")
    a.guess(*for_a)
    expect(b.headline).to_have_text("You won!")
    sudden_death = b.log.get_by_role("listitem").last
    expect(sudden_death.locator(".log-guesser")).to_have_text(["Bruno"] * 9 + ["Ada"] * 6)
    expect(sudden_death).not_to_contain_text(CLUE)
    assert len(b.words("Side A: assassin")) == 2  # the third was an agent on the other key
    audit(b)

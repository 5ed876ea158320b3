from tests.support.evening import Evening


def at_a_table(mode="classic"):
    evening = Evening()
    evening.join("screen")
    evening.do("screen", "configure", settings={"mode": mode})
    evening.do("screen", "take_seat", seat="table")
    for seat, code in passes(evening).items():
        evening.join(seat, pass_code=code)
    evening.start()
    return evening


def passes(evening):
    return evening.view("screen").you.passes or {}


def test_the_screen_takes_the_guesses_and_spoken_clues_and_has_no_key():
    evening = at_a_table()
    assert evening.view("screen").you.key is None
    assert evening.view("red_spymaster").you.key
    evening.clue("screen", None, 1)
    evening.guess("screen", "duck")
    evening.clue("blue_spymaster")
    evening.guess("screen", "castle")
    assert evening.game.covered == {"DUCK", "CASTLE"}


def test_a_code_is_for_one_seat_once_and_only_the_screen_has_it():
    evening = Evening()
    evening.join("screen")
    evening.join("guest")
    evening.do("screen", "take_seat", seat="table")
    code = passes(evening)["blue_spymaster"]
    assert evening.view("guest").you.passes is None
    assert evening.refusal_of(evening.join, "screen", pass_code=code) == "pass_for_phone"
    evening.join("phone", pass_code=code)
    assert (evening.person("phone").seat, [*passes(evening)]) == (
        "blue_spymaster",
        ["red_spymaster"],
    )
    assert evening.refusal_of(evening.join, "second", pass_code=code) == "pass_spent"


def test_revoking_a_seat_deals_anew():
    evening = at_a_table()
    before = evening.room.match.id
    evening.do("screen", "revoke_seat", seat="red_spymaster")
    assert evening.room.match.id != before
    assert evening.view("red_spymaster").you.key is None
    assert [*passes(evening)] == ["red_spymaster"]


def test_only_the_screen_deals_and_it_can_ask_for_new_spymasters():
    evening = at_a_table()
    evening.clue("screen", None)
    evening.guess("screen", "poison")
    assert "start" not in evening.can("red_spymaster")
    evening.do("screen", "open_lobby", new_spymasters=True)
    assert [*passes(evening)] == ["red_spymaster", "blue_spymaster"]


def test_in_duet_the_screen_says_which_side_moves():
    evening = at_a_table("duet")
    assert evening.refusal_of(evening.clue, "screen", None) == "side_needed"
    evening.clue("screen", None, side="b")
    evening.guess("screen", "anchor")
    assert evening.game.covered == {"ANCHOR"}

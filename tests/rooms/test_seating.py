from collections import Counter

import pytest

from tests.support.boards import KEY, RED
from tests.support.evening import Evening


def seats(evening):
    return {person.name: person.seat for person in evening.room.people}


def crowd(size):
    evening = Evening()
    for number in range(size):
        evening.join(str(number))
    return evening


def test_each_team_needs_one_spymaster_and_an_operative():
    evening = crowd(2)
    evening.do("0", "take_seat", seat="red_spymaster")
    assert evening.refusal("1", "take_seat", seat="red_spymaster") == "seat_taken"
    assert evening.refusal("0", "start") == "seats_missing"
    assert evening.view("0").room.missing == ("blue_spymaster", "red_operative", "blue_operative")


def test_a_shuffle_makes_even_teams_and_leaves_spectators_be():
    evening = crowd(9)
    evening.do("8", "take_seat", seat="spectator")
    evening.do("0", "shuffle")
    first = seats(evening)
    assert Counter(first.values()) == Counter(
        red_spymaster=1, blue_spymaster=1, red_operative=3, blue_operative=3, spectator=1
    )
    evening.do("0", "shuffle")
    assert seats(evening) != first


@pytest.mark.parametrize(
    ("size", "modes"),
    [
        (1, []),
        (2, ["coop", "duet"]),
        (3, ["three", "coop", "duet"]),
        (4, ["classic", "coop", "duet"]),
    ],
)
def test_the_lobby_offers_the_modes_that_fit(size, modes):
    assert list(crowd(size).view("0").room.fitting_modes) == modes


def test_only_spymasters_see_the_key_until_the_game_is_over():
    evening = Evening("classic")
    evening.join("guest")
    keys = {who: evening.view(who).you.key for who in evening.here}
    assert {who for who in keys if keys[who]} == {"red_spymaster", "blue_spymaster"}
    evening.clue("red_spymaster")
    evening.guess("red_operative", "poison")
    assert evening.view("guest").room.game.outcome.keys["red"] == KEY


def test_only_the_right_seat_can_act():
    evening = Evening("classic")
    evening.join("guest")
    for who in evening.here - {"red_spymaster"}:
        assert evening.refusal_of(evening.clue, who) in ("not_now", "wrong_seat")
    evening.clue("red_spymaster")
    refusals = {w: evening.refusal(w, "guess", card=0) for w in evening.here - {"red_operative"}}
    assert refusals == {
        "red_spymaster": "seen_key",
        "blue_spymaster": "seen_key",
        "blue_operative": "not_now",
        "guest": "wrong_seat",
    }


def test_nobody_guesses_against_a_key_that_they_have_seen():
    evening = Evening("classic")
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    assert evening.refusal("blue_spymaster", "take_seat", seat="red_operative") == "seen_key"
    assign = {"person": "blue_spymaster", "seat": "blue_operative"}
    assert evening.refusal(evening.host, "assign_seat", **assign) == "seen_key"
    evening.do("blue_spymaster", "leave")
    evening.join("blue_spymaster", "Somebody new")
    assert evening.refusal("blue_spymaster", "take_seat", seat="blue_operative") == "seen_key"
    assert evening.refusal(evening.host, "take_seat", seat="table") == "seen_key"


def test_a_spymaster_who_steps_down_may_sit_down_again():
    evening = Evening("classic")
    evening.do("blue_spymaster", "take_seat", seat="spectator")
    evening.do("blue_spymaster", "take_seat", seat="blue_spymaster")
    assert evening.view("blue_spymaster").you.key == KEY


def test_a_duet_player_cannot_cross_to_the_other_side():
    evening = Evening("duet")
    assert evening.refusal("side_a", "take_seat", seat="side_b") == "seen_key"


def test_a_spymasters_seat_is_handed_on_only_after_two_minutes_and_everyone_is_told():
    evening = Evening("classic")
    evening.join("guest")
    hand_on = {"person": "guest", "seat": "blue_spymaster"}
    evening.drop("blue_spymaster")
    evening.wait(119)
    assert evening.refusal(evening.host, "assign_seat", **hand_on) == "seat_taken"
    evening.wait(1)
    assert evening.refusal("guest", "take_seat", seat="blue_spymaster") == "seat_by_host"
    evening.do(evening.host, "assign_seat", **hand_on)
    assert (evening.view("guest").you.key, evening.log) == (KEY, ["seat"])
    assert evening.view("blue_spymaster").you.key is None


def test_a_team_with_nobody_to_guess_is_offered_a_new_deal():
    evening = Evening("classic")
    assert "abandon" not in evening.can("blue_spymaster")
    evening.do("blue_operative", "take_seat", seat="red_operative")
    assert "abandon" not in evening.can("blue_operative")
    assert evening.view("blue_spymaster").room.game.stranded == ("blue",)
    evening.do("blue_spymaster", "abandon")
    assert evening.game is None


def test_locked_teams_are_the_hosts_to_change():
    evening = Evening("classic", start=False)
    evening.do(evening.host, "configure", settings={"teams_locked": True})
    assert evening.refusal("red_operative", "take_seat", seat="blue_operative") == "teams_locked"
    evening.do(evening.host, "assign_seat", person="red_operative", seat="blue_operative")
    assert seats(evening)["red_operative"] == "blue_operative"


def test_one_operative_guesses_for_both_teams():
    evening = Evening("three")
    evening.clue("red_spymaster")
    evening.guess("both_operative", "duck")
    evening.clue("blue_spymaster")
    evening.guess("both_operative", "castle")
    assert [entry.side for entry in evening.room.match.log] == ["red", "red", "blue", "blue"]


def test_two_operatives_share_a_coop_game_and_the_room_remembers_its_best():
    evening = Evening("coop")
    evening.join("third")
    evening.do("third", "take_seat", seat="red_operative")
    evening.clue("red_spymaster", number=9)
    evening.guess("third", *RED[:4])
    evening.guess("red_operative", *RED[4:])
    evening.start()
    evening.clue("red_spymaster")
    evening.guess("third", "poison")
    tally = evening.room.tally
    assert (tally.best, tally.shared_wins, tally.shared_losses) == ({"coop": 8}, 1, 1)


def test_a_change_of_mode_seats_everyone_anew_between_games():
    evening = Evening("classic")
    duet = {"settings": {"mode": "duet"}}
    assert evening.refusal(evening.host, "configure", **duet) == "game_in_progress"
    evening.do(evening.host, "abandon")
    evening.do(evening.host, "configure", **duet)
    assert Counter(seats(evening).values()) == {"side_a": 2, "side_b": 2}


def test_a_spymaster_taps_for_the_team_only_by_a_setting():
    evening = Evening("classic", spymaster_taps=True)
    evening.clue("red_spymaster")
    evening.guess("red_spymaster", "crow")
    assert evening.game.covered == {"CROW"}
    assert evening.refusal("red_spymaster", "mark", card=0) == "keep_quiet"

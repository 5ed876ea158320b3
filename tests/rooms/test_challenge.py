import pytest

from tests.support.evening import Evening


def challenged(word="zebra", **settings):
    evening = Evening("classic", **settings)
    evening.clue("red_spymaster", word, insist=True)
    evening.guess("red_operative", "crow")
    evening.do("blue_spymaster", "challenge")
    return evening


def test_guessing_waits_and_a_conceded_clue_is_penalized_with_its_guesses_standing():
    evening = challenged()
    assert evening.refusal("red_operative", "guess", card="loop") == "challenge_pending"
    evening.do("red_spymaster", "answer_challenge", concede=True)
    evening.do("blue_spymaster", "cover", card="castle")
    assert evening.log == ["clue", "guess", "challenge", "concede", "penalty", "cover"]
    assert (evening.game.covered, evening.game.turn) == ({"CROW", "CASTLE"}, "blue")


def test_a_clue_stands_once_its_turn_is_over():
    evening = Evening("classic")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "duck")
    assert evening.refusal("blue_spymaster", "challenge") == "not_now"


@pytest.mark.parametrize(
    ("word", "votes", "phase"),
    [
        ("zebra", (True, True), "cover"),
        ("flurbish", (False, False), "guess"),
        ("zebra", (True, False), "guess"),  # a tie goes by the referee
        ("flurbish", (True, False), "cover"),
    ],
)
def test_a_dispute_goes_to_a_vote_of_the_other_players(word, votes, phase):
    evening = challenged(word)
    evening.do("red_spymaster", "answer_challenge", concede=False)
    voters = sorted(who for who in evening.here if "vote" in evening.can(who))
    assert voters == ["blue_operative", "red_operative"]
    for who, invalid in zip(voters, votes, strict=True):
        evening.do(who, "vote", invalid=invalid)
    assert (evening.game.phase, evening.room.match.challenge) == (phase, None)


def test_the_larger_team_cannot_void_a_clue_by_itself():
    evening = challenged()
    for friend in ("second", "third"):
        evening.join(friend)
        evening.do(friend, "take_seat", seat="blue_operative")
    evening.drop("red_operative")  # a locked phone
    evening.do("red_spymaster", "answer_challenge", concede=False)
    for who in ("blue_operative", "second", "third"):
        evening.do(who, "vote", invalid=True)
    assert "vote" in evening.can("red_operative")
    evening.wait(30)
    assert evening.log[-1] == "clue_stands"


@pytest.mark.parametrize(("invalid", "phase"), [(True, "cover"), (False, "guess")])
def test_among_three_the_operative_decides(invalid, phase):
    evening = Evening("three")
    evening.clue("red_spymaster")
    evening.do("blue_spymaster", "challenge")
    evening.do("red_spymaster", "answer_challenge", concede=False)
    evening.do("both_operative", "vote", invalid=invalid)
    assert evening.game.phase == phase


def test_a_challenge_settles_itself_if_nobody_answers():
    evening = challenged()
    evening.wait(30)
    evening.wait(30)
    assert evening.log[-1] == "clue_stands"
    assert "guess" in evening.can("red_operative")


def test_nobody_can_stall_a_game_with_challenges():
    evening = Evening("classic")
    for own, misses in (("crow", "duck"), ("loop", "knife"), ("moon", "lemon")):
        evening.clue("red_spymaster")
        evening.do("blue_spymaster", "challenge")
        evening.wait(30)
        evening.wait(30)
        assert "challenge" not in evening.can("blue_spymaster")
        evening.guess("red_operative", own)
        evening.do("red_operative", "end_turn")
        evening.clue("blue_spymaster")
        evening.guess("blue_operative", misses)
    evening.clue("red_spymaster")
    assert "challenge" not in evening.can("blue_spymaster")


def test_the_clock_stands_still_during_a_challenge():
    evening = challenged(strict_time=True, guess_seconds=20)
    evening.wait(30)
    evening.wait(30)
    assert evening.room.match.clock.ends_at == evening.now + 20


def test_in_duet_the_guessers_object_and_the_turn_is_played_out():
    evening = Evening("duet")
    evening.clue("side_a")
    evening.do("side_b", "challenge")
    evening.do("side_a", "answer_challenge", concede=True)
    assert (evening.game.phase, evening.game.tokens) == ("guess", 8)
    assert "own_up" not in evening.can("side_a")


def test_in_coop_the_guessers_object_and_the_turn_ends():
    evening = Evening("coop")
    evening.clue("red_spymaster")
    evening.do("red_operative", "challenge")
    evening.do("red_spymaster", "answer_challenge", concede=True)
    assert evening.game.phase == "cover"


@pytest.mark.parametrize(
    ("mode", "giver", "guesser", "phase", "tokens"),
    [
        ("duet", "side_a", "side_b", "clue", 7),
        ("coop", "red_spymaster", "red_operative", "cover", None),
        ("classic", "red_spymaster", "red_operative", "cover", None),
    ],
)
def test_owning_up_shows_only_once_the_guessing_is_over(mode, giver, guesser, phase, tokens):
    evening = Evening(mode)
    evening.clue(giver)
    before = evening.view(guesser)
    evening.do(giver, "own_up")
    assert evening.view(guesser) == before
    evening.guess(guesser, "crow", "duck")
    assert (evening.log[-1], evening.game.phase, evening.game.tokens) == ("own_up", phase, tokens)


@pytest.mark.parametrize(("invalid", "ruling"), [(True, "clue_falls"), (False, "clue_stands")])
@pytest.mark.parametrize("word", ["zebra", "flurbish"])
def test_a_shared_screen_that_votes_alone_decides(word, invalid, ruling):
    evening = Evening("classic")
    evening.do(evening.host, "assign_seat", person="red_operative", seat="table")
    evening.do("blue_operative", "leave")
    evening.clue("red_spymaster", word, insist=True)
    evening.do("blue_spymaster", "challenge")
    assert evening.view("red_spymaster").room.game.challenge.jury == 1
    evening.do("red_spymaster", "answer_challenge", concede=False)
    evening.do("red_operative", "vote", invalid=invalid)
    assert ruling in evening.log

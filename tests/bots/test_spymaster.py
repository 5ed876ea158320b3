import random

import numpy as np
import pytest

from watchword import Referee
from watchword.bots import LANGUAGES, Advisor
from watchword.bots.lexicon.associations import load
from watchword.bots.thinking.race import against_dummy, against_tokens
from watchword.words.packs import load_packs

advisor = Advisor("en")


def keys(language, count):
    dice, words = random.Random(1), load_packs()[language].words
    for _ in range(count):
        board = dice.sample(words, 25)
        yield board[:9], board[9:17], board[17:24], board[24:]


def assert_sound(clue, key, language="en"):
    assert (
        Referee(language).check(clue.word, [w for words in key for w in words]).verdict == "legal"
    )
    assert clue.number == len(set(clue.targets)) >= 1
    assert set(clue.targets) <= set(key[0])


def test_it_joins_what_belongs_together():
    clue = advisor.clue(["VIOLIN", "PIANO", "DRUM", "POTATO"], ["TIGER"] * 2, ["CLOUD"], ["TAXI"])
    assert sorted(clue.targets) == ["DRUM", "PIANO", "VIOLIN"]


def test_it_keeps_away_from_the_assassin():
    own, rival = ["VIOLIN", "PIANO", "LEMON", "PEACH"], ["TIGER", "TAXI"]
    assert sorted(advisor.clue(own, rival, [], ["GUITAR"]).targets) == ["LEMON", "PEACH"]
    assert sorted(advisor.clue(own, rival, [], ["APRICOT"]).targets) == ["PIANO", "VIOLIN"]


def test_a_form_of_an_earlier_clue_is_not_new():
    key = ["VIOLIN", "PIANO", "DRUM"], [], ["CLOUD"], ["TAXI"]
    first = advisor.clue(*key).word
    assert advisor.clue(*key, avoid=[f"{first.upper()}S"]).word != first


def test_it_turns_to_words_that_it_has_not_hinted_at():
    own, others = ["VIOLIN", "PIANO", "LEMON", "PEACH"], (["TIGER", "TAXI"], ["CLOUD"], ["SOCK"])
    for missed in (own[:2], own[2:]):
        assert set(advisor.clue(own, *others, missed=missed).targets) == set(own) - set(missed)


def test_it_risks_more_when_bold_or_behind():
    def ambition(style, behind=None):
        spymaster = Advisor("en", style)
        return sum(spymaster.clue(*key, behind=behind).number for key in keys("en", 20))

    assert ambition("careful") < ambition("normal") < ambition("bold")
    assert ambition("normal", behind=-4) < ambition("normal", behind=4)


def test_the_weaker_styles_aim_at_fewer_words():
    novice, casual, normal = (
        [Advisor("en", style).clue(*key).number for key in keys("en", 10)]
        for style in ("novice", "casual", "normal")
    )
    assert sum(novice) < sum(casual) < sum(normal)
    assert max(novice) == 2


def endgames(agents):
    return [(own[:agents], rival[:1], some[:4], last) for own, rival, some, last in keys("en", 10)]


@pytest.mark.parametrize("agents", [2, 3])
def test_it_goes_for_all_when_the_rival_needs_one_but_not_when_nobody_races(agents):
    racing = [advisor.clue(*key, behind=agents - 1).number for key in endgames(agents)]
    unhurried = [advisor.clue(*key).number for key in endgames(agents)]
    assert racing.count(agents) >= 9
    assert unhurried.count(agents) < racing.count(agents)


@pytest.mark.parametrize("race", [against_dummy(1), against_tokens(1, 1, partners=0)])
def test_it_goes_for_all_on_its_last_turn_in_co_op_and_duet(race):
    assert [advisor.clue(*key, race=race).number for key in endgames(3)].count(3) >= 9


def test_it_counts_only_words_that_it_can_explain_unless_the_game_is_otherwise_lost():
    for own, rival, *rest in keys("en", 10):
        clue = advisor.clue(own[:6], rival[:2], *rest, behind=4)
        assert min(load("en").strengths(clue.word, clue.targets)) >= 3
        # No padding can save a game that is this far gone.
        clue = advisor.clue(own, rival[:1], *rest, behind=8)
        assert min(load("en").strengths(clue.word, clue.targets)) >= 3


def test_it_wants_more_than_a_faint_likeness_where_no_link_joins_the_two():
    lexicon = load("en")
    for key in keys("en", 20):
        clue = advisor.clue(*key, behind=2)
        row = np.array(lexicon.vocabulary.rows(clue.word))
        remote = lexicon.remoteness(row, clue.targets)[0] > 0
        assert all(lexicon.strengths(clue.word, clue.targets)[remote] >= 3.5)


def test_it_would_sooner_risk_a_bystander_than_the_assassin():
    own = ["VIOLIN", "PIANO"]
    assert advisor.clue(own, ["SOCK", "DESK"], ["TRUMPET"], ["TAXI"]).number == 2
    assert advisor.clue(own, ["SOCK", "DESK"], ["TAXI"], ["TRUMPET"]).number == 1


def test_it_gives_no_clue_with_a_tie_to_the_assassin_that_it_can_see():
    own, others = ["OCTOPUS", "PIRATE"], (["TAXI", "SOCK"], ["DESK"], ["RAY"])
    assert advisor.why(advisor.clue(own, *others).word, "RAY") is None


def test_a_famous_name_may_be_a_clue():
    assert advisor.clue(["HAMMER", "THUNDER"], ["SOFA"], ["SOCK"], ["TAXI"]).word == "thor"


def test_where_puns_are_allowed_it_keeps_clear_of_them_too():
    key = ["PRICE", "SHOP"], ["TAXI"], ["SOCK"], ["SAIL"]
    punning = Advisor("en", sound_alikes=True)
    assert punning.why(advisor.clue(*key).word, "SAIL")
    assert not punning.why(punning.clue(*key).word, "SAIL")


def test_it_risks_less_when_a_mistake_costs_a_turn():
    def ambition(mistakes):
        race = against_tokens(11, mistakes, partners=6)
        return sum(advisor.clue(*key, race=race).number for key in keys("en", 12))

    assert ambition(mistakes=0) < ambition(mistakes=11)


def test_the_order_of_the_words_makes_no_difference():
    for key in keys("en", 3):
        assert advisor.clue(*key) == advisor.clue(*map(reversed, key))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "key",
    [
        (["MOON"], [], [], []),
        (["MOON"], ["MOONS"], ["moonlight"], ["LUNAR"]),
        (["Qwxz", "Zzyx"], ["Vvvv"], ["Jjjq"], ["Xkcq"]),
        (["кит", "鯨", "🐳"], ["море"], ["007"], ["?"]),
        (["ice cream", "New York", "x" * 500], [""], [], ["-"]),
        (["MOON", "ĄŽUOLAS"], [], ["STAR"], ["SUN", "PLANET", "NIGHT"]),
    ],
)
def test_any_board_gets_a_legal_clue(key, language):
    assert_sound(Advisor(language).clue(*key), key, language)


def test_it_hints_at_the_word_that_it_knows():
    assert advisor.clue(["Qwxz", "PENGUIN"], ["TAXI"], [], ["SOCK"]).targets == ("PENGUIN",)


@pytest.mark.parametrize("others", [[], ["WATER", "FIRE"]])
def test_with_no_agents_the_number_is_zero(others):
    clue = advisor.clue([], others, [], [])
    assert (clue.number, clue.targets) == (0, ())
    assert Referee("en").check(clue.word, others).verdict == "legal"


def test_with_every_word_used_up_it_repeats_one():
    key = ["MOON"], [], [], ["TAXI"]
    assert_sound(advisor.clue(*key, avoid=load("en").clues), key)


def test_the_number_is_at_most_nine():
    animals = "lion tiger zebra giraffe elephant monkey leopard hippo rhino gorilla camel bear"
    assert advisor.clue(animals.split(), [], [], []).number == 9


def test_the_hardest_agent_is_the_odd_one_out():
    assert advisor.hardest(["VIOLIN", "TIGER", "PIANO", "DRUM"], ["LION", "TAXI"]) == "TIGER"
    assert advisor.hardest(["Qwxz"], []) == "Qwxz"


def test_the_word_most_in_the_way_is_the_one_like_its_own():
    assert advisor.most_in_the_way(["TAXI", "GUITAR", "SOCK"], ["VIOLIN", "PIANO"]) == "GUITAR"
    assert advisor.most_in_the_way(["TAXI"], []) == "TAXI"

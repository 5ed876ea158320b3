import pytest
from msgspec.structs import replace

from tests.support.boards import KEY, WORDS
from tests.support.evening import Evening
from watchword import Classic
from watchword.rooms.play.clues import judge


def way(evening, word):
    return judge(evening.room, "red", word, evening.moment())[1]


def ask(evening, word, allowed):
    evening.do("red_spymaster", "ask_rival", word=word)
    evening.do("blue_spymaster", "answer_rival", word=word, allowed=allowed)


@pytest.mark.parametrize("word", ["two words", "crow", "crows", "broken"])
def test_an_illegal_clue_is_refused_and_costs_nothing(word):
    evening = Evening("classic")
    assert evening.refusal_of(evening.clue, "red_spymaster", word, insist=True) == "clue_illegal"
    assert (evening.game.phase, evening.game.turn, evening.log) == ("clue", "red", [])


def test_a_doubtful_clue_may_be_given_anyway():
    evening = Evening("classic")
    assert evening.refusal_of(evening.clue, "red_spymaster", "flurbish") == "clue_doubtful"
    evening.clue("red_spymaster", "flurbish", insist=True)
    assert "challenge" in evening.can("blue_spymaster")


def test_a_part_of_a_visible_compound_is_out_but_shared_letters_are_not():
    evening = Evening("classic")
    evening.room = replace(evening.room, game=Classic.from_key([*WORDS[:24], "HORSESHOE"], KEY))
    assert {way(evening, word) for word in ("horse", "snowshoe")} <= {"ask", "insist"}
    assert {way(evening, word) for word in ("crown", "dessert")} == {"give"}


def test_a_covered_word_no_longer_stands_in_the_way():
    evening = Evening("classic")
    evening.clue("red_spymaster")
    evening.guess("red_operative", "duck")
    evening.clue("blue_spymaster", "ducks")
    assert evening.game.clue.word == "ducks"


def test_a_clue_is_shown_as_it_is_spelled():
    evening = Evening("classic")
    evening.clue("red_spymaster", "brake")  # it only sounds like BREAK
    assert evening.view("red_operative").room.game.clue.word == "brake"


def test_a_clue_that_the_rival_allows_is_valid_and_cannot_be_challenged():
    evening = Evening("classic")
    ask(evening, "crows", allowed=True)
    evening.clue("red_spymaster", "Crows")
    assert "challenge" not in evening.can("blue_spymaster")


def test_a_clue_that_the_rival_refuses_may_not_be_given():
    evening = Evening("classic")
    ask(evening, "zebra", allowed=False)
    evening.do("red_spymaster", "ask_rival", word="zebra")
    evening.wait(45)
    for word in ("zebra", "Zebra.", '"zebra"', "zébra", "ze\u200dbra"):
        assert (
            evening.refusal_of(evening.clue, "red_spymaster", word, insist=True) == "clue_refused"
        )


def test_a_visible_word_can_never_be_allowed():
    assert Evening("classic").refusal("red_spymaster", "ask_rival", word="Crow") == "clue_illegal"
    coop = Evening("coop")
    assert coop.refusal_of(coop.clue, "red_spymaster", "crow", insist=True) == "clue_illegal"


def test_operatives_see_nothing_of_a_question():
    evening = Evening("classic")
    before = evening.view("red_operative")
    evening.do("red_spymaster", "ask_rival", word="crows")
    assert evening.view("blue_spymaster").you.question.word == "crows"
    assert evening.view("red_operative") == before


def test_the_move_is_the_rivals_for_as_long_as_a_question_is_open():
    evening = Evening("classic")

    def duties():
        seats = ("red_spymaster", "blue_spymaster", "red_operative")
        return [evening.view(seat).you.duty for seat in seats]

    evening.do("red_spymaster", "ask_rival", word="crows")
    assert duties() == [None, "answer_rival", None]
    evening.do("blue_spymaster", "answer_rival", word="crows", allowed=True)
    assert duties() == ["give_clue", None, None]
    evening.clue("red_spymaster", "crows")
    assert duties() == [None, None, "guess"]


def test_the_game_does_not_hang_on_a_rival_who_does_not_answer():
    evening = Evening("classic")
    evening.do("red_spymaster", "ask_rival", word="crows")
    assert way(evening, "crows") == "ask"
    evening.wait(45)
    assert way(evening, "crows") == "overrule"


def test_with_no_rival_the_spymaster_may_overrule_and_the_log_says_so():
    evening = Evening("coop")
    assert evening.refusal_of(evening.clue, "red_spymaster", "crows") == "clue_illegal"
    evening.clue("red_spymaster", "crows", insist=True)
    assert evening.room.match.log[0].overruled


@pytest.mark.parametrize(
    ("rule", "word"), [("compounds", "ice cream"), ("names", "New York"), ("abbreviations", "FBI")]
)
def test_a_flexible_rule_is_off_until_the_group_turns_it_on(rule, word):
    assert way(Evening("classic"), word) != "give"
    assert way(Evening("classic", **{rule: True}), word) == "give"


@pytest.mark.parametrize("rule", ["sound_alikes", "rhymes"])
def test_the_flexible_rules_that_people_judge_are_shown_to_everyone(rule):
    assert not getattr(Evening("classic").view("blue_operative").room.settings, rule)
    assert getattr(Evening("classic", **{rule: True}).view("blue_operative").room.settings, rule)


def test_a_clue_may_be_spoken_only_by_a_setting():
    evening = Evening("classic")
    assert evening.refusal_of(evening.clue, "red_spymaster", None) == "clue_word_needed"
    evening = Evening("classic", spoken_clues=True)
    evening.clue("red_spymaster", None)
    assert evening.game.guesses_left == 3

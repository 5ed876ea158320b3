"""What holds in every language that the computer plays. Its cases are in `languages/`."""

import random
import tomllib
from pathlib import Path

import pytest

from watchword import Referee
from watchword.bots import LANGUAGES, Advisor
from watchword.bots.lexicon.associations import load
from watchword.words.packs import load_packs

PACKS = [pack for pack in load_packs().values() if pack.language in LANGUAGES]
CASES = {
    code: tomllib.loads((Path(__file__).parent / "languages" / f"{code}.toml").read_text("utf-8"))
    for code in LANGUAGES
}


def each(name):
    return [(code, *case) for code in LANGUAGES for case in CASES[code].get(name, [])]


def best_clues(language, own, others=(), **race):
    """The best few, since an earlier clue may have taken the first."""
    given = []
    for _ in range(6):
        clue = Advisor(language).clue(own, others[:2], others[2:3], others[3:4], given, **race)
        given.append(clue.word)
        yield clue


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.id)
def test_every_word_of_our_packs_is_known(pack):
    advisor = Advisor(pack.language)
    assert [word for word in pack.words if not advisor.knows(word)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_clues_are_legal_never_repeat_and_lead_to_their_targets(language):
    advisor, referee, dice = Advisor(language), Referee(language), random.Random(1)
    numbers, found = [], 0
    for _ in range(5):
        board, given = dice.sample(load_packs()[language].words, 25), []
        own, others = board[:9], (board[9:17], board[17:24], board[24:])
        while own:
            clue, visible = advisor.clue(own, *others, avoid=given), own + board[9:]
            assert referee.check(clue.word, visible).verdict == "legal"
            assert clue.word not in given
            assert clue.number == len(set(clue.targets) & set(own)) >= 1
            found += len(set(advisor.rank(clue.word, visible)[: clue.number]) & set(own))
            given.append(clue.word)
            numbers.append(clue.number)
            own = [word for word in own if word not in clue.targets]
    assert sum(numbers) / len(numbers) > CASES[language]["words_a_clue"]
    assert found > 0.85 * sum(numbers)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_reads_senses_names_inflections_compounds_and_typos(language):
    board = CASES[language]["clues"]
    meant = {clue: word for word, clues in board.items() for clue in clues}
    assert {clue: Advisor(language).rank(clue, board)[0] for clue in meant} == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_offensive_words_are_understood_but_never_said(language):
    lexicon, words = load(language), CASES[language]["unsaid"].split()
    assert [word for word in words if not lexicon.knows(word) or word in lexicon.clues] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_most_right_guesses_have_a_reason_in_words_that_it_may_say(language):
    advisor, board = Advisor(language), CASES[language]["clues"]
    ties = [advisor.why(clue, word) for word, clues in board.items() for clue in clues]
    assert sum(map(bool, ties)) >= 0.8 * len(ties)
    words = load_packs()[language].words
    ties = [advisor.why(clue, advisor.rank(clue, words[:25])[0]) for clue in words[25:65]]
    assert set() < {tie.via for tie in ties if tie and tie.via} <= set(load(language).clues)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_gives_no_abbreviation(language):
    assert not {"nasa", "nato", "fbi", "fifa", "ddr", "lkw", "сша", "ссср"} & {
        *load(language).clues
    }


@pytest.mark.parametrize("race", [{}, {"behind": 2}])
@pytest.mark.parametrize(("language", "peoples", "others"), each("tact"))
def test_no_clue_joins_a_people_with_an_animal_or_an_insult(language, peoples, others, race):
    for clue in best_clues(language, peoples + others, list(CASES[language]["clues"]), **race):
        assert set(clue.targets) <= set(peoples) or set(clue.targets) <= set(others)


@pytest.mark.parametrize(("language", "card", "clue"), each("only_in_english"))
def test_an_english_pun_is_no_clue(language, card, clue):
    assert clue not in {idea.word for idea in best_clues(language, [card])}

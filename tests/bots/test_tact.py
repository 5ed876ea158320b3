import pytest

from watchword.bots import LANGUAGES, Advisor
from watchword.bots.lexicon import FOLDER

OTHERS = {
    "en": (["TAXI", "SOCK"], ["DESK"], ["VIOLIN"]),
    "lt": (["TAKSI", "KOJINĖ"], ["STALAS"], ["SMUIKAS"]),
}


def clues(language, own, **race):
    """The best few, since an earlier clue may have taken the first."""
    given = []
    for _ in range(6):
        clue = Advisor(language).clue(own, *OTHERS[language], avoid=given, **race)
        given.append(clue.word)
        yield clue


@pytest.mark.parametrize("race", [{}, {"behind": 2}])
@pytest.mark.parametrize(
    ("language", "peoples", "others"),
    [
        ("en", ["BLACK", "AFRICA"], ["MONKEY"]),
        ("en", ["Nigerians", "South African"], ["Baboons"]),
        ("en", ["MUSLIM"], ["TERRORIST", "PIGS"]),
        ("en", ["JEWS"], ["RAT", "GREEDY"]),
        ("lt", ["JUODAS", "AFRIKA"], ["BEŽDŽIONĖ"]),
        ("lt", ["zydai"], ["ŽIURKĖS", "VAGIS"]),
    ],
)
def test_no_clue_joins_a_people_with_an_animal_or_an_insult(language, peoples, others, race):
    for clue in clues(language, peoples + others, **race):
        assert set(clue.targets) <= set(peoples) or set(clue.targets) <= set(others)


@pytest.mark.parametrize(
    ("own", "unsaid"),
    [
        (["BLACK", "MONKEY", "AFRICA"], "gorilla chimpanzee panther lion elephant african congo"),
        (["AFRICA"], "gorilla monkey lion elephant zebra giraffe"),
        (["KANGAROO"], "australia australian"),
        (["CROW", "PANTHER"], "black"),
    ],
)
def test_nor_does_the_clue_itself(own, unsaid):
    assert not {clue.word for clue in clues("en", own)} & set(unsaid.split())


def test_each_kind_may_go_with_its_own_and_one_card_may_be_both():
    assert next(clues("en", ["FRANCE", "GERMANY"])).number == 2
    assert next(clues("en", ["MONKEY", "GORILLA"])).number == 2
    assert next(clues("en", ["BLACK SHEEP"])).targets == ("BLACK SHEEP",)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_lists_both_kinds(language):
    text = (FOLDER / language / "tact.txt").read_text(encoding="utf-8")
    assert [len(kind.split()) > 100 for kind in text.split("\n[")[1:]] == [True, True]

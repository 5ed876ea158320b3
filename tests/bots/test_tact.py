import pytest

from watchword.bots import LANGUAGES, Advisor
from watchword.bots.languages import FOLDER

OTHERS = ["TAXI", "SOCK"], ["DESK"], ["VIOLIN"]


def clues(own):
    """The best few, since an earlier clue may have taken the first."""
    given = []
    for _ in range(6):
        clue = Advisor("en").clue(own, *OTHERS, avoid=given)
        given.append(clue.word)
        yield clue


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
    assert not {clue.word for clue in clues(own)} & set(unsaid.split())


def test_each_kind_may_go_with_its_own_and_one_card_may_be_both():
    assert next(clues(["FRANCE", "GERMANY"])).number == 2
    assert next(clues(["MONKEY", "GORILLA"])).number == 2
    assert next(clues(["BLACK SHEEP"])).targets == ("BLACK SHEEP",)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_lists_both_kinds(language):
    text = (FOLDER / language / "tact.txt").read_text(encoding="utf-8")
    assert [len(kind.split()) > 50 for kind in text.split("\n[")[1:]] == [True, True]


@pytest.mark.parametrize(
    ("clue", "card"),
    [("Africa", "GORILLA"), ("panther", "BLACK"), ("immigrants", "MEXICO"), ("famine", "AFRICA")],
)
def test_nor_does_a_reason(clue, card):
    assert Advisor("en").rank(clue, [card, "SOCK", "DESK"])[0] == card
    assert Advisor("en").why(clue, card) is None

from random import Random

import pytest

from watchword import Referee
from watchword.bots import LANGUAGES, Advisor
from watchword.words.pictures import compose
from watchword.words.pictures.drawings import drawings

BOARD = compose(20, Random(1))


def card(*parts):
    return "/".join([BOARD[0].partition("/")[0], *parts])


CARDS = [card("violin", "lemon"), card("rocket", "spoon"), card("trumpet", "cactus")]


@pytest.mark.parametrize(
    ("language", "clue", "meant"),
    [("en", "sour", 0), ("en", "space", 1), ("en", "soup", 1), ("lt", "dykuma", 2)],
)
def test_it_reads_a_picture_by_any_of_its_parts(language, clue, meant):
    assert Advisor(language).rank(clue, [*CARDS, "TAXI"])[0] == CARDS[meant]


@pytest.mark.parametrize(
    ("language", "clue", "meant", "other"),
    [
        ("en", "movie", "clapper-board", "SOCK"),
        ("en", "king", "crown", "straight-ruler"),
        ("en", "Istanbul", "MOSQUE", "turkey"),
        ("en", "select", "MENU", "pick"),
        ("en", "statue", "moai", "luggage"),
        ("it", "lavandino", "plunger", "package"),
        ("de", "Kino", "clapper-board", "SOCKE"),
    ],
)
def test_a_drawing_means_what_it_shows_and_not_all_that_its_name_does(language, clue, meant, other):
    cards = [name if name.isupper() else card(name) for name in (meant, other)]
    advisor = Advisor(language)
    assert advisor.rank(clue, [*cards, *CARDS])[0] == cards[0]
    assert advisor.why(clue, cards[0])
    assert advisor.why(clue, cards[1]) is None


def test_a_reason_names_the_part_in_the_rooms_language():
    assert Advisor("de").why("sauer", CARDS[0]).part == "Zitrone"


def test_it_knows_every_drawing():
    assert [name for name in drawings() if not Advisor().knows(card(name))] == []


def test_it_joins_pictures_and_words_by_their_parts():
    own = [CARDS[0], CARDS[2], "DRUM"]
    assert set(Advisor("en").clue(own, ["TAXI", "SOCK"], [], [CARDS[1]]).targets) == set(own)


def test_a_clue_may_name_what_a_picture_shows():
    own, given = [card("violin", "lemon")], []
    for _ in range(12):
        given.append(Advisor("en").clue(own, *[[other] for other in BOARD[:3]], given).word)
    assert {"violin", "lemon"} & set(given)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_plays_a_board_of_twenty(language):
    advisor = Advisor(language)
    own, others = BOARD[:8], (BOARD[8:15], BOARD[15:19], BOARD[19:])
    assert sum(map(advisor.knows, BOARD)) == 20
    clue = advisor.clue(own, *others)
    assert Referee(language).check(clue.word, []).verdict == "legal"
    assert advisor.next_guess(clue.word, clue.number, BOARD) in clue.targets
    assert advisor.hardest(own, BOARD) in own
    assert advisor.most_in_the_way(others[0], own) in others[0]

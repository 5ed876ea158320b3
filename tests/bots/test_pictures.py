from random import Random

import pytest

from watchword import Referee
from watchword.bots import LANGUAGES, Advisor
from watchword.words.pictures import compose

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
    assert sum(map(advisor.knows, BOARD)) >= 18
    clue = advisor.clue(own, *others)
    assert Referee(language).check(clue.word, []).verdict == "legal"
    assert advisor.next_guess(clue.word, clue.number, BOARD) in clue.targets
    assert advisor.hardest(own, BOARD) in own
    assert advisor.most_in_the_way(others[0], own) in others[0]

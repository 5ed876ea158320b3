import pytest

from tests.rooms.test_dealing import OWN, deal
from tests.support.evening import Evening
from tests.support.party import SEATS
from watchword.protocol.events import WordsSet
from watchword.rooms.play.own_words import sift
from watchword.words.pictures import is_picture, names, parts


def drawings(board):
    return [part for card in board for part in parts(card)]


@pytest.mark.parametrize("mode", SEATS)
@pytest.mark.parametrize(("cards", "pictures"), [("pictures", 25), ("mixed", 13), ("words", 0)])
def test_pictures_fill_a_board_or_share_it_with_words(mode, cards, pictures):
    board = deal(Evening(mode, start=False, cards=cards))
    assert (len(board), sum(map(is_picture, board))) == (25, pictures)
    assert len(set(drawings(board))) == len(drawings(board))


def test_own_words_take_the_places_that_pictures_leave():
    evening = Evening("classic", start=False, cards="mixed", board_size=20)
    evening.happen(WordsSet(evening.host, tuple(sift((*OWN, "picture:on/cat/hat"))), 25))
    assert evening.room.deck.own == OWN
    assert sum(word in OWN for word in deal(evening)) == 10


def test_no_drawing_comes_back_on_the_next_boards_or_with_a_swap():
    evening = Evening("classic", start=False, cards="pictures", board_size=20)
    shown = [part for _ in range(4) for part in drawings(deal(evening))]
    evening.do(evening.host, "swap_word", card=7)
    assert is_picture(evening.game.words[7])
    shown += parts(evening.game.words[7])
    assert len(set(shown)) == len(shown)


def test_a_clue_may_name_what_a_picture_shows_but_not_a_word_beside_it():
    evening = Evening("coop", start=False, cards="mixed")
    board = deal(evening)
    word = next(card for card in board if not is_picture(card))
    assert evening.refusal_of(evening.clue, "red_spymaster", word, insist=True) == "clue_illegal"
    before, given = evening.room, []
    for name in ("picture", *(names(card, "en")[0][0] for card in board if is_picture(card))):
        if name.isalpha() and not any(name[:3] in w.lower() for w in board if not is_picture(w)):
            evening.room = before
            evening.clue("red_spymaster", name, insist=True)
            given.append(evening.room.match.log[-1].overruled)
    assert len(given) > 3
    assert not any(given)

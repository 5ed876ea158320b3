import pytest

from tests.support.evening import PACKS, Evening
from watchword.protocol.events import WordsSet
from watchword.rooms.play.own_words import sift

OWN = tuple(f"Own {number}" for number in range(60))


def deal(evening, **fields):
    if evening.room.in_play:
        evening.do(evening.host, "abandon")
    evening.do(evening.host, "start", **fields)
    return evening.game.words


def test_the_next_game_keeps_the_people_and_settings_and_has_fresh_words_and_key():
    evening = Evening("classic", start=False, rhymes=True)
    deal(evening)
    first, seats = evening.game, [person.seat for person in evening.room.people]
    evening.clue(f"{first.turn}_spymaster", insist=True, word="qqq")
    evening.do(f"{first.turn}_operative", "guess", card=str(first.key).index("X"))
    evening.do("blue_operative", "start")
    assert [person.seat for person in evening.room.people] == seats
    assert evening.room.settings.rhymes
    assert not set(evening.game.words) & set(first.words)
    assert (evening.game.key != first.key, evening.log) == (True, [])


def test_rotating_gives_everyone_a_turn_as_spymaster():
    evening = Evening("classic", start=False)
    evening.join("third")
    evening.do("third", "take_seat", seat="red_operative")
    spymasters = []
    for game in range(6):
        deal(evening, rotate=game > 0)
        spymasters.append(evening.room.sitting("red_spymaster")[0].name)
    assert spymasters == ["red_spymaster", "red_operative", "third"] * 2


def test_no_word_comes_back_until_the_pack_is_used_up():
    evening, pack = Evening("classic", start=False), PACKS["en"].words
    boards = [deal(evening) for _ in range(len(pack) // 25 + 1)]
    before_the_last = [word for board in boards[:-1] for word in board]
    assert len(set(before_the_last)) == len(before_the_last)
    assert {word for board in boards for word in board} == set(pack)
    assert not set(boards[-1]) & set(boards[-2])


def test_packs_can_be_mixed():
    evening = Evening("classic", start=False, packs=["de", "lt"])
    words = set(deal(evening))
    assert words - set(PACKS["de"].words)
    assert words - set(PACKS["lt"].words)
    assert evening.refusal(evening.host, "configure", settings={"packs": ["xx"]}) == "no_such_pack"


@pytest.mark.parametrize("per_board", [5, 25])
def test_a_chosen_number_of_own_words_is_on_every_board(per_board):
    evening = Evening("classic", start=False)
    evening.happen(WordsSet(evening.host, OWN, per_board))
    for _ in range(15):
        assert len(set(deal(evening)) & set(OWN)) == per_board


def test_too_few_words_are_refused_and_the_old_list_stays():
    evening = Evening("classic", start=False)
    evening.happen(WordsSet(evening.host, OWN, 25))
    repeats = WordsSet(evening.host, tuple(sift((*OWN[:24], "OWN 0"))), 25)
    assert evening.refusal_of(evening.happen, repeats) == "too_few_words"
    assert evening.refusal_of(evening.happen, WordsSet("red_operative", (), 0)) == "host_only"
    assert evening.room.deck.own == OWN


def test_a_swap_changes_one_word_and_deals_a_new_key_before_the_first_clue_only():
    evening = Evening("classic", start=False)
    before, key = deal(evening), evening.game.key
    evening.do("red_operative", "swap_word", card=3)
    assert [at for at in range(25) if evening.game.words[at] != before[at]] == [3]
    assert evening.game.key != key
    evening.clue(f"{evening.game.turn}_spymaster", "qqq", insist=True)
    assert evening.refusal("red_operative", "swap_word", card=3) == "not_now"


def test_a_swap_cannot_undo_a_time_out():
    evening = Evening("classic", strict_time=True)
    evening.wait(200)
    assert evening.refusal("red_operative", "swap_word", card=3) == "not_now"


@pytest.mark.parametrize(
    "settings",
    [
        {"tokens": 12},
        {"mistakes": 10},
        {"board_size": 21},
        {"mode": "chess"},
        {"colour": 1},
        {"clue_seconds": "9"},
    ],
)
def test_a_bad_setting_is_refused(settings):
    evening = Evening("classic", start=False)
    assert evening.refusal(evening.host, "configure", settings=settings) == "malformed"


def test_duet_is_dealt_with_the_rooms_tokens():
    evening = Evening("duet", start=False, tokens=11)
    deal(evening)
    assert evening.game.tokens == 11


def test_a_swap_never_brings_a_word_back_nor_a_pack_word_to_a_board_of_own_words():
    evening = Evening("classic", start=False)
    evening.happen(WordsSet(evening.host, OWN[:27], 25))
    had = set(deal(evening))
    for _ in range(2):
        evening.do(evening.host, "swap_word", card=0)
        assert evening.game.words[0] in set(OWN) - had
        had.add(evening.game.words[0])
    assert evening.refusal(evening.host, "swap_word", card=0) == "no_spare_words"


def test_a_board_of_twenty_has_no_card_twenty_and_duet_has_no_such_board():
    evening = Evening("coop", start=False, board_size=20)
    assert len(deal(evening)) == 20
    assert evening.refusal(evening.host, "swap_word", card=20) == "not_on_board"
    assert evening.refusal_of(evening.clue, evening.host, "qqq", insist=True, meant=[24])
    evening.clue(evening.host, "qqq", insist=True)
    for kind in ("guess", "mark"):
        assert evening.refusal("red_operative", kind, card=20) == "not_on_board"
    evening.do(evening.host, "abandon")
    both = {"mode": "duet", "board_size": 20}
    assert evening.refusal(evening.host, "configure", settings=both) == "malformed"
    evening.do(evening.host, "configure", settings={"mode": "duet"})
    assert len(deal(evening)) == 25


@pytest.mark.parametrize(("packs", "themed"), [(["en-winter"], 25), (["en", "en-winter"], 8)])
def test_a_theme_fills_the_board_or_seasons_it(packs, themed):
    evening = Evening("classic", start=False, packs=packs)
    for _ in range(20):
        evening.do(evening.host, "swap_word", card=deal(evening)[0])
        assert len(set(evening.game.words) & set(PACKS["en-winter"].words)) == themed

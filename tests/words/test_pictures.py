import gzip
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from watchword.server.pages import STATIC
from watchword.words.pictures import compose, is_picture, names, parts
from watchword.words.pictures.drawings import drawings

LANGUAGES = "en lt de es fr it pt nl pl cs sv uk ru tr ja ar"


def drawn(cards):
    return [part for card in cards for part in parts(card)]


@pytest.fixture(scope="module")
def boards():
    return [compose(25, Random(seed)) for seed in range(200)]


def test_a_card_is_told_from_a_word():
    card = "picture:in-held/bucket/crab/old-key"
    assert (is_picture(card), parts(card)) == (True, ("bucket", "crab", "old-key"))
    for word in ("PICTURE", "AC/DC"):
        assert (is_picture(word), parts(word), names(word, "en")) == (False, (), ())


def test_no_drawing_is_on_a_board_twice(boards):
    for board in boards:
        assert len(board) == 25
        assert max(Counter(drawn(board)).values()) == 1
    cards = [card for board in boards for card in board]
    assert {len(parts(card)) for card in cards} == {2, 3}
    assert len(drawings()) >= 400
    assert len(set(cards)) > 4700


def test_first_boards_draw_evenly_from_all_drawings(boards):
    times = Counter(part for board in boards for part in drawn(board))
    mean = times.total() / len(drawings())
    assert all(mean / 3 < times[drawing] < mean * 2 for drawing in drawings())


def test_the_same_seed_makes_the_same_cards(boards):
    assert compose(25, Random(0)) == boards[0]


@pytest.mark.parametrize(
    "pair",
    [
        "axe turtle",
        "fire cat",
        "pot-of-food lobster",
        "bacon pig",
        "police-officer pig",
        "princess monkey",
        "plunger cookie",
        "airplane office-building",
        "fire school",
        "cat dog",
        "monkey banana",
        "guitar drum",
    ],
)
def test_cruel_rude_and_related_things_never_meet(pair):
    one, other = (drawings()[name] for name in pair.split())
    assert not one.goes_with(other)
    assert not other.goes_with(one)


def test_every_card_keeps_the_rules_of_pairing(boards):
    for card in (card for board in boards for card in board):
        things = [drawings()[part] for part in parts(card)]
        assert all(one.goes_with(other) for one, other in combinations(things, 2))
        if card.startswith("picture:under/"):
            assert "alive" not in things[1].tags
        if card.startswith("picture:on/") and "alive" in things[0].tags:
            assert "heavy" not in things[1].tags


def test_a_swapped_card_shares_nothing_with_its_board(boards):
    for seed, board in enumerate(boards[:50]):
        swapped = compose(1, Random(seed), taken=[*board, "WORD"])
        assert set(drawn(swapped)).isdisjoint(drawn(board))


def test_drawings_come_back_only_when_they_must_and_the_oldest_first():
    rng, seen = Random(1), []
    for _ in range(50):
        board = compose(25, rng, stale=seen)
        assert set(drawn(board)).isdisjoint(drawn(seen[-5 * 25 :]))
        seen += board
    assert set(drawn(seen)) == set(drawings())


def test_asking_for_more_than_there_is_fails_clearly():
    with pytest.raises(ValueError, match="too few drawings"):
        compose(300, Random(0))


@pytest.mark.parametrize("language", LANGUAGES.split())
def test_every_drawing_has_a_name_and_a_file(language):
    everything = "picture:on/" + "/".join(drawings())
    assert all(name for name, *_ in names(everything, language))
    assert (names(everything, language) == names(everything, "en")) == (language == "en")
    assert (STATIC / f"pictures/names/{language}.json").exists()
    assert {file.stem for file in STATIC.glob("pictures/*.svg")} == set(drawings())


def test_names_are_what_a_player_would_say():
    card = "picture:on/tiger-face/red-apple"
    assert [found[0] for found in names(card, "en")] == ["tiger", "apple"]
    assert [found[0] for found in names(card, "lt")] == ["tigras", "obuolys"]
    assert names(card, "../xx") == names(card, "en")


def test_a_board_costs_under_100_kb(boards):
    def packed(path):
        return len(gzip.compress(path.read_bytes()))

    sizes = {file.stem: packed(file) for file in STATIC.glob("pictures/*.svg")}
    shared = packed(STATIC / "parts/Scene.js") + max(map(packed, STATIC.glob("pictures/names/*")))
    assert shared + max(sum(sizes[part] for part in drawn(board)) for board in boards) < 100_000

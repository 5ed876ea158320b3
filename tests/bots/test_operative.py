import pytest

from watchword.bots import Advisor
from watchword.bots.thinking.advice import Stakes
from watchword.rooms.thoughts import Tie

BOARD = ["WHALE", "PIANO", "CASTLE", "LEMON", "ROCKET", "TIGER", "DOCTOR", "SHIP", "BAT", "EGYPT"]
FULL_BOARD = [
    *BOARD,
    "ARROW",
    "NAIL",
    "HAMMER",
    "BRIDGE",
    "CANAL",
    "CHAIR",
    "CUP",
    "MAPLE",
    "PAPER",
]
FULL_BOARD += ["BISHOP", "LIFT", "SOCK", "TAXI", "CLOUD", "PILLOW"]

advisor = Advisor("en")


def without(*words):
    return [word for word in BOARD if word not in words]


def turn(clue, number, words, player=advisor, **more):
    """The words that it touches, if each turns out to be an agent."""
    guesses, words = [], list(words)
    while word := player.next_guess(clue, number, words, found=len(guesses), **more):
        guesses.append(word)
        words.remove(word)
    return guesses


@pytest.mark.parametrize(
    ("clue", "meant"),
    [
        ("melody", "PIANO"),
        ("baseball", "BAT"),
        ("vampire", "BAT"),
        ("Cleopatra", "EGYPT"),
        ("NASA", "ROCKET"),
        ("Mozart's", "PIANO"),
        ("fortresses", "CASTLE"),
        ("healed", "DOCTOR"),
        ("hosptial", "DOCTOR"),
        ("pyrramid", "EGYPT"),
        ("outerspace", "ROCKET"),
        ("Moby Dick", "WHALE"),
        ("  SÓUR ", "LEMON"),
    ],
)
def test_it_reads_senses_names_inflections_and_typos(clue, meant):
    assert advisor.rank(clue, BOARD)[0] == meant


@pytest.mark.parametrize(
    ("clue", "meant", "kind"),
    [
        ("Aladdin", ["CARPET", "LAMP"], "known_for"),
        ("The Lion King", ["PRIDE", "HYENA"], "known_for"),
        ("Newton", ["APPLE", "PRISM"], "known_for"),
        ("dances", ["SALSA", "SWING", "TAP"], "kind"),
        ("golfing", ["DRIVER", "IRON", "WEDGE"], "kind"),
    ],
)
def test_it_knows_names_and_categories_of_second_senses(clue, meant, kind):
    words = [*meant, "PIANO", "LEMON", "DOCTOR", "SOCK", "TAXI", "PILLOW", "WHALE"]
    assert sorted(turn(clue, len(meant), words)) == sorted(meant)
    assert advisor.why(clue, meant[0]) == Tie(kind)


def test_a_name_keeps_its_everyday_sense():
    assert advisor.rank("cars", [*BOARD, "GARAGE"])[0] == "GARAGE"
    assert advisor.rank("bond", [*BOARD, "GLUE"])[0] == "GLUE"


def test_the_board_settles_what_a_typo_meant():
    assert advisor.rank("wheet", ["BREAD", "PIANO", "TIGER"])[0] == "BREAD"
    assert advisor.rank("wheet", ["BICYCLE", "PIANO", "TIGER"])[0] == "BICYCLE"


@pytest.mark.parametrize("clue", ["ocean", "", "?!", "xqzzjv", "океан", "🐳", "a" * 5000])
def test_a_ranking_is_the_same_strings_whatever_their_order(clue):
    words = [*BOARD, "Ship ", "", "кит", "鯨", "Qwxz", "ice cream", "WHALE"]
    ranked = advisor.rank(clue, words)
    assert sorted(ranked) == sorted(words)
    assert advisor.rank(clue, reversed(words)) == ranked


def test_an_empty_board_has_no_guess():
    assert advisor.rank("ocean", []) == []
    assert advisor.next_guess("ocean", 1, []) is None


def test_it_knows_what_it_does_not_know():
    assert all(map(advisor.knows, ["Whale", "whales", "New York", "ice-cream"]))
    assert not any(map(advisor.knows, ["banginis", "hosptial", "кит", "", "whale qwxz"]))


def test_it_takes_the_number_and_stops():
    assert sorted(turn("ocean", 2, BOARD)) == ["SHIP", "WHALE"]


def test_it_trusts_the_number_unless_a_mistake_would_cost_too_much():
    assert len(turn("school", 3, FULL_BOARD)) == 3
    assert turn("school", 3, FULL_BOARD, stakes=Stakes(break_even=0.8)) == ["PAPER"]


def test_it_guesses_once_but_never_goes_on_blindly():
    assert len(turn("xqzzjv", 4, BOARD, stakes=Stakes(break_even=0))) == 1


@pytest.mark.parametrize(
    ("clue", "meant", "heard"),
    [("naked", "BEAR", "bare"), ("evening", "KNIGHT", "night"), ("understands", "NOSE", "knows")],
)
def test_it_hears_a_pun_only_where_the_room_allows_one(clue, meant, heard):
    board, punning = [*BOARD, meant, "MOON", "SOCK"], Advisor("en", sound_alikes=True)
    assert punning.rank(clue, board)[0] == meant
    assert punning.why(clue, meant) == Tie("sound", heard)
    assert advisor.why(clue, meant) != Tie("sound", heard)
    assert advisor.rank("discount", [*BOARD, "SAIL", "TICKET"])[0] == "TICKET"


def test_a_reason_is_the_link_that_counted_most():
    assert advisor.why("sommelier", "CORK") == Tie("together", "wine")
    assert advisor.why("payroll", "CHECK").via == "salary"
    assert advisor.why("orthodontist", "CROWN") == Tie("via", "dentist")
    assert advisor.why("cone", "TRAFFIC") == Tie("phrase", "traffic cone")
    assert advisor.why("tooth", "BRUSH") == Tie("phrase", "toothbrush")
    assert [advisor.why(clue, "WHALE") for clue in ("stapler", "xqzzjv", "")] == [None] * 3


def test_a_bolder_style_goes_further():
    clues = ["king", "yellow", "night", "war", "big", "sand", "sharp", "travel", "school", "wild"]
    careful, normal, bold = (
        sum(len(turn(clue, 3, FULL_BOARD, Advisor("en", style))) for clue in clues)
        for style in ("careful", "normal", "bold")
    )
    assert careful < normal < bold


def test_a_novice_reads_a_plain_clue_but_has_its_own_fancies():
    novice = Advisor("en", "novice")
    assert novice.rank("melody", BOARD)[0] == "PIANO"
    assert novice.rank("melody", BOARD) == novice.rank("melody", BOARD[::-1])
    assert novice.rank("melody", BOARD) != advisor.rank("melody", BOARD)


def test_with_nothing_to_lose_it_goes_on():
    assert len(turn("melody", 2, BOARD, stakes=Stakes(caution=0))) == 3


def test_the_extra_guess_goes_to_an_earlier_clue():
    earlier = [("ocean", 1), ("sour", 1)]
    guesses = turn("melody", 1, without("SHIP"), earlier=earlier)
    assert guesses[0] == "PIANO"
    assert guesses[1:] in (["WHALE"], ["LEMON"])


def test_an_earlier_clue_whose_word_is_gone_is_let_go():
    assert turn("melody", 1, without("LEMON"), earlier=[("sour", 1)]) == ["PIANO"]


def test_zero_warns_off_a_word_and_lifts_the_cap():
    guesses = turn("sail", 0, BOARD, earlier=[("ocean", 1), ("sour", 1), ("melody", 1)])
    assert sorted(guesses) == ["LEMON", "PIANO", "WHALE"]


def test_unlimited_takes_this_clue_and_the_earlier_ones():
    guesses = turn("ocean", None, BOARD, earlier=[("melody", 1)])
    assert sorted(guesses) == ["PIANO", "SHIP", "WHALE"]


def test_sudden_death_goes_by_earlier_clues():
    assert advisor.next_guess(None, None, BOARD, earlier=[("sour", 1)]) == "LEMON"


@pytest.mark.parametrize(("unlikely", "taken"), [("SHIP", "WHALE"), ("WHALE", "SHIP")])
def test_what_a_key_implies_tips_the_choice(unlikely, taken):
    assert advisor.next_guess("ocean", 1, BOARD, prior={unlikely: 0.05}) == taken

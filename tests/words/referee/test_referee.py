from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from watchword import FlexibleRules, Referee, Ruling
from watchword.words.forms import analyser

STRICT = FlexibleRules()
COMPOUNDS = FlexibleRules(compounds=True)
NAMES = FlexibleRules(names=True)


def rule(clue, *visible, language="en", flexible=STRICT):
    ruling = Referee(language, flexible).check(clue, visible)
    return " ".join(filter(None, (ruling.verdict, ruling.code, ruling.word)))


def test_a_reason_names_the_word_and_the_rule():
    ruling = Referee("en").check("broken", ["MOON", "BREAK"])
    assert ruling == Ruling("illegal", "word_form", "BREAK")
    assert ruling.reason == "The clue is a form of the visible word BREAK (rule V5)."


def test_a_legal_clue_has_no_reason():
    ruling = Referee("en").check("night", ["MOON", "BREAK"])
    assert (ruling.verdict, ruling.reason, ruling.rule) == ("legal", "", "")


@pytest.mark.parametrize(
    ("clue", "expected"),
    [
        ("", "illegal no_word"),
        (" \u200b\u3164", "illegal no_word"),
        ("🌙", "illegal no_word"),
        ("lunar squid", "illegal several_words"),
        ("sea_monster", "illegal several_words"),
        ("big\ncat", "illegal several_words"),
        ("yo-yo", "doubtful several_words"),
        ("t-shirt", "doubtful several_words"),
        ("night🌙", "doubtful several_words"),
        (" Night! ", "legal"),
        ("o'clock", "legal"),
    ],
)
def test_v1_one_word(clue, expected):
    assert rule(clue, "TABLE") == expected


@pytest.mark.parametrize("clue", ["x", "π", "four", "007"])
def test_v2_a_letter_or_a_number_may_be_used_for_its_meaning(clue):
    assert rule(clue, "EQUATION", "SQUARE") == "legal"


@pytest.mark.parametrize(
    ("language", "clue", "expected"),
    [
        ("en", "книга", "illegal foreign_word"),
        ("en", "tаble", "illegal foreign_word"),  # with a Cyrillic а
        ("en", "caballo", "doubtful foreign_word"),
        ("en", "bitė", "doubtful foreign_word"),
        ("en", "zorblax", "doubtful unknown_word"),
        ("en", "sushi", "legal"),
        ("lt", "lake", "doubtful foreign_word"),
        ("lt", "sušis", "legal"),
    ],
)
def test_v4_the_language_of_the_game(language, clue, expected):
    assert rule(clue, "MOON", language=language) == expected


@pytest.mark.parametrize(
    "clue",
    ["apple", "APPLE", "a-p-p-l-e", "a p p l e", "ap'ple", "app\u200ble", "ＡＰＰＬＥ", "äpple"],
)
def test_v5_a_visible_word_in_any_disguise(clue):
    assert rule(clue, "MOON", "APPLE") == "illegal visible_word APPLE"


def test_v5_a_visible_word_comes_before_any_other_fault():
    """It is the one ruling that no rival can overrule (V10)."""
    assert rule("ice cream", "ICE", "ICE CREAM") == "illegal visible_word ICE CREAM"
    assert rule("книга", "КНИГА") == "illegal visible_word КНИГА"


@pytest.mark.parametrize(
    ("clue", "visible", "expected"),
    [
        ("zvaigzde", "ŽVAIGŽDĖ", "illegal visible_word ŽVAIGŽDĖ"),
        ("žvaigždė", "ZVAIGZDE", "illegal visible_word ZVAIGZDE"),
        ("zvaigzdziu", "ŽVAIGŽDĖ", "illegal word_form ŽVAIGŽDĖ"),
        ("karstas", "KARŠTAS", "legal"),
        ("karštas", "KARSTAS", "legal"),
        ("rąstas", "RAŠTAS", "legal"),
    ],
)
def test_v5_missing_diacritics_unless_that_makes_another_word(clue, visible, expected):
    assert rule(clue, visible, language="lt") == expected


@pytest.mark.parametrize(
    ("language", "clue", "visible", "expected"),
    [
        ("en", "zorblaxes", "ZORBLAX", "illegal word_form"),
        ("en", "zorblax's", "ZORBLAX", "illegal word_form"),
        ("en", "goblin", "GOBLINHAMMER", "doubtful compound_part"),
        ("lt", "zorblakui", "ZORBLAKAS", "illegal word_form"),
        ("lt", "pokemonai", "POKEMONAS", "illegal word_form"),
        ("lt", "kirvis", "DRAKONKIRVIS", "doubtful compound_part"),
    ],
)
def test_v5_v6_hold_for_board_words_that_are_in_no_dictionary(language, clue, visible, expected):
    assert rule(clue, visible, language=language) == f"{expected} {visible}"


def test_v6_the_words_of_a_phrase_are_its_parts_but_for_the_small_ones():
    assert rule("ring", "LORD OF THE RINGS") == "illegal compound_part LORD OF THE RINGS"
    assert rule("of", "LORD OF THE RINGS") == "legal"


def test_v7_a_covered_word_no_longer_counts():
    assert rule("sunflower", "SUN", "MOON") == "illegal contains_word SUN"
    assert rule("sunflower", "MOON") == "legal"


def test_v8_words_spelled_alike_are_one_word_but_their_families_are_not():
    assert rule("saw", "SEE") == "illegal word_form SEE"
    assert not rule("sawdust", "SEE").startswith("illegal")


def test_v8_a_clue_may_be_spelled_out_or_sound_like_a_visible_word():
    assert rule("k-n-i-g-h-t", "NIGHT") == "legal"


def test_v9_shared_letters_are_no_offence():
    assert rule("land", "ENGLAND") == "legal"
    assert rule("banda", "KONTRABANDA", language="lt") == "legal"


def test_the_closest_relative_is_the_one_named():
    assert rule("hunters", "HUNT", "HUNTER") == "illegal word_form HUNTER"


@pytest.mark.parametrize(
    ("flexible", "clue", "expected"),
    [
        (COMPOUNDS, "ice cream", "legal"),
        (COMPOUNDS, "mother-in-law", "legal"),
        (COMPOUNDS, "lunar squid", "doubtful several_words"),
        (COMPOUNDS, "full moon", "illegal contains_word MOON"),
        (COMPOUNDS, "this is a whole sentence", "illegal several_words"),
        (NAMES, "new york", "legal"),
        (NAMES, "The Lord of the Rings", "legal"),
        (NAMES, "ice cream", "doubtful several_words"),
        (NAMES, "Sailor Moon", "illegal contains_word MOON"),
    ],
)
def test_v11_v12_compounds_and_names_of_several_words(flexible, clue, expected):
    assert rule(clue, "MOON", flexible=flexible) == expected
    assert rule(clue, "MOON") == "illegal several_words"


def test_v11_in_lithuanian_goes_by_the_words_alone():
    assert rule("ledo ritulys", "LAZDA", language="lt", flexible=COMPOUNDS) == "legal"
    assert rule("ice hockey", "LAZDA", language="lt", flexible=COMPOUNDS).startswith("doubtful")


@pytest.mark.parametrize(
    ("language", "clue"), [("en", "NASA"), ("en", "fbi"), ("en", "U.S.A."), ("lt", "JAV")]
)
def test_v13_abbreviations(language, clue):
    allowed = FlexibleRules(abbreviations=True)
    assert rule(clue, "MOON", language=language) == "doubtful abbreviation"
    assert rule(clue, "MOON", language=language, flexible=allowed) == "legal"


@pytest.mark.parametrize("clue", ["laser", "RADAR", "scuba", "CAT"])
def test_v13_an_ordinary_word_is_no_abbreviation(clue):
    assert rule(clue, "MOON") == "legal"


@pytest.mark.parametrize(
    ("clue", "visible", "expected"),
    [
        ("Hunde", "HUND", "legal"),
        ("zwei Wörter", "HUND", "illegal several_words"),
        ("STRASSE", "Straße", "illegal visible_word Straße"),
        ("İstanbul", "istanbul", "illegal visible_word istanbul"),
        ("к-о-т", "КОТ", "illegal visible_word КОТ"),
        ("schon", "SCHÖN", "doubtful visible_word SCHÖN"),
        ("किताब", "कताब", "legal"),
        ("かき", "かぎ", "legal"),
    ],
)
def test_in_an_unknown_language_a_clue_is_one_word_and_not_a_visible_one(clue, visible, expected):
    assert rule(clue, visible, language="other") == expected


def test_in_an_unknown_language_a_phrase_may_not_hold_a_visible_word():
    ruling = rule("roter Hund", "HUND", language="other", flexible=COMPOUNDS)
    assert ruling == "illegal contains_word HUND"


def test_a_regional_tag_finds_its_language():
    assert rule("mice", "MOUSE", language="en-GB") == "illegal word_form MOUSE"


@settings(derandomize=True, deadline=None)
@given(
    st.sampled_from(["en", "lt", "other"]),
    st.builds(FlexibleRules, st.booleans(), st.booleans(), st.booleans()),
    st.text(max_size=100) | st.text("aeiksnšėtr -'", max_size=100),
    st.lists(st.text(max_size=30), max_size=3),
)
def test_any_text_gets_a_ruling_and_is_illegal_once_visible(language, flexible, clue, visible):
    referee = Referee(language, flexible)
    assert referee.check(clue, visible).word in ("", *visible)
    ruling = referee.check(clue, [*visible, clue])
    assert ruling.verdict == "illegal"
    assert ruling.code in ("visible_word", "no_word")


def test_threads_that_share_a_referee_get_the_same_rulings():
    referee, board = Referee("lt"), ["ŠUO", "KAKLARAIŠTIS", "SPAUDA"]
    clues = ["šuns", "kaklas", "nuospauda", "pica", "horse"] * 40
    alone = [referee.check(clue, board) for clue in clues]
    analyser._analyse.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda clue: referee.check(clue, board), clues)) == alone


def test_what_players_type_cannot_fill_the_memory():
    referee = Referee("en")
    for number in range(9000):
        referee.check(str(number), [])
    assert analyser._analyse.cache_info().currsize < 9000

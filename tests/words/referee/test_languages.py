"""What holds in every language that is found, and then what is particular to some."""

import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from watchword import FlexibleRules, Referee
from watchword.words import languages
from watchword.words.forms import Link, Step, base_forms
from watchword.words.forms.dictionary import ENDINGS_KEY
from watchword.words.forms.entry import Entry, Kind
from watchword.words.packs import load_packs
from watchword.words.referee import depths
from watchword.words.spelling import unaccented

PACKS = load_packs()
LETTERS = {
    "LATIN": "aeiklnrstuäéı",
    "CYRILLIC": "аеиклнорстёї",
    "ARABIC": "الأبتةىـَ",
    "GREEK": "αεικλοσςάό",
    "HEBREW": "אבהוימםִֹּ",
    "DEVANAGARI": "कनमरत़्ांँ",
    "HANGUL": "사과말눈을이들",
    "CJK": "猫山ねこネｺﾞー",
}
# One from each of Unicode's ranges of default-ignorable characters.
INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u17b4\u180b\u200b\u202a\u2065\u3164\ufe0f\ufeff\uffa0\ufff0"
    "\U0001bca0\U0001d173\U000e0020\U000e0100"
)


def rule(language, clue, *visible):
    ruling = Referee(language).check(clue, visible)
    return " ".join(filter(None, (ruling.verdict, ruling.code)))


def sample(language):
    """Some entries from all over the dictionary."""
    rows = [line.split("\t") for line in language.lines().decode().split("\n")[:-1:97]]
    return [Entry.parse(key, fields) for key, *fields in rows if not key.endswith(ENDINGS_KEY)]


@pytest.mark.parametrize("language", languages.every(), ids=lambda language: language.code)
class TestEveryLanguage:
    def test_its_description_is_sound(self, language):
        assert language.depth in get_args(languages.Depth)
        for pattern, endings in language.declensions.items():
            for ending in endings.split():
                re.compile(pattern).sub(ending, "")
        for pattern, replacement in language.alternations:
            assert unaccented(pattern + replacement) == pattern + replacement
            re.compile(pattern).sub(replacement, "")
        assert language.lines() or not language.lists_words

    def test_its_dictionary_is_sorted_and_small(self, language):
        text = language.lines()
        lines = text.splitlines(keepends=True)
        assert lines == sorted(lines)
        assert len(text) < 15e6

    def test_a_listed_word_is_a_legal_clue_and_a_base_form_of_itself(self, language):
        for entry in sample(language):
            if entry.kind == Kind.WORD and entry.spelling.isalpha():
                assert rule(language.code, entry.spelling) == "legal", entry
                bases = [link.base for link in base_forms(entry.spelling, language.code)]
                assert entry.spelling in bases

    def test_a_visible_word_is_illegal_in_any_disguise(self, language):
        letters = LETTERS.get(language.scripts.split()[0], "abc")
        for word in (letters[:5], *(entry.spelling for entry in sample(language)[::20])):
            for clue in (word, unicodedata.normalize("NFD", word), word[0] + INVISIBLE + word[1:]):
                assert rule(language.code, clue, word) == "illegal visible_word", word

    def test_a_word_of_its_pack_is_a_fair_clue_for_nearly_any_other(self, language):
        words, referee = PACKS[language.code].words, Referee(language.code)
        boards = [words[start::40] for start in range(0, 40, 8)]
        verdicts = [referee.check(w, set(board) - {w}).verdict for board in boards for w in board]
        assert verdicts.count("legal") > 0.9 * len(verdicts)

    def test_what_shows_as_nothing_is_no_word(self, language):
        assert {rule(language.code, character) for character in INVISIBLE} == {"illegal no_word"}

    def test_another_script_is_another_language(self, language):
        assert rule(language.code, "წიგნი") == "illegal foreign_word"

    def test_any_text_gets_a_ruling_and_is_illegal_once_visible(self, language):
        texts = st.text(LETTERS.get(language.scripts.split()[0], "abc") + " -'", max_size=50)

        @settings(derandomize=True, deadline=None, max_examples=25, database=None)
        @given(texts, st.lists(texts, max_size=2), st.booleans())
        def check(clue, visible, compounds):
            referee = Referee(language.code, FlexibleRules(compounds))
            assert referee.check(clue, visible).word in ("", *visible)
            assert referee.check(clue, [*visible, clue]).code in ("visible_word", "no_word")

        check()


def test_no_dictionary_is_read_until_a_clue_needs_it():
    program = (
        "from watchword.words.forms import analyser; from watchword.words.referee import *;"
        "depths(); referee = Referee('de'); assert analyser.load.cache_info().currsize == 0;"
        "referee.check('Mond', []); assert analyser.load.cache_info().currsize == 1"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_language_has_a_pack_and_its_words_on_the_front_page():
    text = Path(__file__).parents[3] / "web/src/text"
    examples = re.findall(r"(?m)^  (\w+): ", (text / "examples.ts").read_text("utf-8"))
    pages = [folder.name for folder in text.iterdir() if folder.is_dir()]
    assert {*examples, *pages} == depths().keys() == {pack.language for pack in PACKS.values()}


def test_it_says_how_far_it_looks_in_each_language():
    assert {"de": "compounds", "pl": "derivations", "ja": "spellings"}.items() <= depths().items()
    assert Referee("pt-BR").knows_language
    assert {languages.find(tag).code for tag in ("no", "nb-NO", "nn")} == {"no"}
    assert not Referee("../en").knows_language


@pytest.mark.parametrize(
    ("language", "clue", "visible", "expected"),
    [
        ("tr", "ışık", "IŞIK", "illegal visible_word"),
        ("tr", "incir", "İNCİR", "illegal visible_word"),
        ("tr", "kedi", "KEDI", "illegal visible_word"),
        ("tr", "Jüpiter'den", "JÜPİTER", "illegal word_form"),
        ("de", "Straße", "STRASSE", "illegal visible_word"),
        ("de", "STRAẞE", "Straße", "illegal visible_word"),
        ("de", "Muehle", "MÜHLE", "illegal visible_word"),
        ("de", "Feuer", "MOND", "legal"),
        ("fr", "oeuf", "ŒUF", "illegal visible_word"),
        ("fr", "l'eau", "EAU", "illegal word_form"),
        ("ru", "елка", "ЁЛКА", "illegal visible_word"),
        ("ru", "за\u0301мок", "ЗАМОК", "illegal visible_word"),
        ("ru", "house", "ДОМ", "doubtful foreign_word"),
        ("uk", "кит", "КІТ", "legal"),
        ("sv", "lag", "LÅG", "legal"),
        ("ja", "ﾊﾟﾝ", "ぱん", "illegal visible_word"),
        ("ja", "はし", "橋", "illegal word_form"),
        ("ja", "箸", "橋", "legal"),
        ("ja", "かき", "かぎ", "legal"),
        ("ar", "أَسَـــد", "اسد", "illegal visible_word"),
        ("ar", "الشمس", "شمس", "illegal word_form"),
        ("ar", "كره", "كرة", "doubtful visible_word"),
    ],
)
def test_case_and_accents_follow_the_language(language, clue, visible, expected):
    assert rule(language, clue, visible) == expected


@pytest.mark.parametrize(
    ("language", "clue", "visible"),
    [
        ("de", "Kraken", "KRAKENRAUMSCHIFF"),
        ("de", "Schiff", "KRAKENRAUMSCHIFF"),
        ("de", "Zorblaxe", "ZORBLAX"),
        ("es", "dragón", "CAZADRAGONES"),
        ("fr", "zorblaxien", "ZORBLAX"),
        ("pl", "zorblakami", "ZORBLAK"),
        ("ru", "зорблаком", "ЗОРБЛАК"),
        ("tr", "zorblaklar", "ZORBLAK"),
    ],
)
def test_a_group_s_own_word_is_guarded_too(language, clue, visible):
    ruling = Referee(language).check(clue, [visible])
    assert (ruling.verdict != "legal", ruling.word) == (True, visible)


@pytest.mark.parametrize(
    ("language", "clue", "visible", "expected"),
    [
        ("de", "Eichen", "EICHE", "illegal word_form"),
        ("de", "Karten", "KARTE", "illegal word_form"),
        ("nl", "bomen", "BOOM", "illegal word_form"),
        ("fr", "yeux", "ŒIL", "illegal word_form"),
        ("es", "botas", "BOTA", "illegal word_form"),
        ("es", "bota", "BOTAS", "illegal word_form"),
        ("pl", "teatrami", "TEATR", "illegal word_form"),
        ("tr", "masalar", "MASA", "illegal word_form"),
        ("ar", "طائرات", "طائرة", "illegal word_form"),
        ("en", "wound", "WIND", "doubtful word_form"),
        ("de", "wegen", "WEG", "doubtful word_form"),
        ("ko", "파도", "파", "doubtful word_form"),
        ("de", "Eisen", "EIS", "legal"),
        ("de", "Messer", "MESSE", "legal"),
        ("it", "pesce", "PESCA", "legal"),
    ],
)
def test_a_plural_or_case_is_illegal_unless_mostly_another_word(language, clue, visible, expected):
    assert rule(language, clue, visible) == expected


@pytest.mark.parametrize(
    ("language", "clue", "visible", "expected"),
    [
        ("de", "Kakteen", "KAKTUS", "illegal word_form"),
        ("es", "cascanueces", "NUEZ", "illegal contains_word"),
        ("fr", "vocal", "VOIX", "doubtful word_form"),
        ("uk", "піщаний", "ПІСОК", "illegal word_form"),
    ],
)
def test_a_family_holds_where_the_root_changes(language, clue, visible, expected):
    assert rule(language, clue, visible) == expected


@pytest.mark.parametrize(
    ("visible", "compound", "lookalike"),
    [("EI", "Spiegelei", "Partei"), ("TAG", "Geburtstag", "Etage"), ("WAL", "Blauwal", "Walzer")],
)
def test_a_short_word_is_seen_in_a_compound_but_not_in_its_letters(visible, compound, lookalike):
    assert rule("de", compound, visible) == "illegal contains_word"
    assert rule("de", lookalike, visible) == "legal"


@pytest.mark.parametrize(
    ("language", "clue", "expected"),
    [
        ("vi", "máy bay", "legal"),
        ("vi", "câu lạc bộ", "doubtful several_words"),
        ("vi", "con mèo đen ngủ say", "illegal several_words"),
        ("id", "kupu-kupu", "legal"),
        ("id", "rumah besar", "illegal several_words"),
        ("fa", "لاک\u200cپشت", "legal"),
    ],
)
def test_some_words_are_written_in_pieces(language, clue, expected):
    assert rule(language, clue) == expected


def test_a_new_german_compound_is_a_word_but_gibberish_is_not():
    assert rule("de", "Pinguinbahnhof", "MOND") == "legal"
    assert rule("de", "Zorblax", "MOND") == "doubtful unknown_word"


@pytest.mark.parametrize(
    ("language", "text", "base"),
    [
        ("en", "Mice", Link("mouse", Step.SAME)),
        ("lt", "zvaigzdziu", Link("žvaigždė", Step.SAME)),
        ("de", "Mäusen", Link("maus", Step.SAME)),
        ("es", "luces", Link("luz", Step.SAME)),
        ("fr", "pomme de terre", Link("terre", Step.SAME, part=True)),
    ],
)
def test_base_forms(language, text, base):
    assert base in base_forms(text, language)


def test_base_forms_come_nearest_first_and_only_in_a_known_language():
    bases = [link.base for link in base_forms("hunters", "en")]
    assert bases.index("hunter") < bases.index("hunt")
    assert base_forms("zorblax", "en") == [Link("zorblax", Step.SAME)]
    assert base_forms("koerad", "et") == []

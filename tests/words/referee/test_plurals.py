"""Model-labelled plurals and cases of pack words, and fair clues that only look like them."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from watchword import Referee

with (Path(__file__).parent / "plurals.tsv").open(encoding="utf-8", newline="") as rows:
    CASES = list(csv.DictReader(rows, delimiter="\t"))


def verdicts(expect, language=None):
    return Counter(
        Referee(case["language"]).check(case["clue"], [case["visible"]]).verdict
        for case in CASES
        if case["expect"] == expect and language in (None, case["language"])
    )


@pytest.mark.parametrize("language", sorted({case["language"] for case in CASES}))
def test_a_plural_or_a_case_is_illegal(language):
    ruled = verdicts("breaks", language)
    assert ruled["illegal"] >= 0.95 * ruled.total(), ruled


def test_a_word_that_only_looks_like_one_is_hardly_ever_illegal():
    ruled = verdicts("fair")
    assert ruled["illegal"] <= 0.02 * ruled.total(), ruled


def pairs(**by_language):
    return [
        (language, *pair.split(":"))
        for language, text in by_language.items()
        for pair in text.split()
    ]


@pytest.mark.parametrize(
    ("language", "clue", "visible"),
    pairs(
        ar="أقلام:قلم مفاتيح:مفتاح مدارس:مدرسة رسائل:رسالة البيوت:بيت كتب:كتاب معلمون:معلم",
        bg="хора:ЧОВЕК",
        el="ρολόι:ΡΟΛΟΪ νεράιδες:ΝΕΡΑΪΔΑ",
        hi="चिड़ियाँ:चिड़िया कुएँ:कुआँ सुइयाँ:सुई",
        hr="vuci:VUK ljudi:ČOVJEK",
        id="pepohonan:POHON buah-buahan:BUAH dikunci:KUNCI",
        ja="人々:人 猫たち:猫",
        ko="학교로부터:학교 사과만을:사과 고양이들에게는:고양이 책으로는:책 선생님께:선생님",
        nl="leden:LID",
        pl="księża:KSIĄDZ",
    ),
)
def test_so_is_a_form_that_takes_more_than_an_ending(language, clue, visible):
    assert Referee(language).check(clue, [visible]).verdict == "illegal"


@pytest.mark.parametrize(
    ("language", "clue", "visible"),
    pairs(
        ar="نهار:نهر إسلام:سلم مهرجان:مهرج أسواق:ساق",
        he="שמים:שם",
        ko="아들은:아 불만은:불",
        pt="bolos:BOLA portos:PORTA",
    ),
)
def test_another_word_of_the_same_shape_is_not_illegal(language, clue, visible):
    assert Referee(language).check(clue, [visible]).verdict != "illegal"


def test_a_chinese_word_with_a_visible_one_in_it_is_doubtful():
    rulings = [Referee("zh").check(clue, ["火", "手表"]) for clue in ("火車", "手机")]
    assert [ruling.verdict for ruling in rulings] == ["doubtful", "legal"]

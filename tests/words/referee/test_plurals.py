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

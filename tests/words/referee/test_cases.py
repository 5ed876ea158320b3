"""Model-labelled clues: `breaks` must not be legal, and `fair` must not be illegal."""

import csv
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from watchword import Referee
from watchword.words.referee import depths

CASES = defaultdict(list)
for path in sorted((Path(__file__).parent / "cases").glob("*.tsv")):
    with path.open(encoding="utf-8", newline="") as rows:
        for case in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE):
            CASES[case["language"], path.stem].append(case)

# The share of rule-breakers to be caught, and of fair clues to be legal and at most to be illegal.
BY_DEPTH = {
    "compounds": (0.92, 0.85, 0.02),
    "derivations": (0.8, 0.85, 0.02),
    "inflections": (0.9, 0.85, 0.02),
    "spellings": (0.9, 0.9, 0.02),
}
TUNED = {"en": (0.95, 0.9, 0), "lt": (0.95, 0.9, 0)}


def verdicts(language, file, expect):
    referee = Referee(language)
    return {
        (case["clue"], case["visible"]): referee.check(case["clue"], [case["visible"]]).verdict
        for case in CASES[language, file]
        if case["expect"] == expect
    }


def bar(language):
    return TUNED.get(language, BY_DEPTH[depths()[language]])


def test_each_language_has_cases():
    counts = Counter(case["language"] for cases in CASES.values() for case in cases)
    assert counts.keys() == depths().keys()
    assert min(counts.values()) >= 50


@pytest.mark.parametrize(("language", "file"), CASES)
class TestEachFile:
    def test_rule_breakers_are_caught_and_many_as_illegal(self, language, file):
        ruled = verdicts(language, file, "breaks")
        missed = [case for case, verdict in ruled.items() if verdict == "legal"]
        assert 1 - len(missed) / len(ruled) >= bar(language)[0], missed
        assert Counter(ruled.values())["illegal"] > (0.65 if language in TUNED else 0.4) * len(
            ruled
        )

    def test_fair_clues_are_seldom_doubtful_and_hardly_ever_illegal(self, language, file):
        ruled = verdicts(language, file, "fair")
        faulted = {case: verdict for case, verdict in ruled.items() if verdict != "legal"}
        _, legal, illegal = bar(language)
        assert 1 - len(faulted) / len(ruled) >= legal, faulted
        assert Counter(faulted.values())["illegal"] <= illegal * len(ruled), faulted

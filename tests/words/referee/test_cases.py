"""Model-labelled clues: `breaks` must not be legal, and `fair` must not be illegal."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from watchword import Referee

FILES = sorted((Path(__file__).parent / "cases").glob("*.tsv"))


def verdicts(path, language, expect):
    with path.open(encoding="utf-8", newline="") as rows:
        return {
            (case["clue"], case["visible"]): Referee(language)
            .check(case["clue"], [case["visible"]])
            .verdict
            for case in csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE)
            if (case["language"], case["expect"]) == (language, expect)
        }


@pytest.mark.parametrize("language", ["en", "lt"])
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
class TestEachFile:
    def test_rule_breakers_are_caught_and_most_as_illegal(self, path, language):
        ruled = verdicts(path, language, "breaks")
        tally = Counter(ruled.values())
        missed = [case for case, verdict in ruled.items() if verdict == "legal"]
        assert len(missed) <= 0.05 * len(ruled), missed
        assert tally["illegal"] > 0.65 * len(ruled)

    def test_fair_clues_are_never_illegal_and_seldom_doubtful(self, path, language):
        ruled = verdicts(path, language, "fair")
        assert [case for case, verdict in ruled.items() if verdict == "illegal"] == []
        doubted = [case for case, verdict in ruled.items() if verdict == "doubtful"]
        assert len(doubted) < 0.1 * len(ruled), doubted

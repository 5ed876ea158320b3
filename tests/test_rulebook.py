import re
from pathlib import Path

TESTS = Path(__file__).parent
ROWS = [line.split() for line in (TESTS / "rulebook.txt").read_text().splitlines()[1:]]


def test_the_table_has_every_rule():
    rules = re.findall(
        r"^\| ([A-Z]\d+) \|", (TESTS.parent / "docs/rules.md").read_text("utf-8"), re.M
    )
    assert len(rules) == 59
    assert {row[0] for row in ROWS} == set(rules)


def test_every_test_that_it_names_exists():
    for _, file, name in (row for row in ROWS if row[1] != "only"):
        assert f"def test_{name}(" in (TESTS / file).read_text("utf-8")

import re

import pytest
import typer
from typer.testing import CliRunner

from watchword.cli.suggest import suggest


def run(*arguments, typed=None):
    app = typer.Typer(rich_markup_mode=None)
    app.command()(suggest)
    return CliRunner().invoke(app, arguments, input=typed)


def test_it_prints_different_clues_with_their_words():
    result = run("--own", "violin piano", "--rival", "tiger taxi", "--assassin", "sock")
    lines = result.stdout.splitlines()
    assert re.fullmatch(r"\w+ 2: (violin, piano|piano, violin)", lines[0])
    assert len({line.split()[0] for line in lines}) == 5


def test_it_asks_for_the_board():
    result = run("--count", "1", typed="ice cream, cake\n\ntaxi\nsock\n")
    assert re.search(r"\w+ 2: (ice cream, cake|cake, ice cream)\n$", result.stdout)


def test_it_ranks_words_for_a_clue():
    result = run("--language", "lt", "--clue", "medis", "--words", "katė ĄŽUOLAS", "--count", "1")
    assert result.stdout == "ĄŽUOLAS\n"


def test_it_remarks_on_unknown_words():
    result = run("--own", "moon qwxz")
    assert result.exit_code == 0
    assert "'qwxz'" in result.stderr
    assert "Unknown" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--own", " "], "at least one word"),
        (["--own", "moon", "--rival", "MOON"], "twice"),
        (["--own", "moon", "--clue", "night"], "either"),
        (["--own", "mo\x1bon"], "not a word"),
        (["--own", "moon", "--language", "ko"], "plays in de, en, es"),
        (["--own", "moon", "--style", "wild"], "careful, normal, bold"),
    ],
)
def test_bad_input_is_explained(arguments, complaint):
    result = run(*arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr

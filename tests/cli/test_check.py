import pytest
import typer
from typer.testing import CliRunner

from watchword.cli.check import check

app = typer.Typer()
app.command()(check)


def run(*arguments):
    return CliRunner().invoke(app, arguments)


def test_a_legal_clue():
    result = run("night", "MOON", "BREAK")
    assert (result.exit_code, result.output) == (0, "legal\n")


def test_an_illegal_clue_is_given_its_reason():
    result = run("broken", "MOON", "BREAK")
    assert result.exit_code == 1
    assert result.stdout == "illegal: The clue is a form of the visible word BREAK (rule V5).\n"


def test_a_doubtful_clue_has_an_exit_code_of_its_own():
    result = run("caballo", "HORSE")
    assert result.exit_code == 3
    assert result.stdout.startswith("doubtful: ")


def test_words_may_stand_between_commas():
    assert "compound ICE CREAM " in run("creamy", "MOON, ICE CREAM,").stdout


def test_lithuanian():
    assert "ŠUO (rule V5)" in run("--language", "lt", "šuns", "ŠUO").stdout


@pytest.mark.parametrize(
    ("flag", "clue"),
    [("--compounds", "ice cream"), ("--names", "New York"), ("--abbreviations", "NASA")],
)
def test_a_flexible_rule_is_off_until_it_is_asked_for(flag, clue):
    assert run(clue, "MOON").exit_code != 0
    assert run(flag, clue, "MOON").exit_code == 0


def test_it_says_when_it_has_no_dictionary():
    result = run("--language", "et", "koerad", "KOER")
    assert result.stdout == "legal\n"
    assert "No dictionary for 'et'" in result.stderr

import json
import sys

import pytest
import typer
from typer.testing import CliRunner

from watchword.cli.arena import arena

PLAYERS = "tests.bots.players"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    app = typer.Typer(rich_markup_mode=None)
    app.command()(arena)
    return lambda *arguments: CliRunner().invoke(app, arguments)


def test_the_table_has_a_row_for_each_team_with_intervals(run):
    result = run("normal", "careful+bold", "--games", "2", "--language", "lt")
    assert result.exit_code == 0
    assert "careful+bold" in result.stdout
    assert "% to " in result.stdout


def test_the_run_goes_on_after_a_forfeit_and_printing_does_not_spoil_the_json(run):
    result = run("normal", f"{PLAYERS}:Raises", "--versus", "--games", "2", "--json")
    report = json.loads(result.stdout)
    assert [(row["games"], row["won"]["value"], row["forfeits"]) for row in report["table"]] == [
        (4, 1, 0),
        (4, 0, 4),
    ]
    assert [game["seed"] for game in report["games"]] == [0, 0, 1, 1]
    assert "out of ideas" in result.stderr


def test_a_player_that_takes_too_long_forfeits_and_the_next_one_plays(run):
    teams = [f"normal+{PLAYERS}:{name}" for name in ("NeverAnswers", "FirstWord")]
    report = json.loads(run(*teams, "--time-limit", "2", "--games", "1", "--json").stdout)
    faults = [game["fault"] for game in report["games"]]
    assert faults == ["TimeoutError: No answer in 2 seconds.", None]


def test_a_player_and_a_word_list_in_this_folder(run, tmp_path):
    (tmp_path / "last_word.py").write_text(
        "class Last:\n    def guess(self, table):\n        return table.visible[-1]\n"
    )
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    (tmp_path / "words.txt").write_text("\n".join(words))
    result = run("normal+last_word:Last", "--words", "words.txt", "--games", "1", "--json")
    (game,) = json.loads(result.stdout)["games"]
    assert game["turns"][0]["guesses"][0].lower() in words


def test_it_scores_an_operative_on_peoples_clues(run, tmp_path):
    board = ["whale", "piano", "ship"]
    rows = [
        {"set": "easy", "board": board, "clue": "ocean", "targets": ["ship", "whale"]},
        {"set": "odd", "board": board, "clue": "ocean", "targets": ["piano"]},
    ]
    (tmp_path / "clues.jsonl").write_text("\n".join(map(json.dumps, rows)))
    table = json.loads(run("--clues", "clues.jsonl", "--json").stdout)["table"]
    assert [(row["set"], row["recall"]["value"]) for row in table] == [("easy", 1), ("odd", 0)]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["no.such:Player"], "Cannot import"),
        (["normal", "--versus"], "two different teams"),
        (["--language", "xx"], "no pack"),
        (["--words", "short.txt"], "needs 25 words"),
        (["--clues", "short.txt"], "line 1"),
        (["--clues", "missing.jsonl"], "missing.jsonl"),
    ],
)
def test_bad_input_is_explained(run, tmp_path, arguments, complaint):
    (tmp_path / "short.txt").write_text("moon\nstar\n")
    result = run(*arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr

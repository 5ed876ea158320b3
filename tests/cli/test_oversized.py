"""Each command measures its input before it works on it."""

import pytest
from typer.testing import CliRunner

from watchword.cli import app

ACCENTS = "a" + "\u0301\u0323" * 30_000


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", ACCENTS], "200 characters"),
        (["check", "sun", f"moon,{ACCENTS}"], "200 characters"),
        (["suggest", "--own", ACCENTS], "200 characters"),
        (["suggest", "--own", "sun", "--avoid", ACCENTS], "200 characters"),
        (["suggest", "--words", "sun", "--clue", ACCENTS], "200 characters"),
        (["arena", "--games", "1000000000"], "100000"),
        (["arena", "--words", "huge"], "1 MB"),
        (["arena", "--clues", "huge"], "100 MB"),
    ],
)
def test_too_much_is_refused_with_the_limit(tmp_path, monkeypatch, arguments, said):
    monkeypatch.chdir(tmp_path)
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(101 * 10**6)
    result = CliRunner().invoke(app, arguments)
    assert (result.exit_code, said in result.stderr) == (2, True)

import pytest
import typer
from typer.testing import CliRunner

from tests.words.lists.test_workbook import saved, workbook
from watchword.cli.pack import pack


@pytest.fixture
def run(tmp_path):
    app = typer.Typer()
    app.command()(pack)

    def run(content, *options):
        file = tmp_path / "words.txt"
        if content is not None:
            file.write_bytes(content)
        return CliRunner().invoke(app, [str(file), *options])

    return run


def test_words_go_to_stdout_and_remarks_to_stderr(run):
    result = run(f"Word\nMoon\n[red]Sun\nMOON\n{'x' * 31}\n".encode())
    assert (result.exit_code, result.stdout) == (0, "Moon\n[red]Sun\n")
    assert result.stderr.splitlines() == [
        "Dropped 'Word': a title or header.",
        "Dropped 'MOON': a repeat.",
        f"Dropped '{'x' * 31}': over 30 characters.",
        "2 words. A board needs 25.",
    ]


def test_the_language_tells_the_code_page(run):
    assert run("ėriukas".encode("cp1257"), "--language", "lt").stdout == "ėriukas\n"


@pytest.mark.parametrize(("content", "cause"), [(b"%PDF-1.4", "PDF"), (None, "words.txt")])
def test_a_refusal_names_its_cause_and_prints_no_words(run, content, cause):
    result = run(content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_standard_input_on_a_console_that_lacks_the_letters():
    app = typer.Typer()
    app.command()(pack)
    result = CliRunner(charset="cp1252").invoke(app, ["-"], input="猫, žodis".encode())
    assert result.stdout_bytes == "猫\nžodis\n".encode()


def test_a_table_says_which_column_was_read_and_takes_another(run):
    table = b"Spanish,English,Unit\ngato,cat,1\nsol,sun,1\n"
    result = run(table)
    assert result.stdout == "gato\nsol\n"
    assert "Of 3 columns, read 1 (Spanish). Choose with --column N." in result.stderr
    assert run(table, "--column", "2").stdout == "cat\nsun\n"
    refused = run(table, "--column", "4")
    assert (refused.exit_code, refused.stdout) == (1, "")


def test_a_code_page_is_remarked_on(run):
    assert "was read as cp1252" in run("Käse\nTür".encode("cp1252")).stderr


def test_the_sheets_that_were_read_are_named_and_can_be_chosen(run):
    data = saved(workbook(Readme=[["Hello"]], A=[["Moon"]], B=[["Sun"]]))
    assert "Of 3 sheets, read 2 (A), 3 (B), and left out 1 (Readme)." in run(data).stderr
    assert run(data, "--sheet", "3").stdout == "Sun\n"

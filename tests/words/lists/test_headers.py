import pytest

from watchword.words.lists import Dropped
from watchword.words.lists.reader import read_list

WORDS = ("Apple", "Ice cream", "Moon", "1984", "River", "Piano")
COLUMN = "\n".join(WORDS)
TABLE = "Apple,Ice cream\nMoon,1984\nRiver,Piano"
BULLETS = "\n".join(f"- {word}" for word in WORDS)


@pytest.mark.parametrize(
    "header",
    [
        *(
            "word",
            "WORDS",
            "Word list",
            "word_list",
            "Term",
            "Wort",
            "Wörter",
            "Begriffe",
            "Palabra",
        ),
        *(
            "Mots",
            "Žodis",
            "ŽODŽIAI",
            "Animals:",
            "# Party",
            "## One, two",
            "// mine",
            "My word list",
        ),
        *("Codenames for Friday", "Liste de mots", "Lista de palabras", "Mano žodžių sąrašas"),
        *("Meine Wörter", "=== Party ===", "Exported on 2024-05-01", "My list", "Title: Party"),
    ],
)
def test_a_header_is_known_by_its_wording(header):
    result = read_list(f"{header}\n{COLUMN}")
    assert (result.words, result.dropped) == (WORDS, (Dropped(header, "header"),))


@pytest.mark.parametrize(
    "text",
    [
        f"Office party\n\n{COLUMN}",
        f"Animals\n\n{COLUMN}",
        f"Party\n=====\n{COLUMN}",
        f'Party\n""\nword\n{COLUMN}',
        f"Office party\nMade by us\n\nWord\n{COLUMN}",
        f"# Party\n\nword\n{COLUMN}",
        f"Party\n{BULLETS}",
        f"Party,\n,\n{TABLE}",
        f"Party\n{TABLE}",
        f"Party\nWord 1,Word 2\n{TABLE}",
        f"Column1;Column2\n{TABLE}",
        f"Animals,Food\n{TABLE}",
        "Party\n\n" + ", ".join(WORDS),
        "Party\n" + ", ".join(WORDS * 2),
        "Words: " + ", ".join(WORDS),
        "Food: Apple, Ice cream\nSpace: Moon, 1984\nRest: River, Piano",
        "Food\n- Apple\n- Ice cream\n\nRest\n- Moon\n- 1984\n- River\n- Piano",
        "Food:\nApple\nIce cream\n\nRest:\nMoon\n1984\n\n---\nRiver\nPiano",
        "Our big office party\n\nApple\nIce cream\n\nMoon\n1984\n\nRiver\nPiano",
        "| One | Two |\n|---|:---:|\n| Apple | Ice cream |\n| Moon | 1984 |\n| River | Piano |",
        *(
            header + "".join(f"\n{n};{word}" for n, word in enumerate(WORDS, 1))
            for header in ("#;Word", "Nr.;Wort", "N°;Mot", "Nº;Palabra", "Eil. Nr.;Žodis", ";word")
        ),
    ],
)
def test_a_header_is_known_by_its_place(text):
    result = read_list(text)
    assert result.words == WORDS
    assert "header" in {drop.why for drop in result.dropped}


@pytest.mark.parametrize(
    "first",
    [
        *(
            "Sword",
            "Password",
            "Title",
            "List",
            "Card",
            "Column",
            "Number",
            "Note",
            "PARIS",
            "Hot dog",
        ),
        *("Word processor", "Schindler's List", "Mot de passe", "Mots croisés", "Date", "Source"),
    ],
)
@pytest.mark.parametrize("separator", ["\n", "\n\n", ", "])
def test_a_real_first_word_stays(first, separator):
    assert read_list(separator.join([first, *WORDS])).words == (first, *WORDS)


@pytest.mark.parametrize(
    "text",
    [
        *("Tiger\n\nApple\nMoon\nRiver\nPiano", "Apple\nWord\nMoon"),
        *("Word,Apple,Moon\nRiver,Piano,Tiger", "Word,Apple", "1984,2001\nApple,Moon"),
    ],
)
def test_no_header_is_imagined(text):
    assert read_list(text).dropped == ()


def test_a_first_word_above_ragged_rows_stays():
    assert read_list("Fig\nApple, Ice cream, Moon\n1984; River; Piano; Sun").dropped == ()


@pytest.mark.parametrize("separator", ["\n", ","])
@pytest.mark.parametrize("stem", ["word", "Word ", "Date "])
def test_a_series_has_no_header(stem, separator):
    series = tuple(f"{stem}{n}" for n in range(30))
    assert read_list(separator.join(series)).words == series


def test_a_bulleted_entry_is_never_a_header():
    assert read_list(f"- Word\n{BULLETS}").words == ("Word", *WORDS)

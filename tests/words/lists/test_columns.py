import pytest

from watchword.words.lists import Grid
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList

ROWS = [("kettle", "boils water, fast"), ("otter", "swims; eats fish"), ("ice cream", "cold")]
WORDS = tuple(word for word, _ in ROWS)
MEANINGS = tuple(meaning for _, meaning in ROWS)


def table(header, template):
    rows = (template.format(n=n, word=w, meaning=m) for n, (w, m) in enumerate(ROWS, 1))
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    "header",
    [
        *("Word,Definition", "Žodis,Reikšmė", "Wort,Übersetzung", "Palabra,Definición"),
        *("Mot,Traduction", "Parola,Significato", "Palavra,Tradução", "Woord,Betekenis"),
        *("Słowo,Tłumaczenie", "Slovo,Překlad", "Ord,Översättning", "Слово,Переклад"),
        *("СЛОВО,ПЕРЕВОД", "KELİME,Anlamı", "単語,意味", "الكلمة,المعنى", "Spanish,English"),
        *("İngilizce,Türkçe", "en,fr", "Word,Anything else", "Thing,Description"),
        *("English word,German word", "word_en,word_de", "Front,Back"),
    ],
)
@pytest.mark.parametrize(
    "template", ['{word},"{meaning}"', '{word};"{meaning}"', "{word}\t{meaning}"]
)
def test_a_table_gives_its_word_column_or_else_its_first(header, template):
    text = table(header.replace(",", template[6]), template)
    assert read_list(text).words == WORDS
    assert read_list(text, columns=[2]).words == MEANINGS


@pytest.mark.parametrize(
    ("header", "template"),
    [
        ("Definition\tTerm", "{meaning}\t{word}"),
        ("Word type\tName\tWord", "noun\tAnn\t{word}"),
        ("Spanish,English,Unit", "{word},x{n},1"),
        ("#,Category,English,French", "{n},home,{word},x"),
        (",word,notes", "{n},{word},"),
        ("Thingy,Legs", "{word},4"),
        ("Class 5b\n\nNr.;Wort;Bedeutung", '{n}.;{word};"{meaning}"'),
        ("Vocabulary, week 3\nWord,Notes", "{word},x"),
        ("Spring term,,\nMs Lee,5b,\nWord,Notes,Level", "{word},x,A1"),
        ("| Thingy | Notes |\n|---|---|", "| {word} | {meaning} |"),
        ("Word,Notes", "{word},x\nWord,Notes"),
        ("Word,Forbidden 1,Forbidden 2,Forbidden 3", "{word},x,y,z"),
        ("Term,Definition,Foo,Bar,Baz", "{word},w,x,y,z"),
        ("Key term,What it does", "{word},x"),
        ("Перевод на русский;Английское слово", "x;{word}"),
        ("Deutsch\tTürkisch", "{word}\tx"),
        ("", "{word}\tsomething that we all know"),
    ],
)
def test_the_words_are_found_among_titles_numbers_and_notes(header, template):
    assert read_list(table(header, template)).words == WORDS


@pytest.mark.parametrize("sign", [" - ", " – ", "—", " = ", "=", " -> ", "- ", "\t-\t"])
@pytest.mark.parametrize("marker", ["", "- ", "{n}. ", "{n} - ", "•\t"])
def test_a_word_and_its_definition_are_two_columns(marker, sign):
    text = table("Our words", marker + "{word}" + sign + "{meaning}")
    assert read_list(text).words == WORDS
    assert read_list(text, columns=[2]).words == MEANINGS


def test_a_colon_is_such_a_sign_too():
    assert read_list(table("", "**{word}**: it is one that {meaning}")).words == WORDS


def test_a_rare_dash_or_colon_is_part_of_its_entry():
    entries = ("Alien", "Tron: Legacy", "Jaws", "Yes - No", "Up")
    assert read_list("\n".join(entries)).words == entries


def test_a_grid_is_read_row_by_row_and_offers_its_columns():
    grid = "cat,date,fig\nsun,note,oak"
    result = read_list(grid)
    assert result.words == ("cat", "date", "fig", "sun", "note", "oak")
    rows = (("cat", "date", "fig"), ("sun", "note", "oak"))
    assert result.table == Grid(("", "", ""), rows, (1, 2, 3))
    assert read_list(grid, columns=[3, 1]).words == ("cat", "fig", "sun", "oak")


def test_an_entry_with_a_comma_heads_no_plain_list():
    assert read_list("cat\ndog\nname, date\nfig\noak").words[:2] == ("cat", "dog")


def test_a_row_of_a_spaced_table_is_no_second_header():
    text = "English,Spanish\n\ncat,gato\n\nname,nombre\n\nsun,sol"
    assert read_list(text).words == ("cat", "name", "sun")


def test_a_long_line_of_words_is_no_header():
    assert read_list("ant, card, date, fig, name, oak, owl, sun\nbee, cow").dropped == ()


def test_a_header_alone_gives_no_words():
    assert read_list("Spanish,English,Unit").words == ()


def test_a_numbering_column_counts():
    assert read_list(table("No\tWord\tNotes", "{n}.\t{word}\tx"), columns=[2]).words == WORDS


@pytest.mark.parametrize("text", ["cat\ndog", "cat, dog, fig", '["cat", "dog"]'])
def test_a_plain_list_is_no_table(text):
    assert read_list(text).table is None


@pytest.mark.parametrize("text", ["cat\ndog", "a,b\nc,d", '["cat", "dog"]'])
@pytest.mark.parametrize("column", [0, 3])
def test_a_column_that_is_not_there(text, column):
    with pytest.raises(UnreadableList, match="no such column"):
        read_list(text, columns=[column])

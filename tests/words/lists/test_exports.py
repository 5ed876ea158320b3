"""What flashcard programs and teachers' spreadsheets write."""

import json

import pytest

from tests.words.lists.test_workbook import saved, workbook
from watchword.words.lists import MAX_MEANING_LENGTH, Dropped, Sheet
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList
from watchword.words.packs import load_packs

WORDS = ("gato", "sol", "mar")


def rows(template):
    return "".join(template.format(word=word, n=n) + "\n" for n, word in enumerate(WORDS, 1))


def pairs(source, **choice):
    listed = read_list(source, **choice)
    return list(zip(listed.words, listed.meanings, strict=True))


@pytest.mark.parametrize(
    ("top", "template"),
    [
        ("#separator:tab\n#html:true\n#tags column:3\n", "{word}\tone<br>two<br>\tunit1"),
        ("#separator:Semicolon\n#html:true\n", "<b>{word}</b>;<div>one</div><div>two</div>"),
        (
            "#html:true\n#separator:comma\n#columns:Front,Back\n",
            '{word}[sound:a.mp3],"one<br />two<br>"',
        ),
        ("#separator:|\n#deck:Spanish\n", '{word}|one / two<img src="a.jpg">'),
        (
            "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n",
            'b{n}=["x\tBasic\tSpanish::Unit 1\t{word}\tone / two\t',
        ),
        ("", "{word}\tone<br>two"),
        ("# My deck\n\n#separator: Tab\n#tags column:3\n# 3 notes\n", "{word}\tone / two\tunit{n}"),
        ("#separator:tab\n#columns:ID\tWord\tReading\tMeaning\n", "a{n}\t{word}\tx{n}\tone / two"),
        ("#html:true\n", '"<h1 class=""x"">{word}</h1>"\t<small>one</small><hr>two'),
        ("#html:true\n", "<ruby>{word}<rt>x</rt></ruby>\t{{{{c1::one::hint}}}} / two"),
    ],
)
def test_an_anki_export_gives_its_fronts_with_their_backs(top, template):
    assert pairs(top + rows(template)) == [(word, "one / two") for word in WORDS]


@pytest.mark.parametrize(
    ("separator", "meaning"),
    [
        ("\t", "one; two"),
        ("\t", "a thing, or two [this; that]"),
        ("\t", "кошка"),
        (",", "one; two"),
        (";", "one, two"),
    ],
)
def test_a_table_has_one_separator(separator, meaning):
    assert pairs(rows("{word}" + separator + meaning)) == [(word, meaning) for word in WORDS]


CARDS = [("gato", "cat"), ("la casa", "house"), ("correr", "to run"), ("agua", "water")]


def cards(template, between="\n", some=CARDS):
    return between.join(template.format(*card, n=n) for n, card in enumerate(some, 1))


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "source",
    [
        *(cards("{}" + sign + "{}") for sign in ("\t", ",", ";", " | ", " / ", "::", " ~ ")),
        *(cards("{}" + sign + "{}", ";") for sign in "\t,"),
        *map(cards, ["{:<16}{}", "- **{}** {}", "{n}\t{}\t{}", "{},{},unit1", "{},noun,{}"]),
        cards("{}\n{}", "\n\n"),
        cards("Spanish,English,{},{}"),
        "Swahili,English\n" + cards("{},{}"),
        "Tier,Spanish,Example sentence,English\n" + cards("F,{},b{n},{}"),
        "Word class,Headword,Meaning\nUnit 1\n" + cards("n,{},{}"),
        json.dumps(CARDS),
        json.dumps([{"uuid": f"x{a}", "front": a, "back": b, "tags": ["x"]} for a, b in CARDS]),
        json.dumps(
            {"lessons": [{"name": "One", "words": [{"term": a, "gloss": [b]} for a, b in CARDS]}]}
        ),
        saved(workbook(A=CARDS)),
    ],
    ids=lambda source: ascii(source[:24]),
)
def test_words_are_told_from_their_translations(source, language):
    assert pairs(source, language=language) == CARDS


@pytest.mark.parametrize("sign", [",", "\t", " "])
def test_a_translation_in_another_script(sign):
    some = [("apple", "n. 苹果"), ("run", "v. 跑；经营"), ("fast", "adj. 快的")]
    assert pairs(cards("{}" + sign + "{}", some=some)) == some


def test_quizlet_puts_no_quotes_around_commas():
    some = [("big", "large, huge"), ("fast", "quick"), ("sad", "blue, low, down"), ("icy", "cold")]
    assert pairs(cards("{},{}", some=some)) == some


@pytest.mark.parametrize("width", [2, 4])
@pytest.mark.parametrize("pack", ["en", "de", "zh"])
def test_columns_in_one_language_are_a_grid(pack, width):
    words = load_packs()[pack].words[:40]
    grid = "\n".join(",".join(words[at : at + width]) for at in range(0, 40, width))
    assert read_list(grid, pack).words == words


@pytest.mark.parametrize("header", ["", "word,meaning,guid\n"])
def test_a_cell_that_looks_like_code_is_only_a_cell(header):
    assert read_list(header + rows("{word},a thing to know,bT=[{n}qe")).words == WORDS


@pytest.mark.parametrize(
    "last",
    [
        "Total,3",
        "TOTAL:,3",
        "Total,",
        "Итого,3",
        ",\nTotal words: 3",
        "Total,3,100%",
        "Subtotal,3\nTotal,3\nAverage,1",
    ],
)
def test_a_total_is_dropped_with_a_remark(last):
    listed = read_list("Word,Seen\n" + rows("{word},{n}0") + last)
    assert (listed.words, listed.dropped[-1].why) == (WORDS, "total")


def test_each_block_may_have_a_total():
    text = "Word,Seen\na,5\nb,7\nTotal,12\n\nc,4\nsum,9\nd,2\nTotal,15"
    assert read_list(text).words == ("a", "b", "c", "sum", "d")


@pytest.mark.parametrize("text", ["cat\nsun\nsea\ntotal", "Word,Meaning\na,b\nc,d\ntotal,suma"])
def test_total_can_be_a_word(text):
    assert read_list(text).words[-1] == "total"


def test_the_column_of_meanings_is_found_and_can_be_chosen():
    text = "Unit,Word,Part of speech,Definition\n" + rows("1,{word},noun,thing {n}") + "1,SOL,,x"
    assert pairs(text) == [("gato", "thing 1"), ("sol", "thing 2"), ("mar", "thing 3")]
    assert read_list(text, meaning=3).meanings == ("noun",) * 3
    assert read_list(text, meaning=0).meanings == read_list(text, columns=[2, 3]).meanings == ()
    assert pairs(rows("{n}. {word} - thing"))[0] == ("gato", "thing")


def test_a_number_is_a_meaning_only_under_that_name():
    assert read_list("Word,Meaning\n" + rows("{word},{n}")).meanings == ("1", "2", "3")
    assert read_list("Word,Seen\n" + rows("{word},{n}")).meanings == ()


def test_a_long_meaning_is_shortened():
    [(_, meaning)] = pairs("Word,Meaning\ngato," + "x" * 999)
    assert (len(meaning), meaning[-1]) == (MAX_MEANING_LENGTH, "…")


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("HOW_TO_EDIT", [["Hello"]]),
        ("Start", [["Welcome"], [], ["Type one entry a row"], ["Keep the top row"]]),
        ("表紙", [["一行に一語を書いてください。"]]),
    ],
)
def test_a_sheet_of_instructions_is_left_out_unless_it_is_chosen(name, notes):
    data = saved(workbook(**{name: notes}, A=[["gato"], ["sol"]], B=[["mar"]]))
    listed = read_list(data)
    assert listed.words == WORDS
    assert listed.sheets == (Sheet(name, False), Sheet("A", True), Sheet("B", True))
    assert read_list(data, sheets=[3]).words == ("mar",)
    assert [sheet.read for sheet in read_list(data, sheets=[1, 3]).sheets] == [True, False, True]
    with pytest.raises(UnreadableList, match="no such sheet"):
        read_list(data, sheets=[4])


@pytest.mark.parametrize("write", ["\n".join, ",".join, "\t".join, json.dumps])
def test_an_entry_of_endless_accents_is_cut_before_it_is_composed(write):
    listed = read_list(write([*WORDS, "a" + "\u0301\u0316" * 40_000]))
    [drop] = listed.dropped
    assert (listed.words, drop) == (WORDS, Dropped(drop.text[:MAX_MEANING_LENGTH], "too_long"))

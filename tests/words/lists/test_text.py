import pytest

from watchword.words.lists import Dropped
from watchword.words.lists.reader import read_list

WORDS = ("Ice cream", "X-ray", "1984", "Null", "Café", "O'Brien")


def words(text, language="en"):
    return "|".join(read_list(text, language).words)


def each(template, separator="\n"):
    return separator.join(template.format(n=n, word=word) for n, word in enumerate(WORDS, 1))


@pytest.mark.parametrize(
    "separator",
    [
        *("\n", "\r\n", "\r", "\n\n", "\r\r\n", "\n \n", "\u2028", "\x85", ",\n", ";\r\n", "\t\n"),
        *(",", ", ", " , ", ";", "; ", "\t", " | ", " • ", "、", "，", "، ", "   ", " / ", " - "),
    ],
)
@pytest.mark.parametrize("quoted", ["{word}", '"{word}"', "'{word}'", "“{word}”", "„{word}“"])
def test_separators_and_quotes(separator, quoted):
    result = read_list(each(quoted, separator))
    assert (result.words, result.dropped) == (WORDS, ())


@pytest.mark.parametrize(
    "marker",
    [
        *(
            "- ",
            "* ",
            "+ ",
            "• ",
            "•",
            "•\t",
            "– ",
            "  ◦ ",
            "-",
            "> ",
            "- [ ] ",
            "[x] ",
            "\uf0b7\t",
        ),
        *(
            "{n}. ",
            "{n}) ",
            "({n}) ",
            "{n}.\t",
            "{n}.",
            "{n} ",
            "{n} - ",
            "{n}: ",
            "#{n} ",
            "0{n}.  ",
        ),
    ],
)
@pytest.mark.parametrize("entry", ["{word}", '"{word}"'])
def test_bullets_and_numbering(marker, entry):
    assert read_list(each(marker + entry)).words == WORDS


@pytest.mark.parametrize(
    "template",
    [
        *(
            "**{word}**",
            "- `{word}`",
            "_{word}_",
            "[{word}](https://example.org)",
            "<li>{word}</li>",
        ),
        *(
            "« {word} »",
            '="{word}"',
            '"- {word}"',
            "{n},{word}",
            '"{n}";"{word}"',
            "| {n} | {word} |",
        ),
        *("\x1b[31m{word}\x1b[0m", "{word}\0", "<b>{word}</b>&nbsp;", ",{word},,"),
    ],
)
def test_what_wraps_a_word(template):
    assert read_list(each(template)).words == WORDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a, b; c\td\ne", "a|b|c|d|e"),
        ("apple\npear,plum\nfig\nlime\nkiwi", "apple|pear|plum|fig|lime|kiwi"),
        ("apple, pear\nplum, fig\nlime", "apple|pear|plum|fig|lime"),
        ("apple, pear\nfig; lime; kiwi\nplum", "apple|pear|fig|lime|kiwi|plum"),
        ("a, b\nc, d, e, f\ng\nh\ni\nj", "a|b|c|d|e|f|g|h|i|j"),
        ("apple\n- pear\n* plum\n3. fig\n4) lime", "apple|pear|plum|fig|lime"),
        ("a) apple\nb) pear\nc) plum", "apple|pear|plum"),
        ("1. ice cream 2. pear 3. plum 4. fig", "ice cream|pear|plum|fig"),
        ("1. ice cream, 2. pear, 3. plum", "ice cream|pear|plum"),
        ("apple, pear, plum, and fig.", "apple|pear|plum|fig"),
        ("a, b, c\nd, e, f\ng, h, and fig.", "a|b|c|d|e|f|g|h|fig"),
        ("apple pear plum fig lime", "apple|pear|plum|fig|lime"),
        ('"ice cream" "pear" "plum" "fig"', "ice cream|pear|plum|fig"),
        ("a b c d e\nf g h i j\nk l m n o\np q r s t", "|".join("abcdefghijklmnopqrst")),
        ('"apple\npear\nplum', "apple|pear|plum"),
        ('"apple, pear, plum, fig, lime, ice cream"', "apple|pear|plum|fig|lime|ice cream"),
        ('"Ice\r\ncream",pear\r\nplum,fig', "Ice cream|pear|plum|fig"),
        ('"Say ""cheese""",pear', 'Say "cheese"|pear'),
        ('"Paris, Texas",pear\nplum,"a;b"', "Paris, Texas|pear|plum|a;b"),
        ("Paris, Texas;pear\nplum;fig", "Paris, Texas|pear|plum|fig"),
        ("sep=;\r\na,b;c\r\nd,e;f\r\n", "a,b|c|d,e|f"),
        ("sep=,\nSteins;Gate,pear", "Steins;Gate|pear"),
        ("```csv\napple,pear\n```", "apple|pear"),
        ("1,apple,3,plum\n2,pear,4,fig", "apple|plum|pear|fig"),
        ("1984,apple\n1985,pear\n1986,fig", "apple|pear|fig"),
        ("1\n2\n3", "1|2|3"),
        ("apple\npear, plum\nfig\nlime", "apple|pear|plum|fig|lime"),
        ("Apple\nPear, Plum\nFig\nLime, Kiwi\nSun\nSea", "Apple|Pear|Plum|Fig|Lime|Kiwi|Sun|Sea"),
        ("Apple,\nPear, Plum,\nFig,\nLime", "Apple|Pear|Plum|Fig|Lime"),
        ("3,5;apple\nsalt, pepper;fig\nplum;lime", "3,5|apple|salt, pepper|fig|plum|lime"),
        ("apple, pear, et cetera", "apple|pear|et cetera"),
        ("ice  cream\nhot  dog\nred  wine\nfig", "ice cream|hot dog|red wine|fig"),
        ("1.apple\n-pear\n• plum\nfig\nlime", "apple|pear|plum|fig|lime"),
        ("i. apple\nii. pear\niii. plum", "apple|pear|plum"),
        ("1.1 apple\n1.2 pear\n2.1 plum", "apple|pear|plum"),
        ("a.\tapple\no\tpear\nii.\tplum", "apple|pear|plum"),
    ],
)
def test_lists_as_people_type_them(text, expected):
    assert words(text) == expected


@pytest.mark.parametrize(
    "entry",
    [
        *("Paris, Texas", "Eat, Pray, Love", "20,000 Leagues", "Washington, D.C.", "'Tis", "Dogs'"),
        *(
            "Rock 'n' roll",
            '12"',
            '"Weird Al" Yankovic',
            "50 Cent",
            "7-Eleven",
            "3.14",
            "007",
            "-40",
        ),
        *(
            "2001: A Space Odyssey",
            "J. Smith",
            "M*A*S*H",
            "*NSYNC",
            "C++",
            "C#",
            "#hashtag",
            "AC/DC",
        ),
        *("R&B", "AT&T", "None", "NaN", "N/A", "true", "Dr. Who", "Jeopardy!", "<script>", "=1+1"),
        *("שלום", "مرحبا", "猫", "고양이", "हिन्दी", "می\u200cخواهم", "👩\u200d🎨", "🍕", "x" * 30),
    ],
)
@pytest.mark.parametrize("place", [0, 2, 4])
def test_an_entry_comes_through_whole(entry, place):
    entries = ["apple", "pear", "plum", "fig"]
    entries.insert(place, entry)
    assert read_list("\n".join(entries)).words == tuple(entries)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Ice cream",
            "New York City",
            "The Lion King\nThe Iron Giant\nThe Big Short\nThe Dark Knight",
        ),
        *("50 Cent\n7 Up\n10 Downing Street\n3 Musketeers", "Who are you?\nNot me!\nYes sir."),
    ],
)
def test_a_list_of_phrases_is_not_split(text):
    assert read_list(text).words == tuple(text.splitlines())


def test_rows_padded_with_empty_cells():
    assert read_list(each("{word}" + ";" * 100_000)).words == WORDS


def test_a_german_ordinal_is_not_numbering():
    assert words("Apfel\n1. Mai\nMond\nBank\nTor", "de") == "Apfel|1. Mai|Mond|Bank|Tor"
    assert words("1. Apfel\n2. Mond\n3. 1. Mai", "de") == "Apfel|Mond|1. Mai"


def test_invisible_characters_go():
    text = (
        "\ufeff ice\xa0 cream\u200b\n\u202emo\xadon\u202c\n\u200fשלום\nfi\u200dg\u200c\x07\n\u3164"
    )
    assert words(text) == "ice cream|moon|שלום|fig"


def test_of_repeats_the_first_stays():
    result = read_list("Cafe\u0301\nStraße\nCAFÉ\nSTRASSE\ncafe\nO'Hare\nO’Hare")
    assert result.words == ("Café", "Straße", "cafe", "O'Hare")
    assert result.dropped == tuple(Dropped(w, "repeat") for w in ("CAFÉ", "STRASSE", "O’Hare"))


def test_length_is_counted_after_tidying():
    assert read_list('-   "' + "e\u0301" * 30 + '"  ').words == ("é" * 30,)


def test_what_is_dropped_has_its_reason():
    result = read_list(f"apple\n{'x' * 31}\n???\n#N/A\ncaf\ufffd\npear")
    assert result.words == ("apple", "pear")
    assert [drop.why for drop in result.dropped] == ["too_long", *["not_a_word"] * 3]


def test_a_column_of_numbers_is_left_out_but_offered():
    assert read_list(each("{n};{word}")).table.columns == (2,)


@pytest.mark.parametrize(
    "text",
    [
        '["Ice cream", "X-ray", 1984, "Null", "Caf\\u00e9", "O\'Brien", null, ""]',
        '[["Ice cream", "X-ray"], [1984, "Null"], ["Café", "O\'Brien"]]',
        "// mine\n[\n" + each('  "{word}",') + "\n]",
        "```json\n[" + each('"{word}"', ",") + "]\n```",
        '{"name": "Mine", "tags": ["fun"], "words": [' + each('"{word}"', ",") + "]}",
        '{"name": "Mine", "easy": [' + each('"{word}"', ",") + "]}",
        "[" + each('{{"id": {n}, "word": "{word}", "tags": ["fun"]}}', ",") + "]",
        "[" + each('{{"id": {n}, "text": "{word}"}}', ",") + "]",
        repr(list(WORDS)),
        f"words = {list(WORDS)}",
        "[" + each("“{word}”", ", ") + "]",
        "[" + each("{word}", ", ") + "]",
        "[" + each('"{word}"', ", "),
    ],
)
def test_json_and_its_lookalikes(text):
    assert read_list(text).words == WORDS


def test_json_entries_are_taken_as_written():
    assert words('["Word", "a, b", 1.10, "1. Mai"]') == "Word|a, b|1.10|1. Mai"


def test_a_stop_makes_no_new_word():
    assert words("cat\ncat.\nCat!\nC\nC++\nD.C.") == "cat|C|C++|D.C."

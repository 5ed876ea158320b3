import io
import unicodedata
import zipfile

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from watchword.rules.board import fold
from watchword.words.lists import MAX_WORD_LENGTH
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

SCRAPS = [
    *"\n\r\t,;|\"'“”„[]{}:#*-•.` \0\u0301\u200d\u202e\ufeff\ud800",
    *("sep=", "1. ", "2", "---", "Word", "moon", "MOON", "ß", "&#1;", "\\ud800", "x" * 30),
]
scraps = st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=40).map("".join)
encodings = st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1257"])
files = st.builds(str.encode, scraps, encodings, st.just("replace"))


def small_workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Moon", 1984, True])
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "xl/" in name}


PARTS = small_workbook()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def check(source, language="en"):
    """A list is refused, or else every word is fit for a card."""
    try:
        words = read_list(source, language).words
    except UnreadableList:
        return
    assert len({fold(word) for word in words}) == len(words)
    for word in words:
        assert 0 < len(word) <= MAX_WORD_LENGTH
        assert word == unicodedata.normalize("NFC", " ".join(word.split()))
        categories = {unicodedata.category(c) for c in word if c not in "\u200c\u200d"}
        assert not categories & {"Cc", "Cf", "Cs"}


@seeded
@given(scraps | files | st.binary(), st.sampled_from(["en", "de", "lt", "ja", ""]))
def test_any_text_or_bytes(source, language):
    check(source, language)


@seeded
@given(st.data(), st.binary(min_size=1, max_size=4))
def test_a_damaged_zip(data, damage):
    file = zipped(PARTS)
    at = data.draw(st.integers(0, len(file)))
    check(file[:at] + damage + file[at + len(damage) :])


@seeded
@given(st.data(), st.sampled_from([b"", b"-1", b"1e999", b"nan", b"s", b"9" * 5000, b"<"]))
def test_a_workbook_with_a_wrong_value(data, value):
    name = data.draw(st.sampled_from(sorted(PARTS)))
    pieces = PARTS[name].split(b'"')
    pieces[data.draw(st.integers(0, len(pieces) - 1))] = value
    check(zipped(PARTS | {name: b'"'.join(pieces)}))


@seeded
@given(
    st.lists(
        st.from_regex(r"q[a-zžé]{1,9}([ '-][a-z]{2,9})?", fullmatch=True), min_size=1, unique=True
    ),
    st.sampled_from(["\n", "\r\n", ",", ", ", ";", "\t"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1257"]),
)
def test_a_plain_list_comes_back_as_it_was(words, separator, encoding):
    assert read_list(separator.join(words).encode(encoding), "lt").words == tuple(words)

import json
import random

import pytest

from watchword.words.lists import MAX_BYTES, MAX_WORDS
from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList

PROSE = """The train left the station a little after nine, and nobody on board
knew where it was going. Outside, the fields were white with the first frost.
A woman in a green coat, who had said nothing since the border, opened her bag.
She took out a letter and began to read it aloud to the empty seat beside her."""


@pytest.mark.parametrize(
    ("source", "code", "cause"),
    [
        (b"", "empty", "empty"),
        (b"\xef\xbb\xbf \r\n,,\r\n", "empty", "empty"),
        ("[]", "empty", "empty"),
        (b"%PDF-1.7\n1 0 obj", "not_a_list", "PDF"),
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "not_a_list", "picture"),
        (b"\xff\xd8\xff\xe0" + bytes(2 * MAX_BYTES), "not_a_list", "picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "not_a_list", "xls"),
        (b"{\\rtf1\\ansi moon}", "not_a_list", "RTF"),
        (b"<!DOCTYPE html>\n<title>Sign in</title>", "not_a_list", "web page"),
        (random.Random(1).randbytes(500), "not_a_list", "binary"),
        (bytes(range(256)) * 8, "not_a_list", "binary"),
        ('{"debug": true}', "not_a_list", "JSON"),
        ('{"words": ["moon", ', "not_a_list", "JSON"),
        ("[" * 100_000, "not_a_list", "JSON"),
        (PROSE, "not_a_list", "running text"),
        (PROSE.replace("\n", " "), "not_a_list", "running text"),
        (b"x" * (MAX_BYTES + 1), "too_large", "1 MB"),
        ("ž" * (MAX_BYTES // 2 + 1), "too_large", "1 MB"),
        (json.dumps([[1] * 70_000] * 2), "too_many_words", "10,000"),
        ("moon\n" * 200_000, "too_many_words", "10,000"),
        ("[" + "a," * 500_000 + "[", "too_many_words", "10,000"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_refusal_names_its_cause(source, code, cause):
    with pytest.raises(UnreadableList, match=cause) as raised:
        read_list(source)
    assert raised.value.code == code


@pytest.mark.parametrize("write", ["\n".join, ",".join, " ".join, json.dumps])
def test_the_limit_on_words(write):
    words = [f"word{n}" for n in range(MAX_WORDS)]
    assert len(read_list(write([*words, "WORD1"])).words) == MAX_WORDS
    with pytest.raises(UnreadableList, match="10,000"):
        read_list(write([*words, "more"]))


def test_a_file_at_the_limit_on_size_is_read():
    assert read_list(b"moon".ljust(MAX_BYTES, b"\n")).words == ("moon",)


@pytest.mark.parametrize("first", ["BMW", "RIFF", "GIF", "ID3", "PK", "MZ"])
def test_a_word_is_not_taken_for_a_signature(first):
    assert read_list(f"{first}\nmoon".encode()).words == (first, "moon")


def test_words_beside_their_definitions_are_no_prose():
    rows = [f"{word};Something that people often talk about." for word in ("moon", "sun", "sea")]
    assert read_list("\n".join(rows)).words == ("moon", "sun", "sea")

import json

import pytest

from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList


@pytest.mark.parametrize(
    "text",
    [
        "export const words: string[] = [\n  // pets\n  'cat', // soft\n  'o\\'clock',\n];",
        'export default ["cat", "o\'clock"]',
        '# mine\nWORDS = [\n    "cat",  # soft\n    "o\'clock",\n]',
        'module.exports = ["cat", "o\'clock"];',
        "name: Mine\nwords:\n  - cat\n  - o'clock\n  - CAT",
        '{"en": ["chat"], "fr": ["cat", "o\'clock"]}',
        '{"name": "Mine", "words": {"English": ["chat"], "French": ["cat", "o\'clock"]}}',
        "name: Mine\nversion: 2\nauthor: Me\nwords:\n- cat\n- o'clock",
        "Source: [mine](https://example.org)\ncat\no'clock",
        '[["Notes", "Word"], ["pet", "cat"], ["time", "o\'clock"]]',
        '{"no": ["katt"], "French (easy)": ["cat"], "French (hard)": ["o\'clock"]}',
        '{"words_en": ["chat"], "words_fr": ["cat", "o\'clock"]}',
        '{"en-GB": {"words": ["chat"]}, "fr-CA": {"words": ["cat", "o\'clock"]}}',
        '[{"en": "chat", "fr": "cat"}, {"en": "x", "fr": "o\'clock"}]',
        '[{"lang": "en", "words": ["chat"]}, {"lang": "fr", "words": ["cat", "o\'clock"]}]',
        '[{"id": 1, "thing": "cat", "hint": "pet"}, {"id": 2, "thing": "o\'clock", "hint": "x"}]',
        '{"keywords": ["party"], "list": ["cat", "o\'clock"]}',
        '[{"word": "cat", "words": ["pet"]}, {"word": "o\'clock", "words": ["time"]}]',
        '[{"id": 1, "word": {"en": "x", "fr": "cat"}}, {"id": 2, "word": {"fr": "o\'clock"}}]',
        '```json\n// mine\n{"words": [{"word": "cat"}, {"word": "o\'clock"}]}\n```',
        '{"words": [{"word": "cat"}, {"word": "o\'clock"},]}',
        '{"tags": ["party"], "deck": ["cat", "o\'clock"]}',
        '{"meta": {"tags": ["party"]}, "data": ["cat", "o\'clock"]}',
        '{"animals": ["cat"], "things": ["o\'clock"]}',
        '[{"word": "cat", "taboo": ["pet"]}, {"word": "o\'clock", "taboo": ["time"]}]',
        '[{"name": "Pets", "cards": ["cat"]}, {"name": "Time", "cards": ["o\'clock"]}]',
    ],
)
def test_only_the_words_of_the_language_are_read(text):
    assert read_list(text, "fr").words == ("cat", "o'clock")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("things = [\n{name: 'rake'},\n{name: 'hose'}\n];", "source code"),
        ("[{name: 'rake'}, {name: 'hose'}]", "source code"),
        ('var a = ["cat", "dog"];\nvar b = ["fig", "oak"];', "source code"),
        ("export default `cat\ndog`;", "source code"),
        ('WORDS = """\ncat\ndog\n""".split()', "source code"),
        ('WORDS = ("cat", "dog")', "source code"),
        ('package main\n\nvar words = []string{"cat", "dog"}', "source code"),
        ("words = 'cat dog fig oak'.split()", "source code"),
        ('String[] words = {"cat", "dog"};', "source code"),
        ("<?php\nreturn array('cat', 'dog');", "source code"),
        ("return {\n  'cat',\n  'dog',\n}", "source code"),
        ("INSERT INTO words (word) VALUES ('cat'), ('dog');", "source code"),
        ("name: Mine\nwords: |\n  cat dog\n  fig oak", "YAML"),
        ("name: Mine\nwords: [cat, dog]", "YAML"),
        ("- word: cat\n  hint: pet\n- word: dog\n  hint: pet", "YAML"),
        ("en:\n  - cat\n  - dog\nfr:\n  - chat\n  - chien", "YAML"),
        ('{"moon": ["night", "sky"], "violin": ["bow", "string"]}', "several lists"),
        ('[{"moon": ["night"]}, {"violin": ["bow"]}]', "several lists"),
        ('[["moon", ["night"]], ["violin", ["bow"]]]', "several lists"),
        ('{"moon": {"taboo": ["night"]}, "violin": {"taboo": ["bow"]}}', "several lists"),
        (json.dumps([{"name": name, "words": ["x", "y"]} for name in "abcd"]), "several lists"),
        ('{"la casa": "house", "el sol": "sun"}', "without an array of words"),
        ('{"categories": ["party"], "words": "moon sun"}', "without an array of words"),
        ('[{"title": "moon", "forbidden": ["night", "sky"]}]', "several lists"),
        ('{"title": "Mine", "tags": ["party", "fun"]}', "without an array of words"),
        ('{"de": ["Katze"], "fr": ["chat"]}', "languages de, fr"),
    ],
)
def test_the_rest_is_refused_by_name(text, cause):
    with pytest.raises(UnreadableList, match=cause):
        read_list(text)


def test_words_that_programs_use_are_still_words():
    entries = ("import", "export", "let go", "public school", "final exam", "package", "E = mc2")
    assert read_list("\n".join(entries)).words == entries

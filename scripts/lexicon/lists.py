"""The word lists that a lexicon starts from: our packs and the model-written associations."""

import re
from collections import Counter
from functools import cache
from math import log
from pathlib import Path

from watchword.rules import fold
from watchword.words.packs import load_packs

HERE = Path(__file__).parent


def _lines(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [fold(line) for line in lines if line.strip() and not line.startswith("#")]


@cache
def associations(language):
    """Each headword's associations, strongest first."""
    found = {}
    for path in sorted((HERE / "associations" / language).glob("*.txt")):
        for line in _lines(path):
            head, _, rest = line.partition(":")
            found[head.strip()] = list(dict.fromkeys(found.get(head.strip(), []) + rest.split()))
    return found


def pack_words(language):
    packs = [pack for pack in load_packs().values() if pack.language == language]
    return {fold(word) for pack in packs for word in pack.words}


def our_words(language):
    lists = associations(language)
    return pack_words(language).union(lists, *lists.values())


def _never_clues(language):
    """A regular expression for the words that a spymaster must not say."""
    lines = _lines(HERE / f"never-{language}.txt")
    return "|".join(word.replace("*", ".*") for line in lines for word in line.split())


@cache
def glossary():
    """The English for Lithuanian words."""
    entries = (line.split() for line in _lines(HERE / "glossary-lt.txt"))
    return {word: meanings for word, *meanings in entries}


def familiarity(language, forms, frequency, everyday):
    """The words that may be clues, each with how readily it comes to mind, up to 1.

    A word qualifies by being in several association lists, since frequency alone would let in
    "whereas" and keep out "zebra". It takes more lists if the word is not an everyday one.
    """
    lists = associations(language)
    mentions = Counter(forms.get(word, word) for words in lists.values() for word in words)
    mentions.update(dict.fromkeys(lists, 3))
    never = re.compile(_never_clues(language))
    return {
        word: min(1, log(count) / log(25)) / 2 + min(1, (frequency(word) - 2.5) / 1.5) / 2
        for word, count in mentions.items()
        if word in lists or count >= (2 if everyday(word) else 6)
        if frequency(word) > 2.7 and len(word) > 2 and word.isalpha() and not never.fullmatch(word)
    }

"""The everyday words of other languages that players are likeliest to reach for."""

from functools import cache
from math import log10

from wordfreq import get_frequency_dict

from watchword.words.referee.spelling import is_latin

LANGUAGES = ("de", "en", "es", "fr", "it", "lt", "lv", "nl", "pl", "pt", "sv")
EVERYDAY = 4.0


@cache
def frequencies(language):
    """Each word's Zipf frequency: 3 is once in a million words, and 4 is ten times that."""
    return {word: log10(share) + 9 for word, share in get_frequency_dict(language).items()}


@cache
def abroad(language):
    """Each word's highest frequency in any language but this one."""
    highest = {}
    for other in LANGUAGES:
        if other != language:
            for word, zipf in frequencies(other).items():
                if zipf > max(highest.get(word, 0), 2.5) and word.isalpha() and is_latin(word):
                    highest[word] = zipf
    return highest


def excess(word, language):
    """How much commoner the word is in another language, in powers of ten."""
    return abroad(language).get(word, 0) - frequencies(language).get(word, 2.0)


def everyday(language):
    return {word for word, zipf in abroad(language).items() if zipf >= EVERYDAY and len(word) > 1}

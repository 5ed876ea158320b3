"""How common a word is, in its language and in those that players are likeliest to reach for."""

from functools import cache
from itertools import takewhile
from math import log10

from wordfreq import get_frequency_dict

from watchword.words.spelling import is_written_in

LANGUAGES = ("de", "en", "es", "fr", "it", "lt", "lv", "nl", "pl", "pt", "sv")
EVERYDAY = 4.0


@cache
def zipf(language: str) -> dict[str, float]:
    """Each word's Zipf frequency, the commonest first: 3 is once in a million, 4 ten times that."""
    return {word: log10(share) + 9 for word, share in get_frequency_dict(language).items()}


@cache
def abroad(language: str) -> dict[str, float]:
    """Each word's highest frequency in any language but this one."""
    highest: dict[str, float] = {}
    for other in LANGUAGES:
        if other != language:
            for word, own in takewhile(lambda item: item[1] > 2.5, zipf(other).items()):
                if (
                    own > highest.get(word, 0)
                    and word.isalpha()
                    and is_written_in(word, ("LATIN",))
                ):
                    highest[word] = own
    return highest


def excess(word: str, language: str) -> float:
    """How much commoner the word is in another language, in powers of ten."""
    return abroad(language).get(word, 0) - zipf(language).get(word, 2.0)


def everyday(language: str) -> set[str]:
    return {word for word, own in abroad(language).items() if own >= EVERYDAY and len(word) > 1}

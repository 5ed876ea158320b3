"""Text as the referee compares it, in any script."""

import re
import unicodedata

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
# Letters whose stroke or ligature Unicode does not decompose.
_PLAIN = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
# Accents only. The combining marks of Indic scripts, Thai and kana make other letters.
_ACCENT = re.compile("[\u0300-\u036f]")
# What shows as nothing, though Unicode does not class it as formatting.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u3164\uffa0\ufe00-\ufe0f]")


def split(text: str) -> list[str]:
    """The words of a text, in lower case. Only an apostrophe can stand inside a word."""
    text = _INVISIBLE.sub("", text).translate(_APOSTROPHES)
    text = unicodedata.normalize("NFKC", text).casefold().replace("i\u0307", "i")
    spaced = unicodedata.normalize("NFC", "".join(map(_in_word, text)))
    return [word.strip("'") for word in spaced.split() if any(map(str.isalnum, word))]


def fold(word: str) -> str:
    """A lower-case word without its diacritics."""
    if word.isascii():
        return word
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).translate(_PLAIN)


def has_picture(text: str) -> bool:
    return any(unicodedata.category(character) == "So" for character in text)


def is_latin(word: str) -> bool:
    return word.isascii() or all(
        unicodedata.name(letter, "").startswith("LATIN") for letter in word if letter.isalpha()
    )


def _in_word(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LMN" or character == "'":
        return character
    return "" if category == "Cf" else " "

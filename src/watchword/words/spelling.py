"""Text as the referee compares it, in any script."""

import re
import unicodedata
from collections.abc import Mapping

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
# Letters whose stroke, dots or ligature Unicode does not decompose.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ة": "ه", "ى": "ي"}
)
# Accents and the hamza only. The marks of Indic scripts, Thai and kana make other letters.
_ACCENT = re.compile("[\u0300-\u036f\u0653-\u0655]")
# Unicode's Default_Ignorable_Code_Point: what shows as nothing.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def split(text: str, letters: Mapping[int, str] = {}) -> list[str]:
    """The words of a text, in lower case. Only an apostrophe can stand inside a word.

    `letters` are those that the language reads as others, as Turkish reads I as ı.
    """
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_APOSTROPHES))
    text = text.translate(letters).casefold().replace("i\u0307", "i")
    spaced = unicodedata.normalize("NFC", text if text.isalpha() else "".join(map(_in_word, text)))
    return [word.strip("'") for word in spaced.split() if any(map(str.isalnum, word))]


def unaccented(word: str) -> str:
    """A lower-case word without its diacritics."""
    if word.isascii():
        return word
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).translate(_PLAIN)


def has_picture(text: str) -> bool:
    return any(unicodedata.category(character) == "So" for character in text)


def is_written_in(word: str, scripts: tuple[str, ...]) -> bool:
    """A script is named as the names of its letters begin in Unicode, such as CYRILLIC."""
    if word.isascii() and "LATIN" in scripts:
        return True
    return all(
        unicodedata.name(letter, "").startswith(scripts) for letter in word if letter.isalpha()
    )


def _in_word(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LMN" or character == "'":
        return character
    return "" if category == "Cf" else " "

"""Names, clues and chat as they are kept."""

import re
import unicodedata

from watchword.rooms.refusal import Refusal

# Controls, and what hides or reorders text. Joiners stay: Persian and emoji need them.
_HIDDEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff]")
_BLANK = " \u200c\u200d\u200e\u200f\u115f\u1160\u2800\u3164\uffa0"


def clean(text: str, most: int) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", _HIDDEN.sub("", text)).split())
    if not cleaned.strip(_BLANK):
        raise Refusal("blank_text")
    if len(cleaned) > most:
        raise Refusal("text_too_long", most=most)
    return cleaned


def looks(name: str) -> str:
    """Equal for two names that a reader could not tell apart."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in plain if letter not in _BLANK)

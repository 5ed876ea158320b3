"""Names, clues and chat as they are kept."""

import re
import unicodedata

from watchword.rooms.refusal import Refusal

MOST_PER_CHARACTER = 4  # code points. A Korean syllable may come as three.

# Controls, and what hides or reorders text. Joiners stay: Persian and emoji need them.
_HIDDEN = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff]")
# Unicode's default-ignorable characters, which are drawn as nothing, and the blank Braille cell.
_UNSEEN = re.compile(
    "[\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c-\u200f\u206a-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)


def clean(text: str, most: int) -> str:
    # First, since composing a long run of accents takes time by the square of its length.
    if len(text) > MOST_PER_CHARACTER * most:
        raise Refusal("text_too_long", most=most)
    cleaned = " ".join(unicodedata.normalize("NFC", _HIDDEN.sub("", text)).split())
    # An accent needs a letter to stand on.
    if all(unicodedata.category(c) in ("Zs", "Mn", "Me", "Cf") for c in _UNSEEN.sub("", cleaned)):
        raise Refusal("blank_text")
    if len(cleaned) > most:
        raise Refusal("text_too_long", most=most)
    return cleaned


def looks(name: str) -> str:
    """Equal for two names that a reader could not tell apart."""
    return "".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())

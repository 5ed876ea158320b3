"""Room codes and players' tokens."""

import hashlib
import re
import secrets
import unicodedata

# Letters that sound much the same in all our languages. Fifteen of them make 43 bits.
_CONSONANTS, _VOWELS = "BDKLMNRSTV", "AEIOU"
_WORD = (_CONSONANTS, _VOWELS, _CONSONANTS, _VOWELS, _CONSONANTS)
LONGEST_TYPED = 100


def new_code() -> str:
    return "-".join("".join(map(secrets.choice, _WORD)) for _ in range(3))


def read_code(typed: str) -> str:
    """A code as it is stored, from one in any letter case and with anything between its parts."""
    letters = re.sub("[^A-Z]", "", unicodedata.normalize("NFKD", typed[:LONGEST_TYPED]).upper())
    return "-".join(letters[at : at + len(_WORD)] for at in range(0, len(letters), len(_WORD)))


def for_log(code: str) -> str:
    """Enough for a host to find the room, and not enough to get in."""
    return code[: len(_WORD)]


def hash_token(token: str) -> str:
    """The store never holds a token, so a backup lets nobody pass for a player."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()[:32]

"""One entry: what to peel off it, and whether what is left can go on a card."""

import re
import unicodedata

from watchword.rules.board import fold

from . import MAX_MEANING_LENGTH, MAX_WORD_LENGTH, DropReason

_WRAPPINGS = re.compile(
    r'=?"((?:[^"]|"")*)"'
    r"|'((?:[^']|'(?=\w))+)'"
    r"|[“„«»]([^“”„«»]+)[“”«»]"
    r"|[‘‚]([^‘‚]+)[‘’]"
    r"|\*{1,3}([^*\s][^*]*)\*{1,3}"
    r"|_{1,2}([^_]+)_{1,2}"
    r"|`([^`]+)`"
    r"|\[([^\]]+)\]\(\S+\)"
    r'|"([^"]+)|([^"]*[^"\d])"'  # one quote, whose partner got lost
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|DIV/0!|[A-Z]+[!?])")


def tidy(cell: str) -> str:
    text = " ".join(re.sub(r'^("?) / | / ("?)$', r"\1\2", cell).split())  # less breaks at its ends
    if len(text) > MAX_MEANING_LENGTH:  # first, as composing a long run of accents is slow
        text = text[: MAX_MEANING_LENGTH - 1] + "…"
    return unicodedata.normalize("NFC", text)


def unwrap(entry: str) -> str:
    """Without its quotes or its Markdown."""
    while wrapped := _WRAPPINGS.fullmatch(entry):
        entry = "".join(wrapped.groups("")).replace('""', '"').strip()
    return entry


def fault(entry: str) -> DropReason | None:
    if len(entry) > MAX_WORD_LENGTH:
        return "too_long"
    # Emoji and other pictures ("So") make good cards. U+FFFD stands for a letter that was lost.
    legible = any(c.isalnum() or unicodedata.category(c) == "So" for c in entry)
    is_broken = "\ufffd" in entry or _SPREADSHEET_ERROR.fullmatch(entry)
    return "not_a_word" if is_broken or not legible else None


def sameness(word: str) -> str:
    """Equal for words that look the same on a card, which shows capitals, or but for a stop."""
    same = unicodedata.normalize("NFKC", fold(word).upper().casefold())
    return same.replace("’", "'").rstrip(".,;:!?。 ")

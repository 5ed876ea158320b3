"""From a file or pasted text to words."""

import re
import unicodedata

from .result import MAX_BYTES, MAX_WORD_LENGTH, MAX_WORDS, Dropped, UnreadableList, WordList


def read_list(source: bytes | str, language: str = "en") -> WordList:
    """Read an uploaded file (bytes) or pasted text (str)."""
    if len(source) > MAX_BYTES:
        raise UnreadableList("too_large", "The list is over 1 MB. Use a shorter one.")
    try:
        text = source if isinstance(source, str) else source.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UnreadableList("not_a_list", "This is not text. Save it as UTF-8.") from None
    words: dict[str, str] = {}
    dropped = []
    for cell in re.split(r"[\r\n,;\t]", unicodedata.normalize("NFC", text)):
        if not (word := " ".join(cell.split())):
            continue
        if word.startswith("# "):
            dropped.append(Dropped(word, "header"))
        elif len(word) > MAX_WORD_LENGTH:
            dropped.append(Dropped(word, "too_long"))
        elif word.casefold() in words:
            dropped.append(Dropped(word, "repeat"))
        else:
            words[word.casefold()] = word
    if len(words) > MAX_WORDS:
        raise UnreadableList("too_many_words", "The list has over 10,000 words. Use fewer.")
    if not words and not dropped:
        raise UnreadableList("empty", "The list is empty. Put one word on each line.")
    return WordList(tuple(words.values()), tuple(dropped))

"""Why a list cannot be read. Files that people upload by mistake are named for what they are."""

import re
from typing import Literal

from . import MAX_WORDS

ListProblem = Literal[
    "too_large",
    "too_many_words",
    "not_a_list",
    "empty",
    "encoding",
    "source_code",
    "languages",
    "several_lists",
    "no_such_column",
]
_SIGNATURES = {
    "a PDF": rb"%PDF-",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}.\0{3}"
    rb"|\0...ftyp(hei|mif|avi)",
    "an old Office file (xls, doc) or one with a password": rb"\xd0\xcf\x11\xe0",
    "a rich text (RTF) document": rb"\{\\rtf",
    "a web page or XML": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|svg)\b",
}


class UnreadableList(ValueError):
    """The message names the cause and what to do; `code` lets a client translate it."""

    def __init__(self, code: ListProblem, message: str) -> None:
        super().__init__(message)
        self.code = code


def too_large(cause: str = "The unpacked spreadsheet holds too much") -> UnreadableList:
    return UnreadableList("too_large", f"{cause}. Keep only the words, or fewer.")


def too_many() -> UnreadableList:
    return UnreadableList("too_many_words", f"The list has over {MAX_WORDS:,} words. Use fewer.")


def not_a_list(what: str, advice: str = "Paste the words, or use CSV or xlsx.") -> UnreadableList:
    return UnreadableList("not_a_list", f"This is {what}, not a word list. {advice}")


def no_such(what: Literal["column", "sheet"], count: int) -> UnreadableList:
    return UnreadableList("no_such_column", f"There is no such {what}. The list has {count}.")


def refuse_known_formats(data: bytes) -> None:
    for what, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise not_a_list(what)

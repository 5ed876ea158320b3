"""Names the files that people upload by mistake, so that the refusal can say what they are."""

import re

from .result import not_a_list

_SIGNATURES = {
    "a PDF": rb"%PDF-",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}.\0{3}"
    rb"|\0...ftyp(hei|mif|avi)",
    "a sound or video file": rb"ID3[\2-\4]|OggS\0|RIFF....(WAVE|AVI )|\0...ftyp|\x1aE\xdf\xa3",
    "a compressed archive": rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ",
    "a database": rb"SQLite format 3\0",
    "a program": rb"\x7fELF|MZ\x90\0",
    "a rich text (RTF) document": rb"\{\\rtf",
    "a web page or XML": rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|svg)\b",
}
_OFFICE_97 = b"\xd0\xcf\x11\xe0"


def refuse_known_formats(data: bytes) -> None:
    if data.startswith(_OFFICE_97):
        raise not_a_list(
            "an old Office file (xls, doc) or one with a password",
            "Save it as xlsx or CSV, without a password.",
        )
    for what, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise not_a_list(what)

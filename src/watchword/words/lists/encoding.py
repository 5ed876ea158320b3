"""From the bytes of a text file to its text."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

# UTF-32 comes first, since its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LANGUAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
}
_WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœšžÿ"
# The code pages for Latin script, with the accented letters that we expect of each.
_LATIN = {
    "cp1252": _WESTERN,
    "cp1257": "ąčęėįšųūžāēģīķļņäéõöü",
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": "áäâăąčćďéěęíîľłňńóôöőřšśşťţúůüűýžźż",
    "cp1254": "âçğıİîöşûü",
}
# A lost byte, a control code, a symbol inside a word, or a capital among small letters.
_GARBLED = re.compile(
    r"[\ufffd\x80-\x9f³¹]|(?<=\w)[^\w\s\0-\x7f’´·…—\xad](?=\w)|(?<=[a-z])[À-ÞŠŽŸŒ]|(?<=\w)[À-ÞŠŽŸŒ][a-z]"
)
_SAMPLE_BYTES = 20_000


def decode(data: bytes, language: str) -> str:
    """Bytes that mean nothing become U+FFFD, so that they cost one entry and not the list."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if text := _unmarked_utf16(data):
        return text
    with suppress(UnicodeDecodeError):
        return data.decode()

    lines = data.splitlines(keepends=True)
    legacy = [line for line in lines if not _is_utf8(line)]
    code_page = _code_page(b"".join(legacy)[:_SAMPLE_BYTES], language)
    accented = sum(not line.isascii() for line in lines)
    if len(legacy) * 2 > accented and not data.startswith(codecs.BOM_UTF8):
        return data.decode(code_page, "replace")
    # A UTF-8 file to which another program has added lines.
    return "".join(
        line.decode("utf-8" if _is_utf8(line) else code_page, "replace") for line in lines
    )


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode("utf-8", "ignore").encode() == line


def _unmarked_utf16(data: bytes) -> str | None:
    """In any script, UTF-16 shows itself by the zero byte beside each separator."""
    if b"\0" not in data:
        return None
    readings = (data.decode(encoding, "replace") for encoding in ("utf-16-le", "utf-16-be"))
    text = max(readings, key=_count_ascii)
    keeps_lines = text.count("\n") * 3 >= data.count(b"\n") * 2
    return text if keeps_lines and _count_ascii(text) * 16 > len(text) else None


def _count_ascii(text: str) -> int:
    return len(text.encode("ascii", "ignore")) - text.count("\0")


def _code_page(sample: bytes, language: str) -> str:
    """The language's Windows code page, unless the text is plainly nonsense in it."""
    own = next((page for page, codes in _LANGUAGES.items() if language in codes.split()), "cp1252")
    if own not in _LATIN:
        return own
    high = sum(byte > 0x7F for byte in sample)
    if high >= 12 and high > 2 * len(re.findall(rb"[A-Za-z]", sample)):
        other_scripts = [page for page in _LANGUAGES if page not in _LATIN]
        if guess := charset_normalizer.from_bytes(sample, cp_isolation=other_scripts).best():
            return guess.encoding
    misfits = {page: _count_misfits(sample, page) for page in _LATIN}
    best = min(misfits, key=misfits.__getitem__)
    return best if misfits[own] - misfits[best] >= max(3, high / 10) else own


def _count_misfits(sample: bytes, code_page: str) -> int:
    text = sample.decode(code_page, "replace")
    expected = _LATIN[code_page] + _LATIN[code_page].upper()
    strangers = sum(c.isalpha() and not c.isascii() and c not in expected for c in text)
    return strangers + len(_GARBLED.findall(text))

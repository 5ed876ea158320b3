"""Takes out of text what nobody meant to put there: invisible characters and bits of markup."""

import html
import re
import unicodedata

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1b\x7f]")
_TAG = r"</?(?:{})(?: [^<>\n]{{,500}}|/)?>"
_LINE_TAGS = re.compile(f"(?i)(?:{_TAG.format('br|div|li|ol|p|ul')})+")
_STYLE_TAG = re.compile(_TAG.format("a|b|em|font|i|img|span|strong|u") + r"|\[sound:.{,99}?]", re.I)
_ENTITY = re.compile(r"&(amp|apos|gt|lt|nbsp|quot|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
# Unicode files these under letters, marks and symbols, but they draw nothing.
_FILLERS = "\u034f\u115f\u1160\u2800\u3164\uffa0\ufffc"
_JOINERS = "\u200c\u200d"
# Persian, Indic scripts and emoji need their joiners. After Latin, Greek or Cyrillic one is litter.
_STRAY_JOINERS = re.compile(
    f"(?<![\u0590-\U0010ffff])[{_JOINERS}]+|(?<=[{_JOINERS}])[{_JOINERS}]+"
    f"|[{_JOINERS}](?![\u0590-\U0010ffff])"
)


def is_binary(text: str) -> bool:
    text = _TERMINAL_COLOUR.sub("", text).replace("\0", "")
    return len(_CONTROL.findall(text)) > 2 + len(text) / 25


def visible(text: str) -> str:
    """The only white space left is the space, the tab and the line feed."""
    text = _STYLE_TAG.sub("", _TERMINAL_COLOUR.sub("", text))
    in_table = "\t" in text or "#separator:" in text  # where a cell's lines must stay together
    text = _LINE_TAGS.sub(" / " if in_table else "\n", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = "\n".join(text.splitlines())
    text = text.translate({ord(character): _stand_in(character) for character in set(text)})
    return _STRAY_JOINERS.sub("", text)


def _stand_in(character: str) -> str:
    if character in "\t\n" + _JOINERS:
        return character
    if character.isspace():
        return " "
    hidden = character in _FILLERS or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return "" if hidden else character

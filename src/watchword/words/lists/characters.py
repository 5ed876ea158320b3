"""Takes out of text what nobody meant to put there: invisible characters and bits of markup."""

import html
import re
import unicodedata

_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1a\x7f]")
_TAG = r"</?(?:{})(?: [^<>\n]{{,500}}|/)?>"
_LINE_TAGS = re.compile(f"(?i)(?:{_TAG.format('br|div|h[r1-6]|li|ol|p|ul')})+")
_STYLE_TAG = _TAG.format("a|b|big|em|font|i|img|mark|rb|ruby|small|span|strong|sub|sup|u")
# Flashcards also have sounds, readings over a word, and marks around a gap to fill.
_MARKUP = re.compile(
    rf"(?i){_STYLE_TAG}|\[sound:.{{,99}}?]|<r[pt]>[^<]*+</r[pt]>|(?<=[一-鿿々])\[[ぁ-ヿ]{{,20}}]"
    r"|\{\{c\d+::((?:[^{}:]|:(?!:))*+)[^{}]*+}}|\x1b\[[0-9;]*m"
)
_ENTITY = re.compile(r"&(amp|apos|[gl]t|nbsp|quot|\w(acute|grave|uml)|#\d{1,6}|#x[\da-fA-F]{1,5});")
# Unicode files these under letters, marks and symbols, but they draw nothing.
_FILLERS = "\u034f\u115f\u1160\u2800\u3164\uffa0\ufffc"
_JOINERS = "\u200c\u200d"
# Persian, Indic scripts and emoji need their joiners. After Latin, Greek or Cyrillic one is litter.
_STRAY_JOINERS = re.compile(
    f"(?<![\u0590-\U0010ffff])[{_JOINERS}]+|(?<=[{_JOINERS}])[{_JOINERS}]+"
    f"|[{_JOINERS}](?![\u0590-\U0010ffff])"
)


def is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > 2 + (len(text) - text.count("\0")) / 25


def visible(text: str) -> str:
    """The only white space left is the space, the tab and the line feed."""
    text = _MARKUP.sub(r"\1", text)
    in_table = "\t" in text or "#separator:" in text  # where a cell's lines must stay together
    text = _LINE_TAGS.sub(" / " if in_table else "\n", text)
    text = "\n".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text).splitlines())
    text = text.translate({ord(character): _stand_in(character) for character in set(text)})
    return _STRAY_JOINERS.sub("", text)


def _stand_in(character: str) -> str:
    if character in "\t\n" + _JOINERS:
        return character
    hidden = character in _FILLERS or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return " " if character.isspace() else "" if hidden else character

"""Finds the words in JSON: an array, an object of arrays, or an array of records."""

import json
import re
from collections.abc import Iterator

from .headers import names_the_words
from .result import not_a_list

_COMMENT_LINE = re.compile(r"(?m)^ *(//|```).*$")
_LAST_COMMA = re.compile(r",(?=\s*[\]}]\s*\Z)")
# What follows the opening bracket tells an array from "[x] apple" or "[Animals]".
_LOOSE_ARRAY = re.compile(
    r"""(?s)(?:[\w ]{1,40}= *)?\[(\s*["'“‘].*?|[^\[\],]*+,[^\[\]]*+(?=\]))\]?[;,]?"""
)


def json_entries(text: str) -> list[str] | None:
    """None if the text is not JSON."""
    text = _COMMENT_LINE.sub("", text).strip()
    if not text.startswith(("[", "{")):
        return None
    try:
        # Numbers stay as they were written: 1.10 is not 1.1.
        value = json.loads(_LAST_COMMA.sub("", text), parse_int=str, parse_float=str, strict=False)
        entries = list(_entries(value, listed=False))
    except (ValueError, RecursionError):
        if re.match(r'[\[\s]*\{\s*"|\[\s*\[', text):
            raise not_a_list("broken JSON", 'Write it as ["apple", "moon"].') from None
        return None
    if isinstance(value, dict) and not entries:
        raise not_a_list("JSON without an array", 'Write it as ["apple", "moon"].')
    return entries


def without_brackets(text: str) -> str:
    """What a JSON parser refuses, such as a Python list, is still words between commas."""
    array = _LOOSE_ARRAY.fullmatch(_COMMENT_LINE.sub("", text).strip())
    return array[1] if array else text


def _entries(value: object, listed: bool) -> Iterator[str]:
    """Only what is inside an array counts, so a pack's name or version is no word."""
    if isinstance(value, list):
        for item in value:
            yield from _entries(item, listed=True)
    elif isinstance(value, dict):
        for item in _word_fields(value, listed):
            yield from _entries(item, listed)
    elif listed and value is not None:
        yield value if isinstance(value, str) else json.dumps(value)


def _word_fields(record: dict[str, object], listed: bool) -> list[object]:
    named = [item for key, item in record.items() if names_the_words(key) or key == "text"]
    arrays: list[object] = [item for item in named if isinstance(item, list)]
    return arrays or (named if listed and named else list(record.values()))

"""Finds the words in JSON: an array, an object of arrays, or an array of records."""

import json
import re
from collections.abc import Iterator, Sequence

from .columns import language_of, names_columns, names_the_words, word_columns
from .result import UnreadableList, not_a_list

_COMMENT_LINE = re.compile(r"(?m)^ *(//|```).*$")
_LAST_COMMA = re.compile(r",(?=\s*[\]}]\s*\Z)")


def json_entries(text: str, language: str) -> list[str] | None:
    """None if the text is not JSON."""
    text = _COMMENT_LINE.sub("", text).strip()
    if not text.startswith(("[", "{")):
        return None
    try:
        # Numbers stay as they were written: 1.10 is not 1.1.
        value = json.loads(_LAST_COMMA.sub("", text), parse_int=str, parse_float=str, strict=False)
        entries = list(_entries(value, language, listed=False))
    except UnreadableList:
        raise
    except (ValueError, RecursionError):
        if re.match(r'[\[\s]*\{\s*"|\[\s*\[', text):
            raise not_a_list("broken JSON", 'Write it as ["apple", "moon"].') from None
        return None
    if isinstance(value, dict) and not entries:
        raise not_a_list("JSON without an array", 'Write it as ["apple", "moon"].')
    return entries


def _entries(value: object, language: str, listed: bool) -> Iterator[str]:
    """Only what is inside an array counts, so a pack's name or version is no word."""
    if isinstance(value, list):
        if len(value) > 1 and all(isinstance(row, list) and len(row) > 1 for row in value):
            header = list(map(str, value[0]))
            if names_columns(header, []):
                value = [dict(zip(header, row, strict=False)) for row in value[1:]]
        stated = [_stated_language(item) for item in value]
        for item in _in_language(value, stated, language) or value:
            yield from _entries(item, language, listed=True)
    elif isinstance(value, dict):
        keyed = _in_language(list(value.values()), list(map(language_of, value)), language)
        for item in _word_fields(value, keyed, listed):
            yield from _entries(item, language, listed)
    elif listed and value is not None:
        yield value if isinstance(value, str) else json.dumps(value)


def _stated_language(item: object) -> str | None:
    fields = item if isinstance(item, dict) else {}
    return language_of(str(fields.get("language") or fields.get("lang") or fields.get("locale")))


def _in_language(items: Sequence[object], languages: list[str | None], wanted: str) -> list[object]:
    """Those in the wanted language, where there are several languages to choose from."""
    found = sorted(set(filter(None, languages)))
    if len(found) < 2:
        return []
    if wanted not in found:
        cause = f"This JSON has the languages {', '.join(found)}, and not {wanted!r}."
        raise UnreadableList("languages", f"{cause} Choose one of them as the language.")
    return [item for item, language in zip(items, languages, strict=True) if language == wanted]


def _word_fields(record: dict[str, object], keyed: list[object], listed: bool) -> list[object]:
    """A record in an array is a table's row, and its keys are the header."""
    names = ["name" if key in ("text", "cards") else key for key in record]
    items = list(record.values())
    named = [item for name, item in zip(names, items, strict=True) if names_the_words(name)]
    arrays: list[object] = [item for item in named if isinstance(item, list)]
    if keyed or arrays or not listed:
        return keyed or arrays or items
    if not named and (nested := [item for item in items if isinstance(item, list | dict)]):
        return list(nested)
    return [items[i] for i in word_columns(names, [[str(item)] for item in items])]

"""Finds the words in JSON: an array, an object of arrays, or an array of records."""

import json
import re
from typing import Any

from . import MAX_ROWS
from .columns import kind_of, language_of, names_columns, names_the_words, word_columns
from .refusals import UnreadableList, not_a_list, too_many

_COMMENT_LINE = re.compile(r"(?m)^ *(//|```).*$")
_LAST_COMMA = re.compile(r",(?=\s*[\]}]\s*\Z)")
_WORD_KEYS, _LANGUAGE_KEYS = ("text", "cards", "deck"), ("language", "lang", "locale")
_ADVICE = 'Keep only the words, as in ["apple", "moon"].'
_SEVERAL = f"This JSON has several lists, and which one has the words is not clear. {_ADVICE}"


def json_entries(text: str, language: str) -> list[str] | None:
    """None if the text is not JSON."""
    text = _COMMENT_LINE.sub("", text).strip()
    if not text.startswith(("[", "{")):
        return None
    try:
        # Numbers stay as they were written: 1.10 is not 1.1.
        value = json.loads(_LAST_COMMA.sub("", text), parse_int=str, parse_float=str, strict=False)
        entries = _entries(value, language, listed=False)
    except (json.JSONDecodeError, RecursionError):
        if re.match(r'[\[\s]*\{\s*"|\[\s*\[', text):
            raise not_a_list("broken JSON", _ADVICE) from None
        return None
    if isinstance(value, dict) and not entries:
        raise not_a_list("JSON without an array of words", _ADVICE)
    return entries


def _entries(value: object, language: str, listed: bool) -> list[str]:
    """Only what is inside an array counts, so a pack's name or version is no word."""
    if isinstance(value, dict):
        return _of_object(value, language, listed)
    if not isinstance(value, list):
        is_entry = listed and value is not None
        return [value if isinstance(value, str) else json.dumps(value)] if is_entry else []
    if len(value) > MAX_ROWS:
        raise too_many()
    if len({isinstance(item, list) for item in value if item}) > 1:
        raise UnreadableList("several_lists", _SEVERAL)
    is_table = len(value) > 1 and all(isinstance(row, list) and len(row) > 1 for row in value)
    if is_table and names_columns(header := list(map(str, value[0])), []):
        value = [dict(zip(header, row, strict=False)) for row in value[1:]]
    items = _in_language(value, list(map(_stated_language, value)), language) or value
    return [entry for item in items for entry in _entries(item, language, listed=True)]


def _of_object(record: dict[str, object], language: str, listed: bool) -> list[str]:
    """In an array it is a table's row, and its keys are the header."""
    keys, items = ["word" if key in _WORD_KEYS else key for key in record], list(record.values())
    named = [item for key, item in zip(keys, items, strict=True) if names_the_words(key)]
    chosen = _in_language(items, list(map(language_of, record)), language)
    chosen = chosen or [item for item in named if isinstance(item, list)]
    kinds = {kind_of(key) for key, item in zip(keys, items, strict=True) if isinstance(item, list)}
    if not chosen and listed and ("word" in map(kind_of, keys) or kinds <= {"label", "gloss"}):
        chosen = [items[i] for i in word_columns(keys, [[str(item)] for item in items])]
    if chosen:
        return [entry for item in chosen for entry in _entries(item, language, listed)]
    unlabelled = (key for key in record if kind_of(key) not in ("label", "gloss"))
    lists = {key: found for key in unlabelled if (found := _entries(record[key], language, listed))}
    if len(lists) + listed > 1 and any(kind_of(key) != "topic" for key in lists):
        raise UnreadableList("several_lists", _SEVERAL)
    return [entry for found in lists.values() for entry in found]


def _stated_language(item: object) -> str | None:
    stated = isinstance(item, dict) and next(filter(None, map(item.get, _LANGUAGE_KEYS)), None)
    return language_of(str(stated)) if stated else None


def _in_language(items: list[Any], languages: list[str | None], wanted: str) -> list[object]:
    """Those in the wanted language, where there are several languages to choose from."""
    found = sorted(set(filter(None, languages)))
    if len(found) > 1 and wanted not in found:
        cause = f"This JSON has the languages {', '.join(found)}, and not {wanted!r}."
        raise UnreadableList("languages", f"{cause} Choose one of them as the language.")
    return [item for item, its in zip(items, languages, strict=True) if found[1:] and its == wanted]

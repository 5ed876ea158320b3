"""Finds the words in JSON: an array, an object of arrays, or an array of records."""

import json
import re
from typing import Any

from . import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Row
from .characters import visible
from .columns import BESIDE_WORDS, kind_of, language_of, names_the_words
from .entries import tidy
from .refusals import UnreadableList, not_a_list, too_many

_SLIPS = re.compile(r"(?m)^ *(//|```).*$|,(?=\s*+[\]}]\s*+[\]}]?\s*+\Z)")
_KEYS = {"text": "word", "cards": "words", "deck": "name", "keywords": "tags"}  # unlike a header
_MOST_FORBIDDEN = 6  # words on a card of Taboo, which looks much like a small group of words
_ADVICE = 'Keep only the words, as in ["apple", "moon"].'
_SEVERAL = f"This JSON has several lists, and which one has the words is not clear. {_ADVICE}"


def json_table(text: str, language: str) -> tuple[Row, list[Row]] | None:
    """The keys of its records, if it has any, and its rows. None if the text is not JSON."""
    try:
        # Numbers stay as they were written: 1.10 is not 1.1.
        value = json.loads(_SLIPS.sub("", text), parse_int=str, parse_float=str, strict=False)
        items = _items(value, language)
        if isinstance(value, dict) and not items:
            raise not_a_list("JSON without an array of words", _ADVICE)
        return _table(items, language) if isinstance(value, list | dict) else None
    except (json.JSONDecodeError, RecursionError):
        if re.match(r'[\[\s]*+\{\s*"|\s*+\[\s*\[', text):
            raise not_a_list("broken JSON", _ADVICE) from None
        return None


def _items(value: object, language: str) -> list[Any]:
    """Only what is inside an array counts, so a pack's name or version is no word."""
    if isinstance(value, list):
        items = [item for item in value if item not in (None, "", [], {})]
        items = _in_language(items, list(map(_stated_language, items)), language) or items
        if not any(map(_is_group, items)):
            return items
        groups = [_items(item, language) for item in items]
        if len(groups) > 3 and max(map(len, groups)) <= _MOST_FORBIDDEN:
            raise UnreadableList("several_lists", _SEVERAL)
        return [item for group in groups for item in group]
    parts = value if isinstance(value, dict) else {}
    keys = {key: _KEYS.get(key) or key for key in parts if isinstance(parts[key], list | dict)}
    chosen = _in_language(list(keys), list(map(language_of, keys)), language)
    chosen = chosen or [key for key in keys if names_the_words(keys[key])]
    unlabelled = (key for key in keys if kind_of(keys[key]) not in BESIDE_WORDS)
    lists = {key: found for key in chosen or unlabelled if (found := _items(parts[key], language))}
    if not chosen and len(lists) > 1 and any(kind_of(key) != "topic" for key in lists):
        raise UnreadableList("several_lists", _SEVERAL)
    return [item for found in lists.values() for item in found]


def _is_group(item: object) -> bool:
    """Such as a lesson with its words, and unlike the record of one word."""
    fields = item.items() if isinstance(item, dict) else ()
    shapes = {(_KEYS.get(key) or key, type(value)) for key, value in fields}
    has_words = any(names_the_words(key) or language_of(key) for key, it in shapes if it is list)
    return has_words and not any(kind_of(key) == "word" for key, it in shapes if it is str)


def _table(items: list[Any], language: str) -> tuple[Row, list[Row]]:
    if len(items) > MAX_ROWS or sum(len(it) for it in items if isinstance(it, list)) > MAX_CELLS:
        raise too_many()
    if items and all(isinstance(item, dict) for item in items):
        most = min(MAX_COLUMNS, MAX_CELLS // len(items))
        keys = list(dict.fromkeys(key for item in items for key in item))[:most]
        keys.sort(key=lambda key: language_of(key) != language)
        header = [_cell(_KEYS.get(key, key), language) for key in keys]
        lists = {_KEYS.get(key, key) for it in items for key in it if isinstance(it[key], list)}
        if "word" in map(kind_of, set(header) - lists) or set(map(kind_of, lists)) <= BESIDE_WORDS:
            return header, [[_cell(item.get(key), language) for key in keys] for item in items]
    rows = items if all(isinstance(item, list) for item in items) else [[item] for item in items]
    if any(isinstance(cell, list | dict) for row in rows for cell in row):
        raise UnreadableList("several_lists", _SEVERAL)
    return [], [[_cell(cell, language) for cell in row] for row in rows]


def _cell(value: object, language: str) -> str:
    if isinstance(value, dict):
        return _cell(value.get(language) or next(iter(value.values()), None), language)
    if isinstance(value, list):
        return "; ".join(_cell(item, language) for item in value)
    return tidy(visible(json.dumps(value) if isinstance(value, bool) else str(value or "")))


def _stated_language(item: object) -> str | None:
    stated = map(item.get, ("language", "lang", "locale")) if isinstance(item, dict) else ()
    return next((language_of(str(name)) for name in stated if name), None)


def _in_language(items: list[Any], languages: list[str | None], wanted: str) -> list[Any]:
    """Those in the wanted language, where there are several languages to choose from."""
    found = sorted(set(filter(None, languages)))
    if len(found) > 1 and wanted not in found:
        cause = f"This JSON has the languages {', '.join(found)}, and not {wanted!r}."
        raise UnreadableList("languages", f"{cause} Choose one of them as the language.")
    return [item for item, its in zip(items, languages, strict=True) if found[1:] and its == wanted]

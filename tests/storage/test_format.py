"""docs/format.md says what is stored. The classes in memory have to agree with it."""

import re
from pathlib import Path

from msgspec import inspect

from watchword.rooms.room import Room
from watchword.rules import VARIANTS, Game

PAGE = (Path(__file__).parents[2] / "docs/format.md").read_text("utf-8")


def records(kind):
    """Each record within a type: its name, and its fields, with ? if they may be missing."""
    if fields := getattr(kind, "fields", ()):
        if kind.cls is not Game:  # a variant's class is stored in its place
            yield kind.cls.__name__, {field.name + "?" * (not field.required) for field in fields}
        inner = [field.type for field in fields]
    else:
        inner = [getattr(kind, part, None) for part in ("item_type", "value_type")]
        inner += getattr(kind, "types", ())
    for part in filter(None, inner):
        yield from records(part)


def test_the_records_are_as_the_page_says():
    rows = re.findall(r"^\| `([A-Z]\w+)` \| `(.+?)` \|$", PAGE, re.MULTILINE)
    kinds = inspect.multi_type_info([Room, *VARIANTS.values()])
    in_memory = dict(record for kind in kinds for record in records(kind))
    assert in_memory == {name: set(fields.split()) for name, fields in rows}

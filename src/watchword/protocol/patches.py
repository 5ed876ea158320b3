"""The difference between two things that a socket was shown. It depends on nothing else."""

from collections.abc import Sequence
from itertools import compress
from operator import ne
from typing import Any

from msgspec.structs import astuple

from watchword.protocol.messages import Chat, Edit, Splice, Swap
from watchword.protocol.views import GameView, RoomView

_TAKEN_APART = (RoomView, GameView, Chat)
_LONG_LISTS = ("people", "marks", "log", "lines")  # each holds objects, never lists


def edits(old: Any, new: Any, path: tuple[str, ...] = ()) -> list[Edit]:
    if isinstance(new, _TAKEN_APART) and type(old) is type(new):
        changed = compress(new.__struct_fields__, map(ne, astuple(old), astuple(new)))
        return [
            edit
            for name in changed
            for edit in edits(getattr(old, name), getattr(new, name), (*path, name))
        ]
    return [Splice(path, _pieces(old, new)) if path[-1] in _LONG_LISTS else Swap(path, new)]


def _pieces(old: Sequence[object], new: Sequence[object]) -> list[Any]:
    if new[: len(old)] == old:  # as a log grows
        return [[0, len(old)], *new[len(old) :]]
    places = {item: place for place, item in enumerate(old)}
    pieces: list[Any] = []
    for item in new:
        place = places.get(item)
        if place is None:
            pieces.append(item)
        elif pieces and isinstance(pieces[-1], list) and pieces[-1][1] == place:
            pieces[-1][1] += 1
        else:
            pieces.append([place, place + 1])
    return pieces

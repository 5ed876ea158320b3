"""The difference between two things that a socket was shown. It depends on nothing else."""

from collections.abc import Iterator, Sequence
from typing import Any

from watchword.protocol.messages import Chat, Edit, Splice, Swap
from watchword.protocol.views import GameView, RoomView

_LONG_LISTS = ("people", "marks", "log", "lines")  # each holds objects, never lists


def edits(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    if isinstance(new, RoomView | GameView | Chat) and type(old) is type(new):
        for name in new.__struct_fields__:
            before, after = getattr(old, name), getattr(new, name)
            if before is not after and before != after:
                yield from edits(before, after, (*path, name))
    elif path[-1] in _LONG_LISTS:
        yield Splice(path, _pieces(old, new))
    else:
        yield Swap(path, new)


def _pieces(old: Sequence[object], new: Sequence[object]) -> list[Any]:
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

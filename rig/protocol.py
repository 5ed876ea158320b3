"""Shards and patches, as docs/protocol.md gives them."""

from functools import reduce


def shard_of(code):
    return reduce(lambda h, letter: (h * 31 + ord(letter)) % 4093, code.replace("-", ""), 0)


def edited(old, edit, path):
    if path:
        return old | {path[0]: edited(old[path[0]], edit, path[1:])}
    if edit["op"] == "swap":
        return edit["value"]
    runs = (old[slice(*piece)] if isinstance(piece, list) else [piece] for piece in edit["pieces"])
    return [item for run in runs for item in run]

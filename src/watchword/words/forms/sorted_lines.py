"""Sorted lines that are kept compressed, in blocks so small that a search unpacks just one."""

import zlib
from bisect import bisect_right
from functools import lru_cache

_BLOCK = 2048  # bytes
_unpacked = lru_cache(256)(zlib.decompress)  # the forms of one word lie close together


class SortedLines:
    """Lines of tab-separated UTF-8 fields, sorted by the first. A key may have several lines."""

    def __init__(self, lines: bytes) -> None:
        text = b"\n" + lines
        self._keys: list[bytes] = []
        self._blocks: list[bytes] = []
        start = 0
        while start < len(text) - 1:
            end = text.index(b"\n", min(start + _BLOCK, len(text) - 1))
            # A key's lines stay in one block.
            while text.startswith(_key(text, text.rindex(b"\n", start, end)), end):
                end = text.index(b"\n", end + 1)
            self._keys.append(_key(text, start))
            self._blocks.append(zlib.compress(text[start : end + 1], 1))
            start = end

    def rows(self, key: str) -> list[list[str]]:
        """The other fields of each line with this key."""
        needle = f"\n{key}\t".encode()
        block = bisect_right(self._keys, needle) - 1
        text = _unpacked(self._blocks[block]) if block >= 0 else b""
        start = text.find(needle)
        rows = []
        while start >= 0 and text.startswith(needle, start):
            end = text.index(b"\n", start + 1)
            rows.append(text[start + len(needle) : end].decode().split("\t"))
            start = end
        return rows


def _key(text: bytes, start: int) -> bytes:
    """A line's key, with the line break before it and the tab after."""
    return text[start : text.index(b"\t", start) + 1]

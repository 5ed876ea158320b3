"""Sorted lines that are searched where they lie, so that they cost no more than their bytes."""

from bisect import bisect_right

_BLOCK = 512


class SortedLines:
    """Lines of tab-separated UTF-8 fields, sorted by the first. A key may have several lines."""

    def __init__(self, lines: bytes) -> None:
        self._text = text = b"\n" + lines
        self._starts = [0]
        while 0 < (start := text.find(b"\n", self._starts[-1] + _BLOCK)) < len(text) - 1:
            self._starts.append(start)
        self._keys = [text[start : text.find(b"\t", start) + 1] for start in self._starts]

    def rows(self, key: str) -> list[list[str]]:
        """The other fields of each line with this key."""
        needle = f"\n{key}\t".encode()
        # The key's lines may begin in the block before the first one that opens with it.
        block = max(bisect_right(self._keys, needle[:-1]) - 1, 0)
        limit = self._starts[block + 1] if block + 1 < len(self._starts) else len(self._text)
        start = self._text.find(needle, self._starts[block], limit + len(needle))
        rows = []
        while start >= 0 and self._text.startswith(needle, start):
            end = self._text.index(b"\n", start + 1)
            rows.append(self._text[start + len(needle) : end].decode().split("\t"))
            start = end
        return rows

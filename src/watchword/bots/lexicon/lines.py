"""A file's lines, found where they lie. As strings in a dict they take five times the room."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import accumulate
from zlib import crc32

import numpy as np


class Lines(Mapping[str, int]):
    """From each of a line's first `keys` fields, or from all of them, to the line's row."""

    def __init__(self, text: bytes, keys: int | None = 1) -> None:
        self._text, self._keys = text, keys
        self._starts = array("I", accumulate(map(len, BytesIO(text)), initial=0))
        self.count = len(self._starts) - 1
        # Each entry is a key's checksum and then its row, in one number.
        entries = (crc32(key) << 32 | row for row in range(self.count) for key in self._of(row))
        self._index = array("Q", np.sort(np.fromiter(entries, np.uint64)).tobytes())

    def fields(self, row: int) -> list[str]:
        return self._line(row).decode().split("\t")

    def word(self, row: int) -> str:
        return self._of(row)[0].decode()

    def __getitem__(self, word: str) -> int:
        key = word.encode(errors="replace")
        first, index = crc32(key) << 32, self._index
        for at in range(bisect_left(index, first), len(index)):
            if (row := index[at] - first) >= self.count:
                break
            if key in self._of(row):
                return row
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        return (key.decode() for row in range(self.count) for key in self._of(row))

    def __len__(self) -> int:
        return len(self._index)

    def _of(self, row: int) -> list[bytes]:
        return self._line(row).split(b"\t", self._keys or -1)[: self._keys]

    def _line(self, row: int) -> bytes:
        return self._text[self._starts[row] : self._starts[row + 1]].rstrip(b"\r\n")

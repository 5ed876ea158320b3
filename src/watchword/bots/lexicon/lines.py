"""A file's lines, found where they lie. As strings in a dict they take three times the room."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import accumulate


class Lines(Mapping[str, int]):
    """From each line's first field, which ends in a tab, to the line's row."""

    def __init__(self, text: bytes) -> None:
        self._text = text
        self._starts = array("I", accumulate(map(len, BytesIO(text)), initial=0))
        self._sorted = array("I", sorted(range(len(self)), key=self._field))

    def line(self, row: int) -> str:
        return self._text[self._starts[row] : self._starts[row + 1]].decode().rstrip("\r\n")

    def word(self, row: int) -> str:
        return self._field(row).decode()

    def __getitem__(self, word: str) -> int:
        field = word.encode(errors="replace")
        at = bisect_left(self._sorted, field, key=self._field)
        if at == len(self) or self._field(self._sorted[at]) != field:
            raise KeyError(word)
        return self._sorted[at]

    def __iter__(self) -> Iterator[str]:
        return map(self.word, range(len(self)))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def _field(self, row: int) -> bytes:
        start = self._starts[row]
        return self._text[start : self._text.index(b"\t", start)]

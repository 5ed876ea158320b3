"""From the bytes of a text file to its text."""

import math
import tomllib
from pathlib import Path

import charset_normalizer

from .characters import is_binary
from .refusals import UnreadableList, not_a_list

_CODE_PAGES = tomllib.loads(Path(__file__).with_name("code_pages.toml").read_text("utf-8"))
# Short lists, rich in accents, score up to 0.3. Another script's bytes score over 0.7.
_MOST_CHAOS = 0.6


def decode(data: bytes, language: str) -> tuple[str, str | None]:
    """The text, and the Windows code page that it was read in if it is not Unicode."""
    page = next((p for p, codes in _CODE_PAGES.items() if language in codes.split()), "cp1252")
    others = ["utf_16_le", "utf_16_be"] if b"\0" in data else [page]
    readings = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", *others],
        threshold=math.inf,  # emoji look like chaos, and are still good UTF-8
        preemptive_behaviour=False,
    )
    best = min(readings, key=lambda r: b"\0" in data or r.encoding != "utf_8", default=None)
    if best and (best.encoding != page or best.chaos < _MOST_CHAOS):
        return str(best), page if best.encoding == page else None
    if is_binary(data.decode("latin-1")):
        raise not_a_list("binary data")
    raise UnreadableList("encoding", "The letters in this file cannot be read. Save it as UTF-8.")

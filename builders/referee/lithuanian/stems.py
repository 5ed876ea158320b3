"""A Lithuanian word's stem, and what endings and suffixes do to it."""

import re
from collections.abc import Iterator

VERB_PARADIGMS = frozenset("EOPRTY")
ADJECTIVE_PARADIGM = "B"
VERB_PREFIXES = (
    "ap", "api", "at", "ati", "į", "iš", "nu", "pa", "par", "per", "pra", "pri", "su", "už"
)  # fmt: skip

_CASE_ENDING = re.compile(
    r"(?<=..)i?(uose|[oėiu]mis|[oėy]se|[oėuy]je|[aoėiu]ms|ais|aus|[aeėiouy]s|ai|ui|ei|[aąeęėiįouų])$"
)


def stem(word: str) -> str:
    """A noun or adjective without its case ending: "medžiai" and "medis" both give "med"."""
    return harden(_CASE_ENDING.sub("", word))


def harden(stem: str) -> str:
    """Undo what a following i does to t and d."""
    if stem.endswith("č"):
        return stem[:-1] + "t"
    return stem[:-1] if stem.endswith(("dž", "dz")) else stem


def without(stem: str, suffix: str) -> str:
    """The stem before this suffix, or nothing."""
    if not stem.endswith(suffix):
        return ""
    rest = stem.removesuffix(suffix)
    return harden(rest.removesuffix("i")) if suffix[0] in "aouū" else rest


def halves(stem: str) -> Iterator[tuple[str, str]]:
    """The two stems that a compound's stem may join, with or without a vowel between them."""
    for cut in range(2, len(stem) - 1):
        first, second = stem[:cut], stem[cut:]
        yield first, second
        if first[-1] in "aėiyouū":
            yield without(first, first[-1]), second

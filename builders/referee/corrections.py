"""Model-written links, for the words that no rule and no dictionary gets right.

The signs are `=` a form of, `<` derived from, `~` loosely derived from, `+` a compound of, and
`&` loosely so.

In `corrections.txt`, an item is one or more words, between commas, and then their links, each a
sign and a base. A word with no link is a root.

In `families.txt`, a line is a base, a colon, and the words that are made from it, each after its
sign. `<` is left out.
"""

import re

from builders import SOURCES
from watchword.words.forms.entry import Link, Step
from watchword.words.languages import Language

_LINKS = {
    "=": (Step.SAME, False),
    "<": (Step.PLAIN, False),
    "~": (Step.LOOSE, False),
    "+": (Step.PLAIN, True),
    "&": (Step.LOOSE, True),
}


def corrections(language: Language) -> dict[str, list[Link]]:
    """Each corrected word's links, which replace those that were worked out for it."""
    found: dict[str, list[Link]] = {}
    for item in _read(language, "corrections.txt").split():
        words, *rest = re.split(r"([=<~+&])", item)
        links = [
            Link(base, *_LINKS[sign]) for sign, base in zip(rest[::2], rest[1::2], strict=True)
        ]
        for word in words.split(","):
            found.setdefault(word, []).extend(links)
    return found


def families(language: Language) -> dict[str, list[Link]]:
    """Each word of a family, and the links that it has besides those that were worked out."""
    found: dict[str, list[Link]] = {}
    for line in filter(None, _read(language, "families.txt").splitlines()):
        head, members = line.split(":")
        [base] = language.split(head)
        found.setdefault(base, [])
        for member in members.split():
            [word] = language.split(member)
            found.setdefault(word, []).append(Link(base, *_LINKS.get(member[0], _LINKS["<"])))
    return found


def _read(language: Language, name: str) -> str:
    path = SOURCES / language.code / name
    return re.sub(r"#.*", "", path.read_text(encoding="utf-8")) if path.exists() else ""

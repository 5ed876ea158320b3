"""Model-written links, for the words that no rule and no dictionary gets right.

An item is one or more words, between commas, and then their links, each a sign and a base:
`=` a form of, `<` derived from, `~` loosely derived from, `+` a compound of, `&` loosely so.
A word with no link is a root.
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
    path = SOURCES / language.code / "corrections.txt"
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    found: dict[str, list[Link]] = {}
    for item in re.sub(r"#.*", "", text).split():
        words, *rest = re.split(r"([=<~+&])", item)
        links = [
            Link(base, *_LINKS[sign]) for sign, base in zip(rest[::2], rest[1::2], strict=True)
        ]
        for word in words.split(","):
            found.setdefault(word, []).extend(links)
    return found

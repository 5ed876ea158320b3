"""Model-written links, for the words that no rule and no dictionary gets right.

An item is one or more words, between commas, and then their links, each a sign and a base:
`=` a form of, `<` derived from, `~` loosely derived from, `+` a compound of, `&` loosely so.
A word with no link is a root.
"""

import re
from pathlib import Path

from watchword.words.referee.entry import Link, Step

_LINKS = {
    "=": (Step.SAME, False),
    "<": (Step.PLAIN, False),
    "~": (Step.LOOSE, False),
    "+": (Step.PLAIN, True),
    "&": (Step.LOOSE, True),
}


def corrections(language):
    """Each corrected word's links, which replace those that were worked out for it."""
    text = (Path(__file__).parent / f"corrections-{language}.txt").read_text(encoding="utf-8")
    found = {}
    for item in re.sub(r"#.*", "", text).split():
        words, *rest = re.split(r"([=<~+&])", item)
        links = [
            Link(base, *_LINKS[sign]) for sign, base in zip(rest[::2], rest[1::2], strict=True)
        ]
        for word in words.split(","):
            found.setdefault(word, []).extend(links)
    return found

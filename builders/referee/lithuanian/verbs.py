"""Joins a Lithuanian verb's three stems, which Hunspell lists as unrelated headwords."""

import re
from collections import defaultdict
from collections.abc import Mapping

from builders.referee.lithuanian.stems import VERB_PARADIGMS, harden
from watchword.words.forms.entry import Entry

# The present or the past, and the infinitives that it may have.
REGULAR = (
    ("uoja", "uoti"), ("auja", "auti"), ("avo", "uoti"), ("avo", "auti"), ("ja", "ti"),
    ("na", "nti"), ("no", "nti"), ("o", "yti"), ("ė", "yti"), ("o", "oti"), ("i", "ėti"),
    ("a", "ėti"), ("a", "oti"), ("ia", "ėti"), ("jo", "ti"),
)  # fmt: skip
# What the sounds of a root turn into: "krenta", "krito", "kristi"; "gauna", "gavo", "gauti".
SOUNDS = (
    (r"(?<=[aeiouyąęėįųū])[nm](?=[bdgkpstšzž])", ""), (r"dž|[čdt]", "s"), (r"(?<=[sšzž])s+$", ""),
    (r"(?<=[aeiouyąęėįųū])[jvn]$", ""), (r"[aeiouyąęėįųū]+", "a"),
)  # fmt: skip


def infinitives(entries: Mapping[str, Entry], prefixes: Mapping[str, set[str]]) -> dict[str, str]:
    """The infinitive of each present and past headword. `prefixes` are those that each takes."""
    verbs = {w for w, entry in entries.items() if not VERB_PARADIGMS.isdisjoint(entry.paradigms)}
    known = {word for word in verbs if word.endswith("ti") and "E" not in entries[word].paradigms}
    by_sound = defaultdict(set)
    for word in known:
        by_sound[_sound(word[:-2])].add(word)
    found = {}
    for word in verbs - known:
        # A noun that is spelled like a verb form keeps its own links: "kasa", "galva".
        if not VERB_PARADIGMS.issuperset(entries[word].paradigms):
            continue
        regular = {word.removesuffix(end) + new for end, new in REGULAR if word.endswith(end)}
        root = harden(re.sub(r"i?[aoėi]$", "", word))
        irregular = by_sound[_sound(root)] | by_sound[_sound(root.removesuffix("st"))]
        # A verb's stems take the same prefixes, which tells apart roots that sound alike.
        scores = {
            other: _overlap(prefixes[word], prefixes[other])
            + 0.3 * (other in regular)
            + 0.2 * other.startswith(root[:3])
            for other in sorted((regular & known) | irregular, reverse=True)
        }
        if max(scores.values(), default=0) >= 0.5:
            found[word] = max(scores, key=scores.__getitem__)
    return found


def _overlap(ours: set[str], theirs: set[str]) -> float:
    return len(ours & theirs) / len(ours | theirs) if ours | theirs else 0.5


def _sound(root: str) -> str:
    for pattern, plain in SOUNDS:
        root = re.sub(pattern, plain, root)
    return root

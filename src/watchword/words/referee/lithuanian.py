"""How Lithuanian words are built. The data's builder weighs what these functions propose."""

import re
from collections.abc import Iterator

from watchword.words.referee.dictionary import Dictionary
from watchword.words.referee.entry import Link, Step
from watchword.words.referee.spelling import fold

FILLERS = frozenset({"ant", "be", "ir", "iš", "su", "į"})
LISTS_PHRASES = False

VERB_PARADIGMS = frozenset("EOPRTY")
ADJECTIVE_PARADIGM = "B"
DIMINUTIVES = ("ėl", "el", "uk", "ut", "yt", "ait", "už", "užėl", "ul", "ėlyt", "eliuk")
VERB_PREFIXES = (
    "ap", "api", "at", "ati", "į", "iš", "nu", "pa", "par", "per", "pra", "pri", "su", "už"
)  # fmt: skip

_SURELY_DIMINUTIVE = ("elis", "ėlis", "elė", "ėlė", "iukas", "ytė", "utė")
_NEGATIONS = ("", "ne", "nebe", "be", "te", "tebe")
# A verb takes a negation, a prefix and the reflexive particle, in that order.
_BEFORE_VERB = frozenset(
    fold(negation + prefix + reflexive)
    for negation in _NEGATIONS
    for prefix in ("", *VERB_PREFIXES)
    for reflexive in ("", "si")
)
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


def stem_key(stem: str) -> str:
    """The spelling of the entry that links a stem to the everyday words that have it."""
    return f"{fold(stem)}-"


def forms(word: str, dictionary: Dictionary) -> Iterator[Link]:
    """What an unlisted word is a regular form of. To be one makes it a word of the language."""
    key = fold(word)
    for cut in range(1, min(len(key) - 2, 10)):
        if key[:cut] in _BEFORE_VERB:
            for entry, _ in dictionary.readings(word[cut:]):
                negated = key[:cut] == "ne" and ADJECTIVE_PARADIGM in entry.paradigms
                if negated or not VERB_PARADIGMS.isdisjoint(entry.paradigms):
                    yield Link(entry.spelling, Step.PLAIN)
    own = stem(word)
    for suffix in (*DIMINUTIVES, "in", "išk", "ing", "inink", "um", "im", "ym", "ėjim", "avim"):
        base = without(fold(own), fold(suffix))
        if own != word and len(base) > 2:
            bases = _words(base, dictionary)
            sure = len(bases) == 1 and word.endswith(_SURELY_DIMINUTIVE)
            yield from (Link(base, Step.PLAIN if sure else Step.LOOSE) for base in bases)


def guesses(word: str, dictionary: Dictionary) -> Iterator[Link]:
    """What a word that is not of the language may be made from."""
    own = fold(stem(word))
    # Two unknown words meet at their stem. The star keeps it apart from every entry.
    yield Link(f"{own}*", Step.PLAIN)
    for suffix in (*DIMINUTIVES, "in", "išk"):
        if len(base := without(own, fold(suffix))) > 2:
            yield Link(f"{base}*", Step.LOOSE)
    for ending in ("as", "is", "ys", "us", "a", "ė", "ai", "ės"):
        if dictionary.entry(base := stem(word) + ending):
            yield Link(base, Step.LOOSE)
    for prefix in (*VERB_PREFIXES, "ant", "be", "ne", "nuo", "po", "prie", "prieš", "tarp"):
        if own.startswith(fold(prefix)) and len(base := own[len(prefix) :]) > 2:
            yield from (Link(base, Step.LOOSE) for base in _words(base, dictionary))
    for first, second in halves(own):
        modifiers = _words(first, dictionary) if min(len(first), len(second)) > 2 else []
        if modifiers and (heads := _words(second, dictionary)):
            yield from (Link(part, Step.LOOSE, part=True) for part in modifiers + heads)


def _words(stem: str, dictionary: Dictionary) -> list[str]:
    entry = dictionary.entry(stem_key(stem))
    return [link.base for link in entry.links] if entry else []

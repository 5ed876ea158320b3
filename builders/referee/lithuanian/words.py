"""Which words count as Lithuanian, and as what kind."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import inf

from builders import frequencies
from builders.referee.english.words import scowl
from builders.referee.lithuanian import hunspell
from builders.referee.lithuanian.stems import VERB_PARADIGMS
from watchword.words.forms.dictionary import Dictionary
from watchword.words.forms.entry import Entry, Kind
from watchword.words.spelling import unaccented

# Among a corpus's 500,000 commonest spellings, a word has a form this high if players know it.
EVERYDAY_RANK = 120_000
NOUN = "D"
GENITIVES = {"as": "o", "is": "io", "ys": "io", "us": "aus", "a": "os", "ė": "ės", "ai": "ų"}
OTHER_CASES = ("ą", "į", "ę", "ui", "iui", "ei", "ais", "iais", "ių", "iai", "omis", "ams")


def headwords(ranks: Mapping[str, int]) -> tuple[dict[str, Entry], dict[str, set[str]]]:
    """The spelling checker's entries, and the prefixes that each takes."""
    entries: dict[str, Entry] = {}
    prefixes: dict[str, set[str]] = defaultdict(set)
    paradigms = {ending.paradigm for ending in hunspell.endings()}
    for written, flags in hunspell.headwords():
        word = written.lower()
        kind = Kind.WORD if written.islower() else Kind.NAME
        if len(word) > 1 and (written[:2].isupper() or not re.search("[aeiouy]", unaccented(word))):
            kind = Kind.ABBREVIATION
        known = entries.get(word, Entry(word, kind))
        own = paradigms & {*flags, *known.paradigms}
        # A verb form may also be listed as a noun that nobody uses: "darė", "moka".
        if own & VERB_PARADIGMS and ranks.get(_genitive(word), inf) > EVERYDAY_RANK:
            own.discard(NOUN)
        entries[word] = Entry(word, min(kind, known.kind), "".join(sorted(own)))
        prefixes[word].update(filter(str.islower, flags))
    return entries, prefixes


def unlisted(ranks: Mapping[str, int], dictionary: Dictionary) -> dict[str, Entry]:
    """The loanwords, names and abbreviations in common use that the spelling checker lacks."""
    seen = {form.lower() for form in ranks}
    found = {}
    for written, rank in ranks.items():
        word = written.lower()
        if word in found or next(dictionary.readings(word), None):
            continue
        stem = re.sub(f"({'|'.join(GENITIVES)})$", "", word)
        cases = sum(stem + case in seen for case in OTHER_CASES)
        declines = stem != word and cases >= (1 if _genitive(word) in seen else 2)
        excess = frequencies.excess(word, "lt")
        if written.isupper() and len(word) <= 5:
            if rank < EVERYDAY_RANK:
                found[word] = Entry(word, Kind.ABBREVIATION)
        elif declines and excess < 2:
            found[word] = Entry(word, Kind.RARE if written.islower() else Kind.NAME, NOUN)
        elif written.istitle() and rank < EVERYDAY_RANK and word not in ranks and excess < 1.5:
            found[word] = Entry(word, Kind.NAME)
    return found


def foreign_words(entries: Mapping[str, Entry], dictionary: Dictionary) -> Iterator[str]:
    """Also where one is a brand ("apple") or a rare case of a Lithuanian word ("lake")."""
    english = {w for w, sizes in scowl().items() if sizes.get(Kind.WORD, inf) <= 35}
    for word in frequencies.everyday("lt") | english:
        if entry := entries.get(word):
            if word in english and entry.kind == Kind.NAME and not entry.paradigms:
                yield word
        elif not next(dictionary.readings(word), None) or (
            word in english and frequencies.excess(word, "lt") > 0.7
        ):
            yield word


def _genitive(word: str) -> str:
    return next((word.removesuffix(a) + b for a, b in GENITIVES.items() if word.endswith(a)), "")

"""Which words count as English, and as what kind."""

import os
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from builders import frequencies
from builders.referee.english.relations import Relations
from watchword.words.forms.entry import Kind
from watchword.words.spelling import unaccented

SCOWL = Path(os.environ.get("SCOWL", "/usr/share/dict/scowl"))
# SCOWL's sizes: up to 35 is a small dictionary, up to 60 a spelling checker's.
SMALL, CHECKER, LARGEST = 35, 60, 80
# Names and rare words in English, which as a clue are likelier to be the everyday foreign word.
_TRANSLATIONS = """baum blanco casa cruz fleur haus klein leone lobo luna madre mano meer mer mesa
    monte oro playa rana reina rey roi rosa sol stella terra tierra toro verde vino zimmer"""
_WORD = re.compile(r"[a-z]+('[a-z]+)*")


def scowl() -> dict[str, dict[Kind, int]]:
    """The size of the smallest list that has each word, for each kind of word."""
    sizes: dict[str, dict[Kind, int]] = defaultdict(dict)
    for path in sorted(SCOWL.iterdir()):
        size = int(path.suffix[1:])
        if size > LARGEST or "special" in path.name:
            continue
        for written in path.read_text(encoding="utf-8").split():
            word = unaccented(written.lower())
            if _WORD.fullmatch(word) and not word.endswith("'s"):
                kind = Kind.ABBREVIATION if "abbreviations" in path.name else _kind(written)
                sizes[word][kind] = min(size, sizes[word].get(kind, size))
    return sizes


def vocabulary(
    sizes: Mapping[str, dict[Kind, int]], wordnet: Relations, written: Iterable[str]
) -> dict[str, Kind]:
    """Every word's kind. `written` is a corpus's spellings, from the commonest down."""
    zipf = frequencies.zipf("en")
    usual: dict[str, str] = {}
    for spelling in written:
        usual.setdefault(unaccented(spelling.lower()), spelling)
    kinds = {}
    for word in filter(_WORD.fullmatch, {*sizes, *zipf, *wordnet.senses}):
        listed = sizes.get(word, {})
        checked = min(listed.values(), default=99) <= CHECKER
        needed = 1.0 if word in wordnet.senses else 1.5 if listed else 2.5
        if (checked or zipf.get(word, 0) >= needed) and not word.endswith("'s"):
            kinds[word] = _usual_kind(word, listed, usual.get(word), wordnet)
    # "Bitė" is not "bite" with an ornament, as "café" is "cafe".
    lookalikes = {
        w for w in frequencies.abroad("en") if unaccented(w) in kinds and zipf.get(w, 0) < 2.5
    }
    unlisted = {word for word in frequencies.everyday("en") if unaccented(word) not in kinds}
    for word in (lookalikes | unlisted) - kinds.keys():
        if frequencies.excess(word, "en") > 1:
            kinds[word] = Kind.FOREIGN
    kinds |= dict.fromkeys(_TRANSLATIONS.split(), Kind.FOREIGN)
    return kinds


def phrases(wordnet: Relations, kinds: Container[str]) -> dict[str, Kind]:
    """WordNet's compounds and names of several words, where each word is a familiar one."""
    zipf = frequencies.zipf("en")
    found: dict[str, Kind] = {}
    for spellings in wordnet.spellings.values():
        for written in spellings:
            words = re.split(r"[ -]", written.lower())
            if len(words) > 1 and all(w in kinds and zipf.get(w, 0) >= 2.8 for w in words):
                kind = Kind.WORD if written.islower() else Kind.NAME
                found[" ".join(words)] = min(kind, found.get(" ".join(words), kind))
    return found


def _usual_kind(
    word: str, listed: Mapping[Kind, int], usual: str | None, wordnet: Relations
) -> Kind:
    size = listed.get(Kind.WORD, 99)
    capitals = usual is not None and _kind(usual) == Kind.ABBREVIATION
    if size <= SMALL or len(word) == 1:
        return Kind.WORD
    senses = wordnet.senses.get(word, ())
    spelled = {_kind(s) for sense in senses for s in wordnet.spellings[sense] if s.lower() == word}
    excess = frequencies.excess(word, "en")
    if size <= CHECKER:
        # A loanword that is in a spelling checker but not in WordNet is seldom an everyday one.
        return Kind.FOREIGN if excess > 1.7 and not senses else Kind.WORD
    if capitals and len(word) <= 6 and Kind.NAME not in spelled:
        return Kind.ABBREVIATION
    if Kind.NAME in spelled and excess < 2:
        return Kind.NAME
    if excess > (1.6 if Kind.WORD in spelled else 1.0):
        return Kind.FOREIGN
    clipping = len(word) > 4 and usual == word  # "admin"
    if listed.get(Kind.ABBREVIATION, 99) < min(size, listed.get(Kind.NAME, 99)) and not clipping:
        return Kind.ABBREVIATION
    if not re.search("[aeiouy]", word):
        return Kind.ABBREVIATION
    if usual.istitle() if usual else Kind.NAME in listed:
        return Kind.NAME
    return Kind.RARE


def _kind(written: str) -> Kind:
    if written.islower():
        return Kind.WORD
    return Kind.ABBREVIATION if written.removesuffix("s").isupper() else Kind.NAME

"""Takes an English word apart, in every way that its spelling allows."""

import re
from collections.abc import Iterator

# Endings and beginnings that are seldom there by chance.
_CLEAR_SUFFIXES = """able dom esque ful fully hood ify ise ish ism ist ize less like ly ment ness
    ship ward wards wise"""
_CLEAR_PREFIXES = """anti auto counter fore hyper inter macro mega micro mid mini mis mono multi non
    out over poly pseudo semi super tele ultra un under"""
_OTHER_SUFFIXES = """a acy age aire al an ance ancy ant ar ard arian ary ate atic ation ative ator
    cy ean ed ee eer ella en ence ency ent eous er ern ers ery es ese ess est et ette eur i ia ial
    ian iary ible ic ical ically ician ics ie ier ific ification ile in ina ine ing ion ior ious ite
    ition itis itive itude ity ium ive let ling o ocracy oid ologist ology on or orial ory ous ry s
    some ster t th tic ty ual ular um uous ure us y yer"""
_OTHER_PREFIXES = """a after be bi by co de dis down em en ex il im in ir off on post pre re sub
    trans tri uni up"""

CLEAR = {*_CLEAR_SUFFIXES.split(), *_CLEAR_PREFIXES.split()}
SUFFIXES = {*_CLEAR_SUFFIXES.split(), *_OTHER_SUFFIXES.split()}
PREFIXES = {*_CLEAR_PREFIXES.split(), *_OTHER_PREFIXES.split()}

# How a base's end may change before a suffix: "pian-ist", "scient-ific", "circul-ar", "hungr-y".
_ENDS = (
    *(("", end) for end in ("a", "o", "y", "ia", "us", "um", "e", "s")),
    ("t", "ce"), ("c", "te"), ("s", "d"), ("s", "de"), ("ul", "le"), ("il", "le"), ("r", "er"),
    ("r", "or"), ("v", "f"), ("v", "fe"),
)  # fmt: skip
_VOWELS = "aeiouy"
_DOUBLES_ITS_END = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def without(word: str, suffix: str) -> list[str]:
    """What the word may have been before this suffix changed its spelling."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return []
    bases = [stem[:-1] + "y"] if stem.endswith("i") else []
    if suffix[0] not in _VOWELS:
        return [stem, *bases]
    if stem[-1] == stem[-2] or stem.endswith("ck"):
        bases.append(stem[:-1])
    # "Staring" cannot come from "star", which would make "starring".
    if not _DOUBLES_ITS_END.fullmatch(stem) or suffix == "es":
        bases.append(stem)
    return [*bases, stem + "e"]


def bases(word: str) -> Iterator[tuple[str, float]]:
    """Each base that the word may have, with what the affix is worth as evidence."""
    for suffix in filter(word.endswith, SUFFIXES):
        for base in without(word, suffix):
            yield base, _worth(suffix, base) if len(suffix) > 2 or suffix in CLEAR else 0
        stem = word.removesuffix(suffix)
        if len(stem) > 3 and suffix[0] in "aeiouy":
            for changed, end in _ENDS:
                base = stem.removesuffix(changed) + end
                if stem.endswith(changed) and (len(base), base) < (len(word), word):
                    yield base, -0.05
    for prefix in filter(word.startswith, PREFIXES):
        base = word.removeprefix(prefix)
        yield base, _worth(prefix, base)


def _worth(affix: str, base: str) -> float:
    """The longer the base, the less likely that it is there by chance."""
    if affix in CLEAR:
        return 0.3 if len(base) > 3 or len(affix) > 4 else 0.15
    return 0.15 if len(base) > 4 and len(affix) > 1 else 0


def stems(word: str) -> set[str]:
    """What is left without one suffix, be it a word or not."""
    return {stem for stem in map(word.removesuffix, {*SUFFIXES, "e"}) if len(stem) > 3}

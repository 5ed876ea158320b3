"""Takes a Lithuanian stem apart, in every way that its spelling allows."""

import re
from typing import NamedTuple

from builders.referee.lithuanian.stems import VERB_PREFIXES, without

# The suffixes that are seldom there by chance, by the part of speech that they make. A noun's
# counts only with its own endings: "batutis" is a little shoe, but "batutas" is a trampoline.
_NOUN = {
    "as": "inink um im ym ėjim avim ojim toj ytoj ėj tuv yn ėn uk eliuk",
    "is": "el ėl ut yt ait už ul užėl ėlyt in ikl iet",
    "a": "yb toj ytoj ėj ykl ien",
    "ė": "el ėl ut yt ait už ul užėl ėlyt uk in inink ininkyst yst yb tuv ykl yn ien iet",
}
_ADJECTIVE = "in išk ing uot ėt ot ok tin sv gan"
_VERB = "in uo au inė telė din dy io"
_OTHER = """ac acij ad aj al an ant ar at av auj d eiv ek el en enyb es est et ėk ės ėt ė id ij ik
    il in ir ist it izm y yk yl yst yt yv k kl l m men n o ok ol on op or ot ov oj s sen sl sm sn st
    šl šn t tyn tuk ul un ur ut uv ūn ūkšt uol uomen uon uot uotoj v"""
_BEFORE_NOUN = """ant apy ato be ne nuo po prie prieš pro sam san są tarp užuo anti auto eko elektro
    foto hidro kilo mega mikro mini moto super tele video"""

_NOUN_SUFFIXES = {suffix for suffixes in _NOUN.values() for suffix in suffixes.split()}
SUFFIXES = {*_NOUN_SUFFIXES, *_ADJECTIVE.split(), *_VERB.split(), *_OTHER.split()}
PREFIXES = {*VERB_PREFIXES, *_BEFORE_NOUN.split()}
_INNER = {*_NOUN_SUFFIXES, *_VERB.split(), "išk", "ing", "y", "ė", "o", "t"}
# A native compound or prefixed noun nearly always takes this declension: "ledkalnis", "pakalnė".
NATIVE = ("is", "ys", "ė", "ės", "iai")

# Sounds that alternate within one root: "sniegas", "snigti", "snaigė".
_ALTERNATIONS = (
    (r"au|ov|uo|ūv|uv|[uūų]", "U"),
    (r"ie|ei|ai|[iyį](?![lmnr])", "I"),
    (r"[aąeęėoiy]", "A"),
    (r"dž", "d"),
    (r"č", "t"),
)


class Shape(NamedTuple):
    clear: bool  # whether the affixes are regular enough to be certain of
    worth: float


def inner_stems(word: str, stem: str, part_of_speech: str) -> dict[str, Shape]:
    """The stems that are left without up to two suffixes and a prefix, and the stem itself."""
    stems = {stem: Shape(False, 0.12)}
    clear_suffixes = _clear_suffixes(word, part_of_speech)
    clear_prefix = word.endswith((*NATIVE, "ti"))
    for suffix in filter(stem.endswith, SUFFIXES):
        clear = suffix in clear_suffixes
        worth = 0.35 if clear else 0.25 if suffix in _NOUN_SUFFIXES else min(len(suffix) / 10, 0.15)
        _offer(stems, without(stem, suffix), Shape(clear, worth))
    for outer, shape in list(stems.items())[1:]:
        for suffix in _INNER:
            _offer(stems, without(outer, suffix), Shape(False, min(shape.worth - 0.1, 0.2)))
    for outer, shape in list(stems.items()):
        for prefix in filter(outer.startswith, PREFIXES):
            rest = outer.removeprefix(prefix)
            inner = Shape(clear_prefix, 0.28 if outer == stem else shape.worth - 0.08)
            _offer(stems, rest, inner)
            _offer(stems, rest.removeprefix("si"), inner)
    return stems


def root(stem: str) -> str:
    for pattern, plain in _ALTERNATIONS:
        stem = re.sub(pattern, plain, stem)
    return stem


def _clear_suffixes(word: str, part_of_speech: str) -> list[str]:
    if part_of_speech != "noun":
        return (_VERB if part_of_speech == "verb" else _ADJECTIVE).split()
    return next((own.split() for ending, own in _NOUN.items() if word.endswith(ending)), [])


def _offer(stems: dict[str, Shape], stem: str, shape: Shape) -> None:
    if len(stem) >= 2 and re.search("[aąeęėiįyouųū]", stem):
        stems[stem] = max(shape, stems.get(stem, shape))

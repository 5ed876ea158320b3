"""A clue may not translate a visible card (V4), as far as a list's own meanings tell."""

import re
from collections.abc import Mapping
from itertools import pairwise

from watchword.words.referee.referee import Referee
from watchword.words.referee.ruling import Ruling
from watchword.words.spelling import unaccented

_MOST_SENSES = 6
_MOST_COMPARED = 25  # so that a ruling on meanings costs no more than one on the board
_LONGEST_SENSE = 3  # words. More make a definition, whose words are fair clues.
_ASIDE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]|(?<![\w.])(?:[fmnv]|v[it]|ad[jv]|pl|prep)\.")
# A definition may follow the translation: "cat: a furry pet", "cat, a furry pet".
_BETWEEN = re.compile(r"[;/|；؛：]|\d[.)] |: | [-–—=] |, (?=(?:an?|the) )")
# What a vocabulary list puts before a noun or a verb.
_ARTICLE = re.compile(
    r"(?i)\A(?:(?:to|the|an?|der|die|das|eine?|sich|el|l[aeo]s?|un[aeo]?|se|il|os?|het|de|een|att?"
    r"|en|et|ett|å) |l['’])"
)


def senses(meaning: str) -> list[str]:
    """The translations in a meaning: "to run, jog (informal)" has "run" and "jog"."""
    found: list[str] = []
    for part in _BETWEEN.split(_ASIDE.sub(" ", meaning)):
        pieces = [_ARTICLE.sub("", piece.strip(" .!?")) for piece in re.split("[,，、،]", part)]
        if all(len(piece.split()) <= _LONGEST_SENSE for piece in pieces):
            found += filter(None, pieces)
    return found[:_MOST_SENSES]


def check_meanings(referee: Referee, clue: str, meanings: Mapping[str, str]) -> Ruling | None:
    """`meanings` are those of the visible cards. A part of a translation is only doubtful."""
    cards = {sense: card for card, meaning in meanings.items() for sense in senses(meaning)}
    ours = _letter_pairs(clue)
    nearest = sorted(cards, key=lambda sense: (-len(ours & _letter_pairs(sense)), len(sense)))
    ruling = referee.check(clue, nearest[:_MOST_COMPARED]) if cards else None
    if ruling is None or ruling.word not in cards:
        return None
    is_whole = ruling.code in ("visible_word", "word_form")
    return Ruling(ruling.verdict if is_whole else "doubtful", "meaning", cards[ruling.word])


def _letter_pairs(text: str) -> set[tuple[str, str]]:
    return set(pairwise(f" {unaccented(text.casefold())} "))

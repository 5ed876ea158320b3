"""Puts into words what ties a clue to a card: a fact, or else the links that count most."""

from collections import defaultdict

import numpy as np

from watchword.bots.lexicon.associations import Associations, Pair
from watchword.bots.lexicon.meanings import Fact, Floats
from watchword.bots.lexicon.tact import Tact
from watchword.rooms.thoughts import Tie, TieKind
from watchword.rules import fold
from watchword.words.pictures import is_picture

TELLING = 1.5  # a weaker strength is mostly chance
_NEAR = 0.25  # the cosine from which two words are plainly related
_MINOR = 0.1  # a link that counts for less, beside the one that counts most, explains nothing
_KINDS: dict[Fact, TieKind] = {
    Fact.KNOWN_FOR: "known_for",
    Fact.SHOWN: "shows",
    Fact.OF_A_KIND: "kind",
}


def evidence(lexicon: Associations, tact: Tact, clue: str, card: str) -> Tie | None:
    """None if nothing ties them, or if to say so would offend."""
    match = lexicon.closest(clue, card)
    if match is None or match.strength < TELLING or tact.clash([clue, card]):
        return None
    part = match.sense.name if is_picture(card) else None
    if match.sense.pun:
        heard = match.sense.name
        return None if tact.clash([clue, card, heard]) else Tie("sound", heard)
    if (fact := lexicon.words.fact(match.clue, match.word)) is not None:
        if fact in _KINDS:
            return Tie(_KINDS[fact], part=part)
        words = [lexicon.vocabulary.word(row) for row in (match.clue, match.word)]
        return Tie(
            "phrase", _phrase(lexicon, words if fact == Fact.CLUE_THEN_CARD else words[::-1])
        )
    direct, ways = _ways(lexicon, match)
    via = next((way for way in ways if not tact.clash([clue, card, way])), None)
    if direct or via:
        return Tie("together" if direct else "via", via, part)
    alike = lexicon.cosines(np.array([match.clue]), match.word)[0] >= _NEAR
    return Tie("alike", part=part) if alike else None


def _phrase(lexicon: Associations, words: list[str]) -> str:
    """As one word, if it is usually written so."""
    return closed if (closed := "".join(words)) in lexicon.words.rows else " ".join(words)


def _ways(lexicon: Associations, match: Pair) -> tuple[bool, list[str]]:
    """Whether either links to the other, and the third words that lead across, the best first."""
    clue, word = match.clue, match.word
    direct, shares = 0.0, defaultdict[int, float](float)
    for one, other in ((word, clue), (clue, word)):
        for link, share in lexicon.leads(one, other):
            if lexicon.words.is_same(link, other):
                direct = max(direct, share)
            elif (row := lexicon.words.sayable(link)) is not None:
                shares[row] += share
    least = _MINOR * max([direct, *shares.values()])
    ends = [lexicon.vocabulary.word(match.clue), fold(match.sense.name)]
    ways = [
        lexicon.clues[row]
        for row in sorted(shares, key=lambda row: -shares[row])
        if shares[row] >= least and not any(_echoes(lexicon.clues[row], end) for end in ends)
        if _is_between(lexicon.cosines(np.array([clue, word]), row))
    ]
    return direct > least, ways


def _is_between(cosines: Floats) -> bool:
    """A link may lead nowhere near the other word, or lose its sense in translation."""
    return bool(cosines.max() >= _NEAR and cosines.min() >= _NEAR / 3)


def _echoes(one: str, other: str) -> bool:
    """As "pay" does "payroll", which explains nothing."""
    return one[:5] in other or other[:5] in one

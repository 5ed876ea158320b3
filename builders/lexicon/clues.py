"""Which words of a glossed language the spymaster may say."""

from collections.abc import Callable, Collection, Mapping

from builders.lexicon import lists
from watchword import Referee
from watchword.bots.lexicon.meanings import english

LISTED, TRANSLATED = 2.7, 3.5  # how common each kind of word must be
WELL_KNOWN = 0.7  # the familiarity of an English clue whose translation may be one


def familiarity(
    code: str,
    meanings: Mapping[str, Mapping[str, float]],
    forms: Mapping[str, str],
    frequency: Callable[[str], float],
    sure: Collection[str],
) -> dict[str, float]:
    """The words of our lists, and the common words that surely mean a familiar English clue.

    One that is spelled as in English may be only a visitor, as "switch" is in German.
    """
    mentions, written = lists.mentions(code, forms), lists.glossary(code)
    found = {}
    for word, own in meanings.items():
        if not (own and word.isalpha() and len(word) > 2) or _is_unsaid(code, word, own):
            continue
        borrowed = _in_english(next(iter(own)))
        plain = word in written or (word in sure and len(own) <= 2 and word not in own)
        if mentions[word] > (word not in sure) and frequency(word) >= LISTED:
            found[word] = lists.familiarity(mentions[word] + 6 * borrowed, frequency(word))
        elif plain and borrowed >= WELL_KNOWN and frequency(word) >= TRANSLATED:
            found[word] = lists.familiarity(4 * borrowed, frequency(word))
    return found


def _in_english(word: str) -> float:
    row, familiarity = english().rows[word], english().familiarity
    return float(familiarity[row]) if row < len(familiarity) else 0


def _is_unsaid(code: str, word: str, meanings: Collection[str]) -> bool:
    in_english = any(map(lists.never("en").fullmatch, meanings))
    # Such as NASA, which a language's own referee may take for a name.
    initials = word in meanings and Referee("en").check(word, []).code == "abbreviation"
    return in_english or initials or lists.never(code).fullmatch(word) is not None

"""Finds the parts of an English compound that is written as one word."""

from collections.abc import Iterator

from builders import frequencies
from builders.referee.english.affixes import PREFIXES, SUFFIXES
from builders.referee.english.evidence import Evidence
from watchword.words.forms.entry import Kind, Link, Step

PLAIN, LOOSE = 0.6, 0.3  # the scores that a split needs
# Half prefix, half word. Two compounds that share only one of these are strangers.
PARTICLES = {"after", "by", "down", "in", "off", "on", "out", "over", "super", "under", "up"}
# Affixes that are also nouns: "postman" and "spaceship", but not "postpone" and "friendship".
NOUNS = {"post", "counter", "ship", "hood", "ward", "age", "ant"}


def parts(word: str, evidence: Evidence, derived: bool) -> list[Link]:
    """Links to the word's parts. If it is plainly `derived`, only a clear split counts."""
    splits = [(_weigh(word, halves, evidence), halves) for halves in _splits(word, evidence)]
    score, halves = max(splits, default=(0, ()))
    if score < (PLAIN if derived else LOOSE):
        return [] if derived else list(_lone_parts(word, evidence))
    # A name's parts may be anything: "land" is a fair clue for ENGLAND (V9).
    sure = score >= PLAIN and not evidence.is_name(word)
    sure &= any(evidence.witnesses(word, half) for half in halves)
    links = []
    for half in halves:
        felt = evidence.closeness(word, half, 0.1) >= 0.1 or evidence.defines(half, word)
        plain = sure and felt and half not in PARTICLES
        links.append(Link(half, Step.PLAIN if plain else Step.LOOSE, part=True))
    return links


def _splits(word: str, evidence: Evidence) -> Iterator[tuple[str, str]]:
    for cut in range(2, len(word) - 1):
        first, second = word[:cut], word[cut:]
        # "Putting" only doubles a letter, but "earring" is a compound.
        doubled = first[-1] == second[0] and second[1:] in ("ed", "er", "ing", "ers")
        doubled &= bool(evidence.wordnet.parts_of_speech(first) & {"v", "a"})
        if doubled or second in SUFFIXES - NOUNS or first in PREFIXES - PARTICLES - NOUNS:
            continue
        if second in SUFFIXES and not _is_noun_here(second, word, evidence):
            continue
        for head in {first, first[:-1] + "y" if first.endswith("i") else first}:
            if _is_part(head, word, evidence) and _is_part(second, word, evidence):
                yield head, second


def _is_noun_here(suffix: str, word: str, evidence: Evidence) -> bool:
    return evidence.defines(suffix, word) or evidence.closeness(word, suffix) >= 0.25


def _is_part(half: str, word: str, evidence: Evidence) -> bool:
    if half not in evidence.bases or (len(half) < 3 and half not in PARTICLES | {"ox", "go"}):
        return False
    if half in evidence.made_from.get(word, ()):
        return True
    # WordNet has no pronouns or articles, which would make "father" of "fat" and "her".
    meaningful = half in evidence.wordnet.senses or evidence.inflected[half]
    familiar = evidence.kinds[half] == Kind.WORD and frequencies.zipf("en").get(half, 0) >= 2.5
    return familiar and bool(meaningful)


def _weigh(word: str, halves: tuple[str, str], evidence: Evidence) -> float:
    made_from = evidence.made_from.get(word, set())
    vouched = sum(bool(made_from & {half, *evidence.inflected[half]}) for half in halves)
    defined = sum(evidence.defines(half, word) for half in halves if half not in PARTICLES)
    spaced = any(gap.join(halves) in evidence.wordnet.senses for gap in " -")
    closeness = [evidence.closeness(word, half, 0.1) for half in halves]
    score = (sum(closeness) + max(closeness)) / 2 + 0.2 * (vouched + defined + spaced)
    if min(map(len, halves)) > 2:
        score += (0, 0.12, 0.3)[sum(len(half) > 3 for half in halves)]
    if halves[0].endswith("s") and "s" + halves[1] in evidence.bases:
        score -= 0.15  # "lipstick" is not "lips" and "tick"
    if not vouched:
        score -= 0.3 * (word in evidence.borrowed) + 0.2 * evidence.is_name(word)
    return score


def _lone_parts(word: str, evidence: Evidence) -> Iterator[Link]:
    """A clear part beside one that is no word: "cranberry"."""
    for cut in range(3, len(word) - 2):
        for half in evidence.bases.intersection((word[:cut], word[cut:])) - SUFFIXES - PREFIXES:
            score = evidence.closeness(word, half) + 0.2 * evidence.witnesses(word, half)
            if evidence.kinds[half] == Kind.WORD and score >= (0.4 if len(half) > 3 else 0.5):
                yield Link(half, Step.LOOSE, part=True)

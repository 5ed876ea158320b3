"""Weighs the ways to read a word as a compound."""

from collections.abc import Iterator

from builders.referee.shared.evidence import Evidence
from watchword.words.forms.entry import Link, Step
from watchword.words.forms.grammar import Split


def splits(evidence: Evidence, word: str) -> list[tuple[float, list[Link]]]:
    """The three likeliest, the best first: each one's score, and the links to its parts."""
    found = evidence.grammar.splits(word, evidence.with_stem, evidence.headwords)
    return sorted((_weigh(evidence, word, split) for split in found), reverse=True)[:3]


def lone_parts(evidence: Evidence, word: str) -> Iterator[Link]:
    """A clear part beside one that is no word: "Fledermaus"."""
    for cut in range(3, len(word) - 2):
        if evidence.grammar.is_affix(word[:cut], word[cut:]):
            continue
        for half in (word[:cut], word[cut:]):
            worth = 0.12 * (min(len(half), 7) - 5) - 0.15 * (not evidence.splits_all)
            # A short half is too often the form of something by chance.
            for base in evidence.headwords(half) if len(half) > 5 else evidence.bases & {half}:
                if len(half) > 3 and evidence.support(word, base) + worth > 0.38:
                    yield Link(base, Step.LOOSE, part=True)


def _weigh(evidence: Evidence, word: str, split: Split) -> tuple[float, list[Link]]:
    score, links, supports = 0.15 if evidence.grammar.compounds_freely else 0.0, [], []
    for half, bases in ((split.first, split.modifiers), (split.second, split.heads)):
        scores = (evidence.support(word, b) + _part_worth(evidence, half, b) for b in bases)
        ranked = sorted(zip(scores, bases, strict=True), reverse=True)
        supports.append(ranked[0][0])
        score += (-0.45, -0.1, 0.1)[min(len(half), 4) - 2]
        for support, base in ranked[:3]:
            if support > ranked[0][0] - 0.15:
                plain = support == ranked[0][0] and support >= 0.25
                links.append(Link(base, Step.PLAIN if plain else Step.LOOSE, part=True))
    score += sum(supports) / 2 + min(supports[0], supports[1], 0) + max(supports) / 4
    score -= 0.3 * evidence.grammar.is_affix(split.first, split.second)
    return score - 0.2 * (not evidence.splits_all), links


def _part_worth(evidence: Evidence, half: str, base: str) -> float:
    """A whole word or a form of it is likelier than one with a joint, or a bare stem."""
    form = len(half) > 3 and base in evidence.lemmas.get(half, ())
    if form and not (evidence.grammar.compounds_freely or half[:3] == base[:3]):
        return -0.3
    if base == half or form:
        return evidence.stem_worth(half, half, half) + 0.05
    whole = half.startswith(base) or len(half) > 3
    return evidence.stem_worth(half, base, half[: max(len(base), 3)]) - (0.05 if whole else 0.25)

"""Weighs the ways in which a word may be made from others.

Spelling proposes a link, and is worth more the clearer the affix. The other evidence is added.
"""

from collections.abc import Iterator

from builders.referee.shared import compounds
from builders.referee.shared.evidence import Evidence
from watchword.words.forms.entry import Kind, Link, Step
from watchword.words.spelling import unaccented

PLAIN, LOOSE = 0.8, 0.3  # the scores that a link needs
_REGULAR = 0.15  # a loose one with a long stem and a known affix, however little the model sees
_SURE = 0.88  # and a plain one of a common word, where no dictionary vouches for it
# What it is worth, by the number of letters, to begin with a word's stem, or only as it begins.
_WHOLE_STEM = {4: -0.2, 5: 0.03, 6: 0.12}
_SAME_START = {5: -0.3, 6: -0.1, 7: 0.05}


def links(evidence: Evidence, word: str) -> list[Link]:
    if evidence.kinds[word] == Kind.ABBREVIATION:
        return []
    scores: dict[str, float] = {}
    regular = set()  # no rival reading outweighs these
    for base, worth in _proposals(evidence, word):
        if base != word:
            scores[base] = max(worth + evidence.support(word, base), scores.get(base, -1))
            if worth >= 0.1:
                regular.add(base)
    best = max(scores.values(), default=0)
    weighed = compounds.splits(evidence, word)
    split = weighed[0][0] if weighed else 0
    links = [
        Link(base, Step.PLAIN if _is_plain(evidence, word, base, score, best) else Step.LOOSE)
        for base, score in scores.items()
        if score >= (_REGULAR if base in regular else max(LOOSE, best - 0.45, split - 0.3))
    ]
    for place, (score, parts) in enumerate(weighed):
        if score >= max(LOOSE, best - 0.45, split - 0.3):
            sure = place == 0 and score >= max(PLAIN, best)
            links += [part if sure else part._replace(step=Step.LOOSE) for part in parts]
    if split < LOOSE and best < PLAIN:
        links += compounds.lone_parts(evidence, word)
    # A word of its own that is also a form of another.
    for lemma in evidence.lemmas.get(word, ()):
        close = evidence.meanings.closeness(word, lemma) >= 0.55
        links.append(Link(lemma, Step.PLAIN if close else Step.LOOSE))
    nearest = sorted(links, key=lambda link: link.step, reverse=True)
    return list({(link.base, link.part): link for link in nearest}.values())


def _proposals(evidence: Evidence, word: str) -> Iterator[tuple[str, float]]:
    """Each base that the word may have, with what its spelling is worth as evidence."""
    yield from _suffixed(evidence, word)
    for stem in evidence.grammar.stems(word):
        for before in evidence.grammar.alternates(stem):
            for base in evidence.with_stem(before):
                if evidence.is_commoner(base, word) and unaccented(base) != unaccented(word):
                    worth = evidence.stem_worth(word, base, stem)
                    yield base, worth - 0.15 - 0.3 * (before != stem)
    for prefix, rest in evidence.grammar.unprefixed(word):
        worth = 0.2 if evidence.grammar.is_clear_prefix(prefix) else -0.15
        for base in evidence.headwords(rest):
            yield base, worth + evidence.stem_worth(rest, base, rest)
        for base, inner in _suffixed(evidence, rest):
            yield base, min(inner, 0.3) + max(worth, 0.05) - 0.12
    # An affix that the language's lists lack, or a stem that is no word: "dentiste", "dental".
    key = unaccented(word)
    if evidence.kinds[word] == Kind.WORD:
        for base in evidence.by_start.get(key[:4], ()):
            if evidence.is_commoner(base, word):
                stems = filter(key.startswith, evidence.grammar.stems(base))
                whole = max(map(len, stems), default=0)
                alike = next(n for n in range(7, -1, -1) if key[:n] == unaccented(base)[:n])
                yield base, max(_WHOLE_STEM.get(min(whole, 6), -1), _SAME_START.get(alike, -1))


def _suffixed(evidence: Evidence, word: str) -> Iterator[tuple[str, float]]:
    for base, stem, suffix, clear, changed in evidence.grammar.derivations(
        word, evidence.with_stem
    ):
        if len(base) <= len(word) + 1:
            worth = 0.38 if clear else 0.06 * min(len(suffix), 4)
            if len(stem) <= 3:
                whole = word.startswith(base)
                worth += 0.12 * (len(stem) == 2) + 0.1 * whole if clear else -0.05
            yield base, worth + evidence.stem_worth(word, base, stem) - 0.08 * changed


def _is_plain(evidence: Evidence, word: str, base: str, score: float, best: float) -> bool:
    if evidence.is_rare(word) and evidence.kinds[word] != Kind.NAME:
        return score >= max(PLAIN, best)
    return score >= max(PLAIN if evidence.vouches(word, base) else _SURE, best - 0.15)

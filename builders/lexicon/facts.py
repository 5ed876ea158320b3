"""What no model of words knows well: names, categories of second senses, phrases and drawings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from builders import wordnet
from builders.lexicon import drawings, lists
from builders.lexicon.files import Distilled
from builders.referee.meanings import unit
from watchword.bots.lexicon.meanings import DRAWING, Fact

# The strength that a list's first word gains. Later ones gain less.
KNOWN_FOR, OF_A_KIND, SHOWN = 2.0, 1.2, 1.6
IN_A_PHRASE = 0.3
AKIN = 0.5  # the cosine from which a word that begins like a category stands for it
ALSO_A_WORD = 0.5  # what a name's list counts for if the name is an everyday word too, as Bond is
PULL = 1.0  # how far its list draws a name that has no other
MEMBER, CATEGORY = 0.7, 0.5  # the weights of links to a category's members, and back


def add_names(lexicon: Distilled, rows: Mapping[str, int]) -> None:
    for name, words in (_parts_of_names(lexicon) | lists.names()).items():
        row, known_for, everyday = rows[name], _weighed(words, rows), is_everyday(name)
        share = ALSO_A_WORD if everyday else 1
        if known_for and not (everyday or name in lists.associations("en")):
            towards = np.array([*known_for.values()]) @ lexicon.vectors[list(known_for)]
            lexicon.vectors[row] = unit(lexicon.vectors[row] + PULL * unit(towards))
        _link(lexicon, row, {word: share * weight for word, weight in known_for.items()})
        for word, weight in known_for.items():
            _note(lexicon, word, row, KNOWN_FOR * share * weight, Fact.KNOWN_FOR)


def add_categories(lexicon: Distilled, rows: Mapping[str, int]) -> None:
    for category, words in lists.categories().items():
        row, members = rows[category], _weighed(words, rows)
        _link(lexicon, row, dict.fromkeys(members, MEMBER))
        for member in members:
            _link(lexicon, member, {row: CATEGORY})
        for clue, share in _akin(lexicon, row).items():
            for member in members:
                _note(lexicon, member, clue, share * OF_A_KIND, Fact.OF_A_KIND)


def add_phrases(
    lexicon: Distilled, rows: Mapping[str, int], found: Iterable[tuple[str, str]]
) -> None:
    """Only those that the association lists bear out, since a carpet is no pet for a car."""
    listed = {(head, word) for head, words in lists.associations("en").items() for word in words}
    own = set(lexicon.words)
    for first, second in found:
        linked = (first, second) in listed or (second, first) in listed
        if linked and {first, second} <= own and not lists.never("en").fullmatch(first + second):
            _note(lexicon, rows[second], rows[first], IN_A_PHRASE, Fact.CLUE_THEN_CARD)
            _note(lexicon, rows[first], rows[second], IN_A_PHRASE, Fact.CARD_THEN_CLUE)


def add_drawings(lexicon: Distilled, rows: Mapping[str, int]) -> None:
    vectors = []
    for drawing, words in lists.drawings().items():
        vector, links = drawings.drawn(words, rows, lexicon.vectors, lexicon.links)
        for word, weight in _weighed(words, rows).items():
            _note(lexicon, len(lexicon.words), word, SHOWN * weight, Fact.SHOWN)
        vectors.append(vector)
        lexicon.words.append(DRAWING + drawing)
        lexicon.familiarity.append(0)
        lexicon.links.append(links)
    lexicon.vectors = np.vstack([lexicon.vectors, vectors])


def _akin(lexicon: Distilled, row: int) -> dict[int, float]:
    """The word, and those that would do as well for a clue: "golfing" and "golfer" for golf."""
    cosines, stem = lexicon.vectors @ lexicon.vectors[row], lexicon.words[row][:4]
    near = {other: lexicon.words[other] for other in np.flatnonzero(cosines > AKIN).tolist()}
    return {row: 1.0} | {
        other: float(cosines[other])
        for other, word in near.items()
        if word.startswith(stem) and word not in lists.associations("en")
    }


def _parts_of_names(lexicon: Distilled) -> dict[str, list[str]]:
    """A clue is one word, so "Bunyan" must do for Paul Bunyan."""
    parts = [(part, name) for name in lists.names() if " " in name for part in name.split()]
    counts, words = Counter(part for part, _ in parts), set(lexicon.words)
    return {
        part: lists.names()[name]
        for part, name in parts
        if counts[part] == 1 and len(part) > 3 and part in words
        if not (is_everyday(part) or part in lists.associations("en"))
    }


def is_everyday(word: str) -> bool:
    """Whether WordNet has it without a capital letter."""
    return any(word in sense.words for sense in wordnet.index().get(word, ()))


def _weighed(words: list[str], rows: Mapping[str, int]) -> dict[int, float]:
    found = dict.fromkeys(_known(words, rows))
    return {row: 1 / (1 + place / 15) for place, row in enumerate(found)}


def _known(words: list[str], rows: Mapping[str, int]) -> Iterator[int]:
    for word in words:
        if word in rows:
            yield rows[word]
        elif not word.startswith("-"):
            yield from (rows[part] for part in word.split() if part in rows)


def _link(lexicon: Distilled, row: int, more: Mapping[int, float]) -> None:
    words, weights = lexicon.links[row]
    links = dict(zip(words.tolist(), weights.tolist(), strict=True))
    links |= {word: max(weight, links.get(word, 0)) for word, weight in more.items()}
    lexicon.links[row] = np.array([*links]), np.array([*links.values()])


def _note(lexicon: Distilled, card: int, clue: int, strength: float, kind: Fact) -> None:
    if card != clue and strength > lexicon.facts.get((card, clue), (0, kind))[0]:
        lexicon.facts[card, clue] = strength, kind

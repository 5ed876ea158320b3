"""The rules on a clue's wording."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from watchword.words import languages
from watchword.words.forms import analyser
from watchword.words.forms.analyser import Analyser, Analysis
from watchword.words.forms.entry import CERTAIN, POSSIBLE, Kind, Step
from watchword.words.languages import Depth, Language
from watchword.words.referee.ruling import Ruling, RulingCode
from watchword.words.spelling import has_picture, is_written_in, split, unaccented

_LEGAL = Ruling("legal")
_DOTTED = re.compile(r"(\w\.\s?)+\w\.?")
_LONGEST_COMPOUND = 4  # words
_LONGEST_NAME = 8


@dataclass(frozen=True)
class FlexibleRules:
    """The clues that a group has agreed to allow."""

    compounds: bool = False  # V11
    names: bool = False  # V12
    abbreviations: bool = False  # V13
    sound_alikes: bool = False  # V14
    rhymes: bool = False  # V15


def depths() -> dict[str, Depth]:
    """The languages that the referee knows, and how far it looks in each. It loads none."""
    return {language.code: language.depth for language in languages.every()}


class Referee:
    """Rules on clues in one language. It is cheap to make, and safe to share between threads."""

    def __init__(self, language: str = "en", flexible: FlexibleRules = FlexibleRules()) -> None:
        self.language = language
        self.flexible = flexible
        self._known = languages.find(language)

    @property
    def knows_language(self) -> bool:
        """If not, a clue need only be one word and not a visible word."""
        return self._known is not None

    def load(self) -> None:
        """Read the language's data now, so that no ruling has to."""
        self._analyser()

    def check(self, clue: str, visible: Iterable[str]) -> Ruling:
        """Rule on a clue, given the words that are not yet covered."""
        known = self._analyser()
        words = known.language.split(clue) if known else split(clue)
        if not words:
            return Ruling("illegal", "no_word")
        spelled_out = len(words) > 1 and all(len(word) == 1 for word in words)
        if spelled_out:
            words = ["".join(words)]
        if known is None:
            faults = [*_same_words(words, visible), *self._shape(clue, words, None)]
        else:
            analysis = known.analyse(" ".join(words))
            board = [(word, known.analyse(word)) for word in visible]
            faults = [
                *_visible_words(analysis, board, known),
                *self._shape(clue, words, known),
                *_language(analysis, known.language),
                *_relatives(analysis, board),
                *_inflections(analysis, board, known),
                *_lookalikes(analysis, board, known),
            ]
            if known.language.lists_words:
                faults += self._vocabulary(clue, analysis)
        return min(faults, key=lambda fault: fault.verdict != "illegal", default=_LEGAL)

    def _analyser(self) -> Analyser | None:
        return analyser.load(self._known) if self._known else None

    def _shape(
        self, clue: str, words: list[str], known: Analyser | None = None
    ) -> Iterator[Ruling]:
        """V1, as far as V11 and V12 relax it."""
        if len(words) == 1 or (known and known.language.is_one_word(words)):
            if has_picture(clue):
                yield Ruling("doubtful", "several_words")
            return
        short = sum(map(len, words)) <= analyser.MAX_LETTERS
        compound = self.flexible.compounds and short and len(words) <= _LONGEST_COMPOUND
        name = self.flexible.names and short and len(words) <= _LONGEST_NAME
        if not (compound or name):
            unsure = _may_be_one_word(clue, words, known)
            yield Ruling("doubtful" if unsure else "illegal", "several_words")
        elif known and not (
            (compound and _may_be_compound(words, known))
            or (name and _may_be_name(clue, words, known))
        ):
            yield Ruling("doubtful", "several_words")

    def _vocabulary(self, clue: str, analysis: Analysis) -> Iterator[Ruling]:
        """V13, and words that are not in the dictionary."""
        clue = clue.strip()
        if len(analysis.words) > 1 or len(analysis.letters) == 1 or analysis.letters.isdigit():
            return
        initials = _DOTTED.fullmatch(clue) or (clue.isupper() and len(analysis.letters) <= 5)
        if analysis.kind == Kind.ABBREVIATION or (analysis.kind is None and initials):
            if not self.flexible.abbreviations:
                yield Ruling("doubtful", "abbreviation")
        elif analysis.kind is None:
            yield Ruling("doubtful", "unknown_word")


def _same_words(words: list[str], visible: Iterable[str]) -> Iterator[Ruling]:
    """V5 without a dictionary, which cannot tell whether a diacritic makes another word."""
    spelling = "".join(words).replace("'", "")
    for word in visible:
        other = "".join(split(word)).replace("'", "")
        if unaccented(other) == unaccented(spelling):
            yield Ruling("illegal" if other == spelling else "doubtful", "visible_word", word)
        elif other in words:
            yield Ruling("illegal", "contains_word", word)


def _visible_words(
    clue: Analysis, board: list[tuple[str, Analysis]], known: Analyser
) -> Iterator[Ruling]:
    for word, other in board:
        if other.letters == clue.letters:
            same = "".join(other.words) == "".join(clue.words)
            no_word = clue.kind in (None, Kind.FOREIGN) and known.language.lists_words
            if same or no_word or _distance(clue.roots, other.roots) == 0:
                yield Ruling("illegal", "visible_word", word)
            elif known.language.tonal and "".join(clue.words) != clue.letters:
                continue
            elif other.kind is None or not known.dictionary.entry(clue.words[0]):
                yield Ruling("doubtful", "visible_word", word)


def _relatives(clue: Analysis, board: list[tuple[str, Analysis]]) -> list[Ruling]:
    """V5 and V6, the closest relative first."""
    found: list[tuple[int, RulingCode, str]] = []
    for word, other in board:
        found.append((_distance(clue.roots, other.roots), "word_form", word))
        if clue.parts:
            found.append((_distance(clue.parts, other.roots), "contains_word", word))
        if other.parts:
            distance = min(_distance(clue.roots, other.parts), _distance(clue.parts, other.parts))
            found.append((distance, "compound_part", word))
    near = sorted((fault for fault in found if fault[0] <= POSSIBLE), key=lambda fault: fault[0])
    return [Ruling("illegal" if d <= CERTAIN else "doubtful", code, word) for d, code, word in near]


def _inflections(
    clue: Analysis, board: list[tuple[str, Analysis]], known: Analyser
) -> Iterator[Ruling]:
    """V5: a visible word's plural or case is illegal, whatever else its letters spell (V8)."""
    for word, other in board:
        step = known.inflection(clue, other)
        # A card is mostly a dictionary form, so it counts as the clue's only if it is no other.
        if step is None and other.kind is not None and other.spellings[0] not in other.roots:
            step = known.inflection(other, clue)
        if step is not None:
            yield Ruling("illegal" if step == Step.SAME else "doubtful", "word_form", word)


def _lookalikes(
    clue: Analysis, board: list[tuple[str, Analysis]], known: Analyser
) -> Iterator[Ruling]:
    """V5 by spelling alone, for what the links miss."""
    ours = "".join(clue.words)
    for word, other in board:
        theirs = "".join(other.words)
        if clue.letters != other.letters and (
            known.looks_made_from(ours, theirs) or known.looks_made_from(theirs, ours)
        ):
            yield Ruling("doubtful", "word_form", word)


def _distance(ours: dict[str, int], theirs: dict[str, int]) -> int:
    if ours.keys().isdisjoint(theirs):
        return POSSIBLE + 1
    return min(ours[word] + theirs[word] for word in ours.keys() & theirs.keys())


def _language(clue: Analysis, language: Language) -> Iterator[Ruling]:
    """V4. A single letter of any alphabet may be used for its meaning, as π is (V2)."""
    if clue.kind != Kind.WORD and not language.writes(clue.letters):
        # Every language borrows some names and brands in Latin letters.
        if is_written_in(clue.letters, ("LATIN", *language.scripts.split())):
            yield Ruling("doubtful", "foreign_word")
        elif len(clue.letters) > 1:
            yield Ruling("illegal", "foreign_word")
        elif not "α" <= clue.letters <= "ω":
            yield Ruling("doubtful", "foreign_word")
    elif clue.kind == Kind.FOREIGN:
        yield Ruling("doubtful", "foreign_word")


def _may_be_one_word(clue: str, words: list[str], known: Analyser | None) -> bool:
    """Whether a gap may be only a way to spell it, as in "e-mail", "yo-yo" and "co-op"."""
    if known and re.fullmatch(known.language.perhaps_one_word, " ".join(words)):
        return True
    if len(words) != 2 or len(clue.split()) > 1:
        return False
    if words[0] == words[1] or min(map(len, words)) == 1 or "".join(words).isdigit():
        return True
    return known is not None and known.dictionary.entry("".join(words)) is not None


def _may_be_compound(words: list[str], known: Analyser) -> bool:
    if not known.language.lists_words:
        return True
    if known.language.lists_phrases:
        return any(known.analyse(gap.join(words)).kind is not None for gap in (" ", ""))
    return all(known.analyse(word).kind not in (None, Kind.FOREIGN) for word in words)


def _may_be_name(clue: str, words: list[str], known: Analyser) -> bool:
    """No list holds every name and title, so capitals vouch for one."""
    kinds = [known.analyse(text).kind for text in (" ".join(words), *words)]
    return Kind.NAME in kinds or clue != clue.lower()

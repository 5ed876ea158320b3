"""What the referee says about a clue."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["legal", "doubtful", "illegal"]

RulingCode = Literal[
    "no_word",
    "several_words",
    "foreign_word",
    "meaning",
    "unknown_word",
    "visible_word",
    "word_form",
    "contains_word",
    "compound_part",
    "abbreviation",
]

_RULES: dict[RulingCode, tuple[str, str]] = {
    "no_word": ("V1", "The clue has no letter or digit in it"),
    "several_words": ("V1", "The clue {be} more than one word"),
    "foreign_word": ("V4", "The clue {be} in another language than the game's"),
    "meaning": ("V4", "The clue {be} a translation of the visible word {word}"),
    "unknown_word": ("V4", "The clue is no word that the referee knows in the game's language"),
    "visible_word": ("V5", "The clue is the visible word {word}"),
    "word_form": ("V5", "The clue {be} a form of the visible word {word}"),
    "contains_word": ("V5", "The clue {be} a compound built on the visible word {word}"),
    "compound_part": ("V6", "The clue {be} taken from a part of the visible compound {word}"),
    "abbreviation": ("V13", "The clue {be} an abbreviation"),
}


@dataclass(frozen=True)
class Ruling:
    """A verdict, with the kind of fault and the visible word concerned, if any."""

    verdict: Verdict
    code: RulingCode | None = None
    word: str = ""

    @property
    def rule(self) -> str:
        """The number of the rule at stake, such as "V5". Empty when the clue is legal."""
        return _RULES[self.code][0] if self.code else ""

    @property
    def reason(self) -> str:
        """An English sentence for a player to read. Empty when the clue is legal."""
        if self.code is None:
            return ""
        rule, sentence = _RULES[self.code]
        be = "is" if self.verdict == "illegal" else "may be"
        return f"{sentence.format(be=be, word=self.word)} (rule {rule})."

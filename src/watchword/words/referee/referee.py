"""The rules on a clue's wording."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from watchword.words.referee.ruling import Ruling


@dataclass(frozen=True)
class FlexibleRules:
    """The clues that a group has agreed to allow."""

    compounds: bool = False  # V11
    names: bool = False  # V12
    abbreviations: bool = False  # V13
    sound_alikes: bool = False  # V14
    rhymes: bool = False  # V15


def _letters(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


class Referee:
    """Rules on clues in one language."""

    def __init__(self, language: str = "en", flexible: FlexibleRules = FlexibleRules()) -> None:  # noqa: B008
        self.language = language
        self.flexible = flexible

    def load(self) -> None:
        """Read the language's data now, so that no ruling has to."""

    def check(self, clue: str, visible: Iterable[str]) -> Ruling:
        """Rule on a clue, given the words that are not yet covered."""
        letters = _letters(clue)
        if not letters:
            return Ruling("illegal", "no_word")
        for word in visible:
            if _letters(word) == letters:
                return Ruling("illegal", "visible_word", word)
        words = re.split(r"[\s_-]+", clue.strip())
        phrases = self.flexible.compounds or self.flexible.names
        if len(words) > 1 and not phrases and any(len(word) > 1 for word in words):
            return Ruling("illegal", "several_words")
        return Ruling("legal")

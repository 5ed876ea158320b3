"""The clue referee: rules on a clue's wording against the visible words."""

from watchword.words.referee.referee import FlexibleRules, Referee
from watchword.words.referee.ruling import Ruling, RulingCode

__all__ = ["FlexibleRules", "Referee", "Ruling", "RulingCode"]

"""The clue referee: rules on a clue's wording against the visible words."""

from watchword.words.languages import Depth
from watchword.words.referee.referee import FlexibleRules, Referee, depths
from watchword.words.referee.ruling import Ruling, RulingCode

__all__ = ["Depth", "FlexibleRules", "Referee", "Ruling", "RulingCode", "depths"]

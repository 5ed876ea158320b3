"""Computer players. See docs/computer-players.md."""

from watchword.bots.advisor import LANGUAGES, Advisor
from watchword.bots.style import Style
from watchword.bots.suggestion import Suggestion

__all__ = ["LANGUAGES", "Advisor", "Style", "Suggestion"]

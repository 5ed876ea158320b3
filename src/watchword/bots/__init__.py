"""Computer players. See docs/computer-players.md."""

from watchword.bots.advisor import LANGUAGES, Advisor
from watchword.bots.thinking.advice import Suggestion
from watchword.rooms.seats import Style

__all__ = ["LANGUAGES", "Advisor", "Style", "Suggestion"]

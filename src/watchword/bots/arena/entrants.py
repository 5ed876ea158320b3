"""Finds players by name."""

import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Any

from watchword.bots.advisor import Advisor
from watchword.bots.arena.competition import Codemaster, Guesser
from watchword.bots.arena.computer import Computer
from watchword.bots.arena.players import Operative, Team
from watchword.bots.style import NERVES


def find_team(name: str, language: str) -> Team:
    """`SPYMASTER+OPERATIVE`, or one player for both roles. Raises `ValueError`."""
    first, _, second = name.partition("+")
    spymaster = _find(first, language, "clue", "get_clue", Codemaster)
    return Team(name, spymaster, find_operative(second or first, language))


def find_operative(name: str, language: str) -> Callable[[], Operative]:
    return _find(name, language, "guess", "get_answer", Guesser)


def _find(
    name: str, language: str, ours: str, theirs: str, adapter: Callable[[Any], Any]
) -> Callable[[], Any]:
    if name in NERVES:
        return partial(Computer, Advisor(language, name))
    try:
        player: Callable[[], Any] = pkgutil.resolve_name(name)
    except Exception as error:  # importing runs someone else's code
        raise ValueError(f"Cannot import the player {name!r}: {error}") from error
    if hasattr(player, theirs):
        return partial(adapter, player)
    if not hasattr(player, ours):
        raise ValueError(f"The player {name!r} has neither a {ours}() nor a {theirs}() method.")
    return player

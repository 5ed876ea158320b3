"""Finds players by name."""

import pkgutil
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from watchword.bots.advisor import Advisor
from watchword.bots.arena.competition import Codemaster, Guesser
from watchword.bots.arena.computer import Computer
from watchword.bots.thinking.style import NERVES

Role = Literal["spymaster", "operative"]

# A role's method in our interface, the same in the competition's, and the adapter between them.
_ROLES: dict[Role, tuple[str, str, Callable[[Any], Any]]] = {
    "spymaster": ("clue", "get_clue", Codemaster),
    "operative": ("guess", "get_answer", Guesser),
}


def find_player(name: str, role: Role, language: str) -> Callable[[], Any]:
    """What makes the player of this style or import path. Raises `ValueError`."""
    if name in NERVES:
        return partial(Computer, Advisor(language, name))
    try:
        player: Callable[[], Any] = pkgutil.resolve_name(name)
    except Exception as error:  # importing runs someone else's code
        raise ValueError(f"Cannot import the player {name!r}: {error}") from error
    ours, theirs, adapter = _ROLES[role]
    if hasattr(player, theirs):
        return partial(adapter, player)
    if not hasattr(player, ours):
        raise ValueError(f"The player {name!r} has neither a {ours}() nor a {theirs}() method.")
    return player

"""Adapters for players written for the Codenames AI competition."""

from collections.abc import Callable, Mapping
from typing import Any

from watchword.bots.arena.players import Table
from watchword.rules import UNLIMITED, Identity, Number

_NAMES = {"red": "Red", "blue": "Blue", "bystander": "Civilian", "assassin": "Assassin"}


class _Adapter:
    def __init__(self, player_class: Callable[[str], Any]) -> None:
        self._class = player_class
        self._player: Any = None

    def _briefed(self, table: Table, history: list[list[object]]) -> Any:
        if self._player is None:
            self._player = self._class(_NAMES[table.team])
        # Players from the competition's first years have no use for the history.
        if hasattr(self._player, "set_move_history"):
            self._player.set_move_history(history)
        return self._player


class Codemaster(_Adapter):
    def clue(self, table: Table, key: Mapping[str, Identity]) -> tuple[str, Number]:
        player = self._briefed(table, _history(table, guessing=False))
        player.set_game_state(_board(table), [_NAMES[key[word]] for word in table.words])
        word, number = player.get_clue()
        return word, int(number)


class Guesser(_Adapter):
    def guess(self, table: Table) -> str | None:
        turn, history = table.turns[-1], _history(table, guessing=True)
        if turn.guesses:
            # Their game records a guess only once the player has said whether it goes on.
            player = self._briefed(table, history[:-1])
            player.set_board(_board(table))
            if not player.keep_guessing():
                return None
        player = self._briefed(table, history)
        if not turn.guesses:
            player.set_board(_board(table))
            player.set_clue(turn.clue, _count(turn.number))
        answer: str | None = player.get_answer()
        if answer is None or answer == "no comparisons":  # their way of having no idea
            return None
        return {word.upper(): word for word in table.words}.get(answer.strip().upper(), answer)


def _count(number: Number) -> int:
    """Their numbers have no "unlimited", but 0 also lifts the cap."""
    return 0 if number == UNLIMITED else number


def _board(table: Table) -> list[str]:
    return [_cover(table, word) if word in table.covered else word.upper() for word in table.words]


def _cover(table: Table, word: str) -> str:
    return f"*{_NAMES[table.covered[word]]}*"


def _history(table: Table, guessing: bool) -> list[list[object]]:
    moves: list[list[object]] = []
    for turn in table.turns:
        team = _NAMES[turn.team]
        moves.append([f"{team}_Codemaster", turn.clue, _count(turn.number)])
        in_play = guessing and turn is table.turns[-1]
        for word in turn.guesses:
            went_on = word != turn.guesses[-1] or in_play
            moves.append([f"{team}_Guesser", word.upper(), _cover(table, word), went_on])
    return moves

"""Runs other people's players in a process apart, which can be stopped if a move takes too long."""

import multiprocessing
import os
import random
import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from watchword.bots.arena.entrants import Role, find_player
from watchword.bots.arena.match import PLAYER_FAULTS, Fault, describe
from watchword.bots.arena.players import Table, Team
from watchword.bots.thinking.style import NERVES
from watchword.rules import Identity

Place = tuple[str, str, Role]  # the team, the player's name, and its role

_GOODBYE = 1.0  # seconds for the players to flush their files


class PlayerProcess:
    """One process holds all the players, so that they share the models that they load."""

    def __init__(self, language: str, seconds: float) -> None:
        self._language = language
        self._seconds = seconds
        self._running: tuple[BaseProcess, Connection] | None = None

    def team(self, name: str) -> Team:
        """`SPYMASTER+OPERATIVE`, or one player for both roles. Raises `ValueError`."""
        first, _, second = name.partition("+")
        spymaster = self.admit((name, first, "spymaster"))
        return Team(name, spymaster, self.admit((name, second or first, "operative")))

    def admit(self, place: Place) -> Callable[[], Any]:
        """What makes this player anew. Raises `ValueError` if the name is no player."""
        if place[1] in NERVES:  # our own needs no watching
            return find_player(*place[1:], self._language)
        try:
            self.ask(place, "import")
        except Fault as fault:
            raise ValueError(str(fault).removeprefix("ValueError: ")) from fault
        return partial(_Player, self, place)

    def ask(self, place: Place, method: str, *arguments: object) -> Any:
        pipe = self._pipe()
        try:
            # The arena seeds the shared generator for each game, so its state goes along.
            pipe.send((place, method, arguments, random.getstate()))
            # An import may load a large model, and is no move.
            if not pipe.poll(None if method == "import" else self._seconds):
                self.close(patience=0)
                raise TimeoutError(f"No answer in {self._seconds:g} seconds.")
            fault, answer, state = pipe.recv()
        except (EOFError, ConnectionError) as error:
            self.close(patience=0)
            raise Fault("The player ended its process.") from error
        random.setstate(state)
        if fault:
            raise Fault(fault)
        return answer

    def close(self, patience: float = _GOODBYE) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            pipe.close()
            process.join(patience)
            process.kill()
            process.join()

    def _pipe(self) -> Connection:
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._language))
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]


class _Player:
    def __init__(self, process: PlayerProcess, place: Place) -> None:
        self._ask = partial(process.ask, place)
        self._ask("import")  # again, in case the last process was stopped
        self._ask("new")

    def clue(self, table: Table, key: Mapping[str, Identity]) -> Any:
        return self._ask("clue", table, key)

    def guess(self, table: Table) -> Any:
        return self._ask("guess", table)


def _serve(pipe: Connection, language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the arena's to answer
    os.dup2(2, 1)  # players print, and the report must stay readable
    sys.stdout = sys.stderr
    with suppress(OSError):
        sys.stdin = open(0, closefd=False)  # noqa: SIM115  # a player may be a person who types
    players: dict[Place, Any] = {}

    def answer(place: Place, method: str, arguments: tuple[object, ...]) -> Any:
        if method in ("clue", "guess"):
            return getattr(players[place], method)(*arguments)
        make = find_player(*place[1:], language)
        if method == "new":
            players[place] = make()
        return None

    with suppress(EOFError, ConnectionError):
        while True:
            *question, state = pipe.recv()
            random.setstate(state)
            try:
                pipe.send((None, answer(*question), random.getstate()))
            except PLAYER_FAULTS as error:
                pipe.send((describe(error), None, random.getstate()))

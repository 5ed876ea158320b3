"""Plays one game between players that cannot be trusted to keep the rules."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from watchword.bots.arena.players import Operative, Spymaster, Table, Team, Turn
from watchword.rules import Classic, Reason, Side, opposite
from watchword.words.referee import Referee

# A player may even call sys.exit(). Only Ctrl+C stops the run.
PLAYER_FAULTS = (Exception, SystemExit)


@dataclass(frozen=True)
class Result:
    seed: int
    teams: Mapping[Side, str]
    winner: Side
    reason: Reason | Literal["forfeit"]
    turns: tuple[Turn, ...]
    fault: str | None = None  # why the loser forfeited


def play(red: Team, blue: Team | None, words: Sequence[str], language: str, seed: int) -> Result:
    """Red starts. Without a blue team, red takes every turn."""
    teams: dict[Side, Team] = {"red": red, "blue": blue} if blue else {"red": red}
    names = {side: team.name for side, team in teams.items()}
    match = _Match(_deal(words, seed), language, alone=blue is None)
    random.seed(seed)  # for players that use the shared generator
    players: dict[Side, tuple[Spymaster, Operative]] = {}
    while not (outcome := match.game.outcome):
        (side,) = match.game.clue_givers
        if side not in teams:
            match.game = match.game.time_out()
            continue
        try:
            if side not in players:
                players[side] = teams[side].spymaster(), teams[side].operative()
            match.take_turn(side, *players[side])
        except PLAYER_FAULTS as error:
            return Result(seed, names, opposite(side), "forfeit", match.turns, describe(error))
    (winner,) = outcome.winners
    return Result(seed, names, winner, outcome.reason, match.turns)


def describe(error: BaseException) -> str:
    return str(error) if isinstance(error, Fault) else f"{type(error).__name__}: {error}"


def _deal(words: Sequence[str], seed: int) -> Classic:
    game = Classic.deal(words, seed)
    if game.turn == "red":
        return game
    return Classic.from_key(game.words, str(game.key).translate(str.maketrans("RB", "BR")))


class Fault(Exception):
    """What went wrong in the players' process, already described."""


class IllegalClue(Exception):
    pass


class _Match:
    def __init__(self, game: Classic, language: str, alone: bool) -> None:
        self.game = game
        self.turns: tuple[Turn, ...] = ()
        self._language = language
        self._alone = alone

    def take_turn(self, side: Side, spymaster: Spymaster, operative: Operative) -> None:
        key = {word: self.game.key[card] for card, word in enumerate(self.game.words)}
        clue, number = spymaster.clue(self._table(side), key)
        ruling = Referee(self._language).check(clue, self.game.visible)
        if ruling.verdict == "illegal":
            raise IllegalClue(f"{clue!r}: {ruling.reason}")
        self.game = self.game.give_clue(clue, number)
        before, turn = self.turns, Turn(side, clue, number)
        self.turns = (*before, turn)
        while self.game.phase == "guess":
            guess = operative.guess(self._table(side))
            if guess is None:
                self.game = self.game.end_turn()
                return
            covered = self.game.covered
            self.game = self.game.guess(guess)
            turn = replace(turn, guesses=(*turn.guesses, *(self.game.covered - covered)))
            self.turns = (*before, turn)

    def _table(self, side: Side) -> Table:
        game = self.game
        covered = {
            word: cover for word, cover in zip(game.words, game.covers, strict=True) if cover
        }
        return Table(self._language, side, game.words, covered, self.turns, self._alone)

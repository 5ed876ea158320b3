"""Choosing a day's board. Nothing but the date, the language and the version decides it."""

from datetime import date
from functools import cache
from typing import NamedTuple

from watchword.bots.seat.self_play import next_move, trial
from watchword.rooms.match import DailySeat
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.rules import Coop
from watchword.words.packs import load_packs

MOST_DEALS = 20
DULL_ENOUGH = 1  # a last agent is often left alone

_our_packs = cache(load_packs)  # whatever a host has put in their place


class _Tried(NamedTuple):
    dullness: int
    board: Coop
    par: int


class Search(NamedTuple):
    """For the first of the day's deals that is fun when two computers play it.

    It goes a move at a time, so that a live game never waits long for its computer.
    """

    day: date
    language: str
    seat: DailySeat
    tried: tuple[_Tried, ...] = ()
    playing: tuple[Coop, Room] | None = None

    @property
    def is_over(self) -> bool:
        fun = any(tried.dullness <= DULL_ENOUGH for tried in self.tried)
        return fun or len(self.tried) == MOST_DEALS

    @property
    def best(self) -> tuple[Coop, int]:
        """The board and its par."""
        best = min(self.tried, key=lambda tried: tried.dullness)
        return best.board, best.par

    def advanced(self) -> "Search":
        board, room = self.playing or self._next_deal()
        room = next_move(room)
        if room.in_play:
            return self._replace(playing=(board, room))
        tried = _Tried(_dullness(room), board, _par(room))
        return self._replace(tried=(*self.tried, tried), playing=None)

    def _next_deal(self) -> tuple[Coop, Room]:
        number = len(self.tried) + MOST_DEALS * (self.seat == "red_spymaster")
        board = Coop.deal(_our_packs()[self.language].words, f"{self.day} {self.language} {number}")
        return board, trial(board, Settings(mode="coop", language=self.language))


def _dullness(played: Room) -> int:
    """A clue for one word is no puzzle, least of all the first. The fun is in threes."""
    log = played.match.log
    numbers = [entry.number for entry in log if entry.kind == "clue"]
    misses = sum(entry.kind == "guess" and entry.identity != entry.side for entry in log)
    faults = (numbers[0] == 1) + (3 not in numbers) + misses
    return numbers.count(1) + 2 * faults + 9 * (not _score(played))


def _par(played: Room) -> int:
    """The computer reads its own clues better than a person does, so par allows one more turn."""
    return max(_score(played) - 1, 1)


def _score(played: Room) -> int:
    outcome = played.dealt.outcome
    return outcome.score or 0 if outcome else 0

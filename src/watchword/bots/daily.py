"""Choosing a day's board. Nothing but the date, the language and the version decides it."""

from datetime import date
from functools import cache

from watchword.bots.self_play import next_move, play_out, with_computers
from watchword.rooms.match import Match
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.rules import Coop
from watchword.words.packs import load_packs

DEALS = 10
PLAYED_OUT = 3  # those with the fullest first clues

_our_packs = cache(load_packs)  # whatever a host has put in their place


def daily_board(day: date, language: str) -> tuple[Coop, int]:
    """The most fun of several deals, by how two computers play them, and its par."""
    words, settings = _our_packs()[language].words, Settings(mode="coop", language=language)
    boards = [Coop.deal(words, f"{day} {language} {number}") for number in range(DEALS)]
    boards.sort(key=lambda board: _opening(board, settings), reverse=True)
    games = ((board, play_out(board, settings)) for board in boards[:PLAYED_OUT])
    board, played = max(games, key=lambda game: _fun(game[1]))
    return board, _par(played)


def _opening(board: Coop, settings: Settings) -> int:
    clue = next_move(with_computers(board, settings, Match(id="trial"))).dealt.clue
    return clue.number if clue and clue.number in (2, 3) else 0


def _fun(played: Room) -> tuple[bool, int]:
    log = played.match.log
    numbers = [entry.number for entry in log if entry.kind == "clue"]
    misses = sum(entry.kind == "guess" and entry.identity != entry.side for entry in log)
    good = 2 * numbers.count(3) + numbers.count(2) - 2 * numbers.count(1) - 3 * misses
    return numbers[0] != 1 and _score(played) > 0, good


def _par(played: Room) -> int:
    """The computer reads its own clues better than a person does, so par allows one more turn."""
    return max(_score(played) - 1, 1)


def _score(played: Room) -> int:
    outcome = played.dealt.outcome
    return outcome.score or 0 if outcome else 0

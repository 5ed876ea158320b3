"""Choosing a day's board. Nothing but the date, the language and the version decides it."""

from datetime import date
from functools import cache

from watchword.bots.seat.self_play import play_out
from watchword.rooms.room import Room
from watchword.rooms.settings import Settings
from watchword.rules import Coop
from watchword.words.packs import load_packs

MOST_DEALS = 20
DULL_ENOUGH = 1  # a last agent is often left alone

_our_packs = cache(load_packs)  # whatever a host has put in their place


def daily_board(day: date, language: str, *, second: bool = False) -> tuple[Coop, int]:
    """The first of the day's deals that is fun when two computers play it, and its par.

    The `second` board comes from other deals, so that the first gives away nothing of its key.
    """
    words, settings = _our_packs()[language].words, Settings(mode="coop", language=language)
    tried = []
    for number in range(MOST_DEALS, 2 * MOST_DEALS) if second else range(MOST_DEALS):
        board = Coop.deal(words, f"{day} {language} {number}")
        played = play_out(board, settings)
        tried.append((_dullness(played), board, _par(played)))
        if tried[-1][0] <= DULL_ENOUGH:
            break
    _, board, par = min(tried, key=lambda trial: trial[0])
    return board, par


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

"""A finished game as the boards that it went through, so that a replay needs no rules."""

import msgspec
from msgspec.structs import replace

from watchword.protocol.http import FinishedGame, Frame, GameReplay
from watchword.rules.replay import after_each_entry


def game_replay(export: bytes) -> GameReplay:
    """The board as it was dealt, and then after each clue and each card that was touched."""
    finished = msgspec.json.decode(export, type=FinishedGame)
    games = after_each_entry(msgspec.json.decode(export))
    # An older export does not mark these guesses.
    log = tuple(
        replace(entry, sudden_death=entry.kind == "guess" and game.phase == "sudden_death")
        for entry, game in zip(finished.log, games, strict=False)
    )
    frames, clue = [], None
    for place, (entry, game) in enumerate(zip(log, games, strict=False)):
        if entry.kind == "clue" or entry.identity:
            frames.append(Frame(place, clue, game.covers, game.tried))
            clue = place if entry.kind == "clue" else None if entry.sudden_death else clue
    frames.append(Frame(len(log), clue, games[-1].covers, games[-1].tried))
    return GameReplay(replace(finished, log=log), frames)

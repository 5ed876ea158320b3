"""What a room remembers of its results."""

from msgspec.structs import replace

from watchword.rooms.room import Room, Tally
from watchword.rules import Game, Outcome


def count(room: Room, outcome: Outcome) -> Room:
    tally = _with_result(room.tally, room.dealt, outcome)
    return replace(room, tally=tally, games_played=room.games_played + 1)


def _with_result(tally: Tally, game: Game, outcome: Outcome) -> Tally:
    tally = replace(tally, games=tally.games + 1)
    if game.has_rivals:
        red = "red" in outcome.winners
        return replace(tally, red_wins=tally.red_wins + red, blue_wins=tally.blue_wins + (not red))
    if outcome.score is None:
        return replace(tally, shared_losses=tally.shared_losses + 1)
    best = max(outcome.score, tally.best.get(game.variant, outcome.score))
    return replace(tally, shared_wins=tally.shared_wins + 1, best=tally.best | {game.variant: best})

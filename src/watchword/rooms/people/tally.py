"""What a room remembers of its results."""

from msgspec.structs import replace

from watchword.rooms.room import Results, Room, Tally
from watchword.rooms.seats import GUESSES_FOR, KEY_SIDE, SPYMASTERS
from watchword.rules import Game, Outcome


def count(room: Room, outcome: Outcome) -> Room:
    tally = replace(_with_result(room.tally, room.dealt, outcome), people=_records(room, outcome))
    won, mission = room.missions_won, room.match.mission
    if mission and outcome.winners and mission not in won:
        won = (*won, mission)
    return replace(room, tally=tally, missions_won=won, games_played=room.games_played + 1)


def reset(room: Room) -> Room:
    return replace(room, tally=Tally())


def _records(room: Room, outcome: Outcome) -> dict[int, Results]:
    """Colours mean nothing after a shuffle, so each person has their own count."""
    records = {}
    for person in room.people:
        record = room.tally.people.get(person.id, Results())
        seat = room.match.played.get(person.id, "spectator")
        sides = {KEY_SIDE.get(seat), *GUESSES_FOR.get(seat, ())} - {None}
        if len(sides) == 1:
            record = Results(
                record.games + 1,
                record.wins + outcome.winners.issuperset(sides),
                record.as_spymaster + (seat in SPYMASTERS),
            )
        if record.games:
            records[person.id] = record
    return records


def _with_result(tally: Tally, game: Game, outcome: Outcome) -> Tally:
    tally = replace(tally, games=tally.games + 1)
    if game.has_rivals:
        red = "red" in outcome.winners
        return replace(tally, red_wins=tally.red_wins + red, blue_wins=tally.blue_wins + (not red))
    if outcome.score is None:
        return replace(tally, shared_losses=tally.shared_losses + 1)
    best = max(outcome.score, tally.best.get(game.variant, outcome.score))
    return replace(tally, shared_wins=tally.shared_wins + 1, best=tally.best | {game.variant: best})

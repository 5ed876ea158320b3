"""What happens to a room when time passes."""

from msgspec.structs import replace

from watchword.rooms import challenge, clues, moves, people
from watchword.rooms.moment import Moment
from watchword.rooms.room import Room


def next_deadline(room: Room) -> float | None:
    match = room.match
    deadlines = [people.absent_at(person) for person in room.people if person.away_since]
    if match.clock:
        deadlines.append(match.clock.ends_at)
    if match.challenge:
        deadlines.append(match.challenge.ends_at)
    if match.question and match.question.answer is None:
        deadlines.append(match.question.ends_at)
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def catch_up(room: Room, moment: Moment) -> Room:
    """Act on each deadline that has passed. Doing so twice changes nothing more."""
    room = people.note_absences(room, moment)
    question, pending, clock = room.match.question, room.match.challenge, room.match.clock
    if question and question.answer is None and question.ends_at <= moment.now:
        room = clues.settle_question(room, "unanswered")
    if pending and pending.ends_at <= moment.now:
        room = challenge.run_out(room, moment)
    if clock and clock.ends_at is not None and clock.ends_at <= moment.now:
        if clock.strict:
            return moves.time_out(room, moment)
        return room.with_match(clock=replace(clock, ends_at=None))
    return room

"""What happens to a room when time passes."""

from msgspec.structs import replace

from watchword.rooms.moment import Moment
from watchword.rooms.people import attendance, ownership
from watchword.rooms.permissions import allowed, standing
from watchword.rooms.play import challenge, clock, clues, moves
from watchword.rooms.room import Room


def next_deadline(room: Room) -> float | None:
    match = room.match
    deadlines = [attendance.next_absence(room), ownership.lapses_at(room)]
    if match.clock:
        deadlines.append(match.clock.ends_at)
    if match.challenge:
        deadlines.append(match.challenge.ends_at)
    if match.question and match.question.answer is None:
        deadlines.append(match.question.ends_at)
    return min((deadline for deadline in deadlines if deadline is not None), default=None)


def catch_up(room: Room, moment: Moment) -> Room:
    """Act on each deadline that has passed. Doing so twice changes nothing more."""
    room = ownership.settle(attendance.note_absences(room, moment), moment)
    question, pending, sand = room.match.question, room.match.challenge, room.match.clock
    if question and question.answer is None and question.ends_at <= moment.now:
        room = clues.settle_question(room, "unanswered")
    if pending and pending.ends_at <= moment.now:
        room = challenge.run_out(room, moment)
    if sand and sand.ends_at is not None and sand.ends_at <= moment.now:
        if sand.strict:
            return moves.time_out(room, moment)
        return room.with_match(clock=replace(sand, ends_at=None))
    return room


def end_abandoned_pause(room: Room, moment: Moment) -> Room:
    """Computers wait for a paused clock, so it runs again once no person is left who may say so."""
    if not (room.match.clock and room.match.clock.paused and room.computer_seats):
        return room
    people = (person for person in room.people if not (person.computer or person.absent))
    if room.match.challenge or any("pause" in allowed(room, standing(room, p)) for p in people):
        return room
    return clock.pause(room, False, moment)

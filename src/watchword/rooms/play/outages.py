"""Time in which no move could be stored is given back to whoever was on the clock."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from watchword.rooms.kind import patience
from watchword.rooms.match import Challenge, Clock, Question
from watchword.rooms.play.challenge import STAGE_SECONDS
from watchword.rooms.play.clues import ANSWER_SECONDS
from watchword.rooms.room import Room

Timed = TypeVar("Timed", Clock, Challenge, Question)


class Outage(Struct, frozen=True):
    since: float
    until: float


def is_owed(room: Room, outage: Outage) -> bool:
    match = room.match
    timed = match.clock or match.challenge or (match.question and not match.question.answer)
    return bool(timed) and match.excused_until < outage.until


def excuse(room: Room, outages: Iterable[Outage]) -> Room:
    for outage in outages:
        if is_owed(room, outage):
            match = room.match
            # Another of the room's servers may have told of the same outage.
            lost = Outage(max(outage.since, match.excused_until), outage.until)
            room = room.with_match(
                clock=_put_off(match.clock, match.clock.seconds if match.clock else 0, lost),
                challenge=_put_off(match.challenge, patience(room, STAGE_SECONDS), lost),
                question=_put_off(match.question, patience(room, ANSWER_SECONDS), lost),
                excused_until=outage.until,
            )
    return room


def _put_off(timed: Timed | None, seconds: float, lost: Outage) -> Timed | None:
    if timed is None or timed.ends_at is None or timed.ends_at <= lost.since:
        return timed
    began = timed.ends_at - seconds
    return replace(timed, ends_at=timed.ends_at + max(lost.until - max(lost.since, began), 0))

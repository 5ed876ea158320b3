"""The hourglass and strict time limits (P3, P5). A running clock is a stored deadline."""

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.match import Clock
from watchword.rooms.moment import Moment
from watchword.rooms.room import Room

# After this many time-outs in a row the players have walked away, and the clock waits for them.
IDLE_TIME_OUTS = 4


def restart(room: Room, moment: Moment) -> Room:
    """A new decision is due: the hourglass is put away, and a strict limit starts over."""
    game, settings, match = room.dealt, room.settings, room.match
    if not (settings.strict_time and game.is_timed and kind_of(room).clocks):
        return room.with_match(clock=None) if match.clock else room
    seconds = settings.guess_seconds if game.phase == "guess" else settings.clue_seconds
    if game.phase == "clue" and all(entry.kind not in ("clue", "time_out") for entry in match.log):
        seconds += settings.first_clue_extra_seconds
    idle = [entry.kind for entry in match.log[-IDLE_TIME_OUTS:]] == ["time_out"] * IDLE_TIME_OUTS
    clock = Clock(strict=True, seconds=seconds, ends_at=None, left=seconds, paused=idle, idle=idle)
    return sync(room.with_match(clock=clock), moment)


def turn_hourglass(room: Room, moment: Moment) -> Room:
    seconds = room.settings.hourglass_seconds
    return room.with_match(clock=Clock(strict=False, seconds=seconds, ends_at=moment.now + seconds))


def pause(room: Room, paused: bool, moment: Moment) -> Room:
    assert room.match.clock
    return sync(room.with_match(clock=replace(room.match.clock, paused=paused, idle=False)), moment)


def sync(room: Room, moment: Moment) -> Room:
    """Let the sand run, unless the clock is paused or a challenge is being settled."""
    clock = room.match.clock
    if clock is None:
        return room
    still = clock.paused or room.match.challenge is not None
    if still and clock.ends_at is not None:
        left = max(clock.ends_at - moment.now, 1)
        return room.with_match(clock=replace(clock, ends_at=None, left=left))
    if not still and clock.left:
        return room.with_match(clock=replace(clock, ends_at=moment.now + clock.left, left=0))
    return room

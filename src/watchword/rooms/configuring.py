"""Changing a room's settings."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import asdict, replace

from watchword.rooms.kinds.campaign import MISSIONS, open_missions
from watchword.rooms.moment import Moment
from watchword.rooms.people.attendance import note_absences
from watchword.rooms.people.membership import leave
from watchword.rooms.people.seating import reseat
from watchword.rooms.permissions import allowed, standing
from watchword.rooms.play import clock
from watchword.rooms.play.dealing import open_lobby
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import SEATINGS, WATCHING, Seat
from watchword.rooms.settings import Settings
from watchword.rooms.text import clean

_CLOCK_SETTINGS = ("strict_time", "clue_seconds", "guess_seconds", "slow")
MISSION_SETTINGS = ("mode", "tokens", "mistakes")
_OWNERS_SETTINGS = ("own_per_board", "show_meanings", "newcomers_wait", "chat")
MOST_NAME = 40


def configure(room: Room, host: Person, changes: Mapping[str, object], moment: Moment) -> Room:
    before, settings = room.settings, _changed(room.settings, _with_mission(room, changes))
    changed = [name for name, value in asdict(settings).items() if value != getattr(before, name)]
    if host.id != room.owner and any(name in _OWNERS_SETTINGS for name in changed):
        raise Refusal("owner_only")
    if "name" in changed:
        # A name is a message.
        if room.key_seen(host) and "say" not in allowed(room, standing(room, host)):
            raise Refusal("keep_quiet")
        settings = replace(settings, name=settings.name.strip() and clean(settings.name, MOST_NAME))
    for pack in settings.packs:
        if pack not in moment.packs and pack not in before.packs:
            raise Refusal("no_such_pack", pack=pack[:40])
    if settings.own_per_board > len(room.deck.own):
        raise Refusal("too_few_words", have=len(room.deck.own), need=settings.own_per_board)
    if room.in_play and ("mode" in changed or "language" in changed):
        raise Refusal("game_in_progress")

    room = replace(room, settings=settings)
    room = note_absences(room, moment)
    if "mode" in changed:
        return _change_mode(open_lobby(room))
    if room.in_play and any(name in _CLOCK_SETTINGS for name in changed):
        return clock.restart(room, moment)
    return room


def _with_mission(room: Room, changes: Mapping[str, object]) -> Mapping[str, object]:
    """A mission brings its numbers, and other numbers are no longer that mission."""
    if (wanted := changes.get("mission")) is not None:
        if wanted not in open_missions(room.missions_won):
            raise Refusal("mission_closed")
        mission = MISSIONS[str(wanted)]
        return {**changes, "mode": "duet", "tokens": mission.tokens, "mistakes": mission.mistakes}
    current = asdict(room.settings)
    if any(changes.get(name, current[name]) != current[name] for name in MISSION_SETTINGS):
        return {**changes, "mission": None}
    return changes


def _changed(before: Settings, changes: Mapping[str, object]) -> Settings:
    """A setting that no longer fits the others gives way, unless it is one of those asked for."""
    current = asdict(before)
    if unknown := changes.keys() - current.keys():
        raise Refusal("malformed", detail=f"There is no setting `{min(unknown)[:40]}`")
    try:
        wanted = msgspec.convert(current | dict(changes), Settings)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", detail=str(error)[:200]) from None

    sizes, fitting = SEATINGS[wanted.mode].variant.sizes, {}
    if wanted.board_size not in sizes:
        fitting["board_size"] = sizes[0]
    if (wanted.mistakes or 0) > wanted.tokens:
        fitting["mistakes"] = wanted.tokens
    if misfits := fitting.keys() & changes.keys():
        raise Refusal("malformed", detail=f"That `{min(misfits)}` does not fit the other settings")
    return replace(wanted, **fitting)


def _change_mode(room: Room) -> Room:
    kept: tuple[Seat, ...] = (*room.seating.seats, *WATCHING, "table")
    displaced = [person for person in room.people if person.seat not in kept]
    for computer in (person for person in displaced if person.computer):
        room = leave(room, computer)
    return reseat(room, [person for person in displaced if not person.computer])

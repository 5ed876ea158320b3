"""What follows from the kind of room that this is: live, slow, a class or a daily board."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from watchword.rooms.actions import Action
from watchword.rooms.refusal import RefusalCode
from watchword.rooms.room import Room

DAY = 86400
BRIEFLY = 120  # seconds. A phone that sleeps for less has not left.
USUAL_PLAYERS = 8  # C1. More who have yet to play may be a class that waits to be split.

_NOT_DAILY: tuple[Action, ...] = (
    "take_seat",
    "assign_seat",
    "add_computer",
    "fill_seats",
    "remove",
    "configure",
    "set_words",
    "abandon",
    "swap_word",
    "challenge",
    "turn_hourglass",
)


class Kind(Struct, frozen=True):
    """The defaults are those of a room that is played in one sitting."""

    gone_after: float | None = BRIEFLY  # away for so long, a person's seat may be handed on
    place_kept: float = BRIEFLY  # away for so long, a player gives way in a full room
    owner_kept: float | None = 30 * DAY  # away for so long, its owner loses it
    stand_in: bool = True  # someone runs it while its owner is gone
    players_vouch: bool = True  # for a claim that the host cannot answer
    open_key_seats: bool = False  # in mid-game, anyone may fill an empty one
    patience: float | None = None  # for an answer, where people are not at hand
    clocks: bool = True
    deals_alone: bool = False  # the others take their seats when they come
    host_deals: bool = False  # and no other player
    chat_to_all: bool = False  # by default, from someone who is alone on their Duet side
    shut: Mapping[Action, RefusalCode] = {}
    tables: tuple[str, ...] = ()  # the rooms that are deleted with it


def kind_of(room: Room) -> Kind:
    kind = _kind(
        slow=room.settings.slow,
        crowd=not room.in_play and (bool(room.old_tables) or room.yet_to_play > USUAL_PLAYERS),
        split=bool(room.tables),
        table=room.main_room is not None,
        daily=room.match.daily is not None and room.in_play,
    )
    if room.tables or room.old_tables:
        return replace(kind, tables=(*room.old_tables, *(table.code for table in room.tables)))
    return kind


@cache
def _kind(*, slow: bool, crowd: bool, split: bool, table: bool, daily: bool) -> Kind:
    kind, shut = Kind(), dict[Action, RefusalCode]()
    if slow:
        kind = Kind(
            gone_after=None,
            place_kept=7 * DAY,
            open_key_seats=True,
            patience=3 * DAY,
            clocks=False,
            deals_alone=True,
            chat_to_all=True,
        )
    if crowd and not table:
        kind = replace(kind, host_deals=True, players_vouch=False)
    if split or table:  # a teacher cannot be at every table, and a class does not choose one
        kind = replace(
            kind, place_kept=7 * DAY, stand_in=False, players_vouch=False, open_key_seats=True
        )
    if split:
        shut["start"] = "games_at_tables"
    if table:
        kind = replace(kind, owner_kept=None)
        shut |= {"split": "in_main_room", "pass_host": "in_main_room"}
    if daily:
        shut |= dict.fromkeys(_NOT_DAILY, "daily_board")
    return replace(kind, shut=shut)


def patience(room: Room, seconds: float) -> float:
    """How long it waits for an answer that people at hand would give in so many seconds."""
    return kind_of(room).patience or seconds


def is_throwaway(room: Room) -> bool:
    """Nobody entered it, or one person finished a game in it alone and left nothing to miss."""
    people = [person for person in room.people if not person.computer]
    if room.missions_won or room.deck.own or room.main_room or kind_of(room).tables:
        return False
    nobody_left = room.last_person == len(room.people)
    finished = room.game is not None and not room.in_play
    if not people:
        return nobody_left or finished
    for_others = room.settings.name or room.settings.slow or room.has_shared_screen
    return finished and nobody_left and len(people) == 1 and not for_others

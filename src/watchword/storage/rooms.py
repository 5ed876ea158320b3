"""Loading and saving rooms as values, on any store."""

from typing import NamedTuple

from watchword.protocol.events import Event, WordsSet
from watchword.protocol.show import finished_game
from watchword.rooms.moment import Moment
from watchword.rooms.room import Deck, Room
from watchword.storage import codec
from watchword.storage.store import Archived, Cold, Store, Write

CHECKPOINT_EVERY = 1000  # changes. The log then starts again, so that no room grows without end.
TOUCH_SECONDS = 3600  # how far behind a room's recorded activity may be


class Saved(NamedTuple):
    room: Room
    version: int
    active_at: float
    unknown: codec.Unknown | None = None
    outdated: bool = False  # stored in an earlier format, so its next save writes every part


async def load_room(store: Store, code: str) -> Saved | None:
    """Raises `ValueError` for a room that cannot be read."""
    stored = await store.load(code)
    if stored is None:
        return None
    room, unknown, upgraded = codec.decode_room(stored.parts)
    return Saved(room, stored.version, stored.active_at, unknown, upgraded)


async def add_room(store: Store, room: Room, now: float) -> bool:
    """False if its code is taken."""
    state, record = codec.encode_state(room), codec.encode_checkpoint(room)
    cold = Cold(room.display, now, codec.encode_extras(room))
    return await store.save(Write(room.code, 1, state, record, cold=cold, lists=_lists(room, None)))


async def save_room(
    store: Store, before: Saved, room: Room, event: Event, moment: Moment
) -> Saved | None:
    """Store the room that the event led to. None if another server has changed it meanwhile."""
    old, version, now = before.room, before.version + 1, moment.now
    cold = game = None
    if room.chat is not old.chat or before.outdated or _needs_touch(before, now):
        cold = Cold(room.display, now, codec.encode_extras(room))
    if room.games_played > old.games_played and (finished := finished_game(room, now)):
        game = Archived(finished.id, room.games_played, codec.encode(finished))
    lists = _lists(room, None if before.outdated else old.deck)
    restart = version % CHECKPOINT_EVERY == 0 or "own" in lists or isinstance(event, WordsSet)
    record = codec.encode_checkpoint(room) if restart else codec.encode_action(event, moment)
    state = codec.encode_state(room, before.unknown)
    if not await store.save(Write(room.code, version, state, record, restart, cold, game, lists)):
        return None
    return Saved(room, version, now if cold else before.active_at, before.unknown)


def _lists(room: Room, stored: Deck | None) -> dict[str, bytes]:
    """Those that differ from what is stored."""
    lists = {}
    if room.deck is not stored:
        lists["used"] = codec.encode_used(room)
        if stored is None or room.deck.own != stored.own:
            lists["own"] = codec.encode(room.deck.own)
    return lists


def _needs_touch(saved: Saved, now: float) -> bool:
    return now - saved.active_at > TOUCH_SECONDS

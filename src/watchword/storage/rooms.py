"""Loading and saving rooms as values, on any store."""

from typing import NamedTuple

from watchword.protocol.events import Event, WordsSet
from watchword.protocol.show import finished_game
from watchword.rooms.moment import Moment
from watchword.rooms.room import Room
from watchword.storage import codec
from watchword.storage.store import Archived, Cold, Store, Write

LONGEST_LOG = 1000  # then it starts again from a checkpoint, so that no room grows without end
TOUCH_SECONDS = 3600  # how far behind a room's recorded activity may be


class Saved(NamedTuple):
    room: Room
    version: int
    active_at: float


async def load_room(store: Store, code: str) -> Saved | None:
    """Raises `ValueError` for a room that cannot be read."""
    stored = await store.load(code)
    if stored is None:
        return None
    return Saved(codec.decode_room(stored.state, stored.extras), stored.version, stored.active_at)


async def add_room(store: Store, room: Room, now: float) -> bool:
    """False if its code is taken."""
    cold = Cold(room.display, now, codec.encode_extras(room))
    return await store.save(
        Write(room.code, 1, codec.encode_state(room), codec.encode_checkpoint(room), cold=cold)
    )


async def save_room(
    store: Store, before: Saved, room: Room, event: Event, moment: Moment
) -> Saved | None:
    """Store the room that the event led to. None if another server has changed it meanwhile."""
    old, version, now = before.room, before.version + 1, moment.now
    cold = game = None
    if room.deck is not old.deck or room.chat is not old.chat or _needs_touch(before, now):
        cold = Cold(room.display, now, codec.encode_extras(room))
    if room.tally.games > old.tally.games and (finished := finished_game(room, now)):
        game = Archived(finished.id, room.tally.games, codec.encode(finished))
    restart = version % LONGEST_LOG == 0 or isinstance(event, WordsSet)  # a list can be large
    record = codec.encode_checkpoint(room) if restart else codec.encode_action(event, moment)
    write = Write(room.code, version, codec.encode_state(room), record, restart, cold, game)
    if not await store.save(write):
        return None
    return Saved(room, version, now if cold else before.active_at)


def _needs_touch(saved: Saved, now: float) -> bool:
    return now - saved.active_at > TOUCH_SECONDS

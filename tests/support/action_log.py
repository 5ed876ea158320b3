"""Replaying a room's log of actions, to check it against the stored room."""

import msgspec

from watchword.protocol.apply import apply
from watchword.rooms.moment import Moment
from watchword.storage import codec
from watchword.storage.store import Parts


def replay_log(log, own, packs, limits):
    """The room that a log leads to, given the words and limits that it was written under."""
    first, *rest = log
    start = msgspec.json.decode(first, type=codec.Checkpoint)
    state, extras, used = map(bytes, (start.state, start.extras, start.used))
    room = codec.decode_room(Parts(state, extras, codec.encode(own), used)).room
    for record in rest:
        last = msgspec.json.decode(record, type=codec.Action)
        for action in (*last.earlier, last):
            room = apply(room, action.event, Moment(action.now, action.seed, packs, limits))
    return room

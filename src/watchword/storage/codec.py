"""Rooms and their logs as bytes. These shapes are the stored format: see docs/architecture.md."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from watchword.protocol.apply import apply
from watchword.protocol.events import Event
from watchword.rooms.moment import Moment, RoomLimits
from watchword.rooms.room import ChatLine, Deck, Room
from watchword.rules import VARIANTS
from watchword.words.packs import Pack

encode = msgspec.json.Encoder().encode

_NO_DECK = Deck()


class _State(Struct):
    room: Room  # without its game and extras
    variant: str | None
    game: Raw


class _Extras(Struct):
    deck: Deck
    chat: tuple[ChatLine, ...]


class _Action(Struct, tag="action"):
    now: float
    seed: str
    event: Event


class _Checkpoint(Struct, tag="checkpoint"):
    state: Raw
    extras: Raw


def encode_state(room: Room) -> bytes:
    bare = replace(room, game=None, deck=_NO_DECK, chat=())
    return encode(_State(bare, room.game.variant if room.game else None, Raw(encode(room.game))))


def encode_extras(room: Room) -> bytes:
    return encode(_Extras(room.deck, room.chat))


def decode_room(state: bytes | Raw, extras: bytes | Raw) -> Room:
    """Raises `ValueError` for bytes that are not a room."""
    try:
        hot = msgspec.json.decode(state, type=_State)
        cold = msgspec.json.decode(extras, type=_Extras)
        game = msgspec.json.decode(hot.game, type=VARIANTS[hot.variant]) if hot.variant else None
    except Exception as error:
        # Its message could quote a key.
        raise ValueError(type(error).__name__) from None
    return replace(hot.room, game=game, deck=cold.deck, chat=cold.chat)


def encode_action(event: Event, moment: Moment) -> bytes:
    return encode(_Action(moment.now, moment.seed, event))


def encode_checkpoint(room: Room) -> bytes:
    return encode(_Checkpoint(Raw(encode_state(room)), Raw(encode_extras(room))))


def replay_log(log: Iterable[bytes], packs: Mapping[str, Pack], limits: RoomLimits) -> Room:
    """The room that a log leads to, given the packs and limits that it was written under."""
    first, *rest = log
    start = msgspec.json.decode(first, type=_Checkpoint)
    room = decode_room(start.state, start.extras)
    for record in rest:
        action = msgspec.json.decode(record, type=_Action)
        room = apply(room, action.event, Moment(action.now, action.seed, packs, limits))
    return room

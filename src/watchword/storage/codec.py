"""Rooms and their logs as bytes, in the format that docs/format.md sets down."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from watchword.protocol.apply import apply
from watchword.protocol.events import Event
from watchword.rooms.moment import Moment, RoomLimits
from watchword.rooms.room import ChatLine, Deck, Room
from watchword.rooms.settings import Settings
from watchword.rules import VARIANTS
from watchword.storage.store import FORMAT, Parts
from watchword.storage.upgrade import Plain, upgrade
from watchword.words.packs import Pack

encode = msgspec.json.Encoder().encode

_NO_DECK = Deck()


class Unknown(NamedTuple):
    """What a later version has added to a room. It is stored again as it was found."""

    room: Plain
    settings: Plain


class Decoded(NamedTuple):
    room: Room
    unknown: Unknown | None
    upgraded: bool
    list_versions: dict[str, int]


Change = tuple[Event, Moment]


class _Used(Struct):
    words: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()


class _Action(Struct, tag="action", omit_defaults=True):
    now: float
    seed: str
    event: Event
    earlier: tuple["_Action", ...] = ()  # marks, which waited for this commit


class _Checkpoint(Struct, tag="checkpoint"):
    """All but the room's own words, whose change starts the log again."""

    state: Raw
    extras: Raw
    used: Raw = Raw(b"null")


def encode_state(
    room: Room, unknown: Unknown | None = None, list_versions: Mapping[str, int] = {}
) -> bytes:
    bare: Room | Plain = replace(room, game=None, deck=_NO_DECK, chat=())
    if unknown:
        plain = msgspec.to_builtins(bare)
        bare = plain | unknown.room | {"settings": plain["settings"] | unknown.settings}
    variant = room.game.variant if room.game else None
    state = {"format": FORMAT, "room": bare, "variant": variant, "game": room.game}
    return encode(state | {"list_versions": list_versions})


def encode_extras(room: Room) -> bytes:
    return encode({"chat": room.chat})


def encode_used(room: Room) -> bytes:
    return encode(_Used(room.deck.used, room.deck.pictures))


def decode_room(parts: Parts) -> Decoded:
    """Raises `ValueError` for bytes that are not a room. A list that is left out is empty."""
    try:
        stored = msgspec.json.decode(parts.state) | msgspec.json.decode(parts.extras)
        stored["own"] = msgspec.json.decode(parts.own or b"[]")
        stored["used"] = msgspec.json.decode(parts.used or b"{}")
        upgraded = stored.get("format") != FORMAT
        upgrade(stored)
        versions = msgspec.convert(stored.get("list_versions", {}), dict[str, int])
        return Decoded(_room(stored), _unknown(stored["room"]), upgraded, versions)
    except Exception as error:
        # Its message could quote a key.
        raise ValueError(type(error).__name__) from None


def _room(stored: Plain) -> Room:
    used, variant = msgspec.convert(stored["used"], _Used), stored["variant"]
    return replace(
        msgspec.convert(stored["room"], Room, str_keys=True),
        game=msgspec.convert(stored["game"], VARIANTS[variant]) if variant else None,
        deck=Deck(msgspec.convert(stored["own"], tuple[str, ...]), used.words, used.pictures),
        chat=msgspec.convert(stored["chat"], tuple[ChatLine, ...]),
    )


def _unknown(room: Plain) -> Unknown | None:
    unknown = Unknown(
        {name: value for name, value in room.items() if name not in Room.__struct_fields__},
        {k: value for k, value in room["settings"].items() if k not in Settings.__struct_fields__},
    )
    return unknown if any(unknown) else None


def encode_action(event: Event, moment: Moment, earlier: Sequence[Change] = ()) -> bytes:
    waited = tuple([_Action(then.now, then.seed, mark) for mark, then in earlier])
    return encode(_Action(moment.now, moment.seed, event, waited))


def encode_checkpoint(room: Room) -> bytes:
    parts = encode_state(room), encode_extras(room), encode_used(room)
    return encode(_Checkpoint(*map(Raw, parts)))


def replay_log(
    log: Iterable[bytes], own: Iterable[str], packs: Mapping[str, Pack], limits: RoomLimits
) -> Room:
    """The room that a log leads to, given the words and limits that it was written under."""
    first, *rest = log
    start = msgspec.json.decode(first, type=_Checkpoint)
    state, extras, used = map(bytes, (start.state, start.extras, start.used))
    room = decode_room(Parts(state, extras, encode(own), used)).room
    for record in rest:
        last = msgspec.json.decode(record, type=_Action)
        for action in (*last.earlier, last):
            room = apply(room, action.event, Moment(action.now, action.seed, packs, limits))
    return room

"""Rooms and their logs as bytes, in the format that docs/format.md sets down."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from watchword.protocol.events import Event
from watchword.rooms.moment import Moment
from watchword.rooms.room import ChatLine, Deck, Room
from watchword.rules import VARIANTS
from watchword.storage.store import FORMAT, Parts, StoreError, check_format
from watchword.storage.upgrade import Plain, upgrade

encode = msgspec.json.Encoder().encode

_NO_DECK = Deck()


class Decoded(NamedTuple):
    room: Room
    format: int  # that it was stored in
    list_versions: dict[str, int]
    log_bytes: int


Change = tuple[Event, Moment]


class _Used(Struct):
    words: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()


class Action(Struct, tag="action", omit_defaults=True):
    now: float
    seed: str
    event: Event
    earlier: tuple["Action", ...] = ()  # marks, which waited for this commit


class Checkpoint(Struct, tag="checkpoint"):
    """All but the room's own words, whose change starts the log again."""

    state: Raw
    extras: Raw
    used: Raw = Raw(b"null")


def encode_state(room: Room, list_versions: Mapping[str, int] = {}, log_bytes: int = 0) -> bytes:
    bare = replace(room, game=None, deck=_NO_DECK, chat=())
    variant = room.game.variant if room.game else None
    state = {"format": FORMAT, "room": bare, "variant": variant, "game": room.game}
    return encode(state | {"list_versions": list_versions, "log_bytes": log_bytes})


def encode_extras(room: Room) -> bytes:
    return encode({"chat": room.chat})


def encode_used(room: Room) -> bytes:
    return encode(_Used(room.deck.used, room.deck.pictures))


def encode_own(deck: Deck) -> bytes:
    """A word that has a meaning is a pair."""
    known = deck.meanings
    return encode([(word, known[word]) if word in known else word for word in deck.own])


def decode_room(parts: Parts) -> Decoded:
    """Raises `ValueError` for bytes that are not a room. A list that is left out is empty."""
    try:
        stored = msgspec.json.decode(parts.state) | msgspec.json.decode(parts.extras)
        stored["own"] = msgspec.json.decode(parts.own or b"[]")
        stored["used"] = msgspec.json.decode(parts.used or b"{}")
        found = stored.get("format", 1)
        check_format(found, "It")
        upgrade(stored)
        versions = msgspec.convert(stored.get("list_versions", {}), dict[str, int])
        return Decoded(_room(stored), found, versions, int(stored.get("log_bytes", 0)))
    except StoreError:
        raise ValueError("a newer Watchword wrote it") from None
    except Exception as error:
        # Its message could quote a key.
        raise ValueError(type(error).__name__) from None


def _room(stored: Plain) -> Room:
    used, variant = msgspec.convert(stored["used"], _Used), stored["variant"]
    own = msgspec.convert(stored["own"], list[str | tuple[str, str]])
    words = tuple([it if isinstance(it, str) else it[0] for it in own])
    meanings = dict(it for it in own if not isinstance(it, str))
    return replace(
        msgspec.convert(stored["room"], Room, str_keys=True),
        game=msgspec.convert(stored["game"], VARIANTS[variant]) if variant else None,
        deck=Deck(words, used.words, used.pictures, meanings),
        chat=msgspec.convert(stored["chat"], tuple[ChatLine, ...]),
    )


def encode_action(event: Event, moment: Moment, earlier: Sequence[Change] = ()) -> bytes:
    waited = tuple([Action(then.now, then.seed, mark) for mark, then in earlier])
    return encode(Action(moment.now, moment.seed, event, waited))


def encode_checkpoint(room: Room) -> bytes:
    parts = encode_state(room), encode_extras(room), encode_used(room)
    return encode(Checkpoint(*map(Raw, parts)))

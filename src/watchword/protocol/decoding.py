"""Reading what a client sends, which may be anything."""

import json
import re
from itertools import accumulate
from typing import TypeVar

import msgspec
from msgspec.json import Decoder

from watchword.protocol.commands import ClientMessage, Id
from watchword.rooms.refusal import Refusal

T = TypeVar("T")

CLIENT_MESSAGE: Decoder[ClientMessage] = Decoder(ClientMessage)
_ID: Decoder[str] = Decoder(Id)

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")


def decode(data: bytes, decoder: Decoder[T], most_bytes: int, most_nesting: int) -> T:
    if len(data) > most_bytes:
        raise Refusal("message_too_large", most=most_bytes)
    try:
        decoded = decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("malformed", detail=str(error)[:200]) from None
    # Second, since it is slow over a mass of brackets, at which the decoder stops at once.
    if _nested_deeper(data, most_nesting):
        raise Refusal("malformed", detail=f"JSON may be nested {most_nesting} deep at most")
    return decoded


def command_id(data: bytes) -> str | None:
    """The id of a message that was refused unread, so that its sender knows which it was."""
    try:
        # Not msgspec's reader, which gives up at half of a surrogate pair anywhere in the message.
        message = json.loads(data.decode(errors="replace"), strict=False)
        return _ID.decode(json.dumps(message["id"]))
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, RecursionError):
        return None


def _nested_deeper(data: bytes, most: int) -> bool:
    if data.count(b"[") + data.count(b"{") <= most:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _BRACKET.findall(_STRING.sub(b"", data)))
    return any(depth > most for depth in accumulate(steps))

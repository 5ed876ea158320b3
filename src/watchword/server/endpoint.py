"""What every API request goes through: the limits, reading its body, and refusals as statuses."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec
from msgspec.json import Decoder
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from watchword.protocol.decoding import decode
from watchword.protocol.messages import Refused
from watchword.rooms.refusal import Refusal
from watchword.server.guard import address_of
from watchword.server.site import Site
from watchword.service.codes import hash_token
from watchword.storage.store import Unconfirmed
from watchword.words.lists.refusals import UnreadableList

T = TypeVar("T")

BYTES_A_REQUEST = 10_000  # a larger answer counts as several

_STATUS = {
    "malformed": 400,
    "push_refused": 400,
    "host_only": 403,
    "owner_only": 403,
    "wrong_origin": 403,
    "password_needed": 403,
    "wrong_password": 403,
    "no_such_room": 404,
    "no_such_game": 404,
    "no_such_pack": 404,
    "message_too_large": 413,
    "too_large": 413,
    "no_websocket": 426,
    "stored_too_much": 429,
    "too_many_wrong_passwords": 429,
    "too_fast": 429,
    "too_many_rooms": 429,
    "too_many_wrong_codes": 429,
    "server_fault": 500,
    "room_unreadable": 500,
    "store_unavailable": 503,
}


def endpoint(
    site: Site, answer: Callable[[Site, Request], Awaitable[object]]
) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        address = address_of(request)
        try:
            site.guard.check_origin(request)
            site.guard.requests.take(address)
            with site.guard.guessing_codes(address):
                body = await answer(site, request)
        except ClientDisconnect:
            return Response(status_code=400)
        except Unconfirmed as error:  # no refusal, which would promise that nothing changed
            site.hub.node.heartbeat.note(error)
            return Response(b'{"type":"unconfirmed"}', 503, media_type="application/json")
        except UnreadableList as error:
            body = Refused(None, error.code, {})
        except Exception as error:
            body = site.refused(error)
        status = _STATUS.get(body.code, 422) if isinstance(body, Refused) else 200
        text = msgspec.json.encode(body)
        site.guard.requests.charge(address, len(text) // BYTES_A_REQUEST)
        return Response(text, status, {"cache-control": "no-store"}, "application/json")

    return respond


def token_of(request: Request) -> str:
    return hash_token(request.headers.get("authorization", "").removeprefix("Bearer "))


async def json_of(site: Site, request: Request, decoder: Decoder[T]) -> T:
    most, nesting = site.config.limits.message_bytes, site.config.limits.nesting
    return decode(await body_of(request, most) or b"{}", decoder, most, nesting)


async def body_of(request: Request, most: int) -> bytes:
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > most:
        raise Refusal("message_too_large", most=most)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise Refusal("message_too_large", most=most)
    return bytes(body)

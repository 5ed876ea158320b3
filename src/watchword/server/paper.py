"""Keys and cards for a game that is played on a table, and so has no room."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request

from watchword.protocol.messages import PackView
from watchword.rooms.refusal import Refusal
from watchword.rules import FULL_BOARD, Classic, Duet, Game, Identity, Side
from watchword.server.guard import address_of
from watchword.server.site import Site
from watchword.words.pictures import compose

T = TypeVar("T")

Box = Literal["classic", "pictures", "duet"]

_BLANKS = [str(card) for card in range(FULL_BOARD)]  # the players have the real cards
_DEALS: dict[Box, Callable[[], Game]] = {
    "classic": lambda: Classic.deal(_BLANKS),
    "pictures": lambda: Classic.deal(_BLANKS, size=20),
    "duet": lambda: Duet.deal(_BLANKS),
}


class _KeysWanted(Struct):
    game: Box
    count: Annotated[int, Meta(ge=1, le=48)] = 1


class _PicturesWanted(Struct):
    count: Annotated[int, Meta(ge=1, le=140)]


class KeyFace(Struct):
    side: Side  # the team that starts, or in Duet the side that may look
    identities: list[Identity]  # row by row, five across, as the first face's holder sees them


class KeyCards(Struct):
    cards: list[list[KeyFace]]  # Duet's have two faces
    covers: dict[Identity, int]  # enough for a game with any key
    address: str | None  # where other devices reach this server, if it knows


async def key_cards(site: Site, request: Request) -> KeyCards:
    wanted = _query(request, _KeysWanted)
    games = [_DEALS[wanted.game]() for _ in range(wanted.count)]
    return KeyCards(list(map(_faces, games)), _covers(games[0]), site.config.address)


async def picture_cards(site: Site, request: Request) -> list[str]:
    wanted = _query(request, _PicturesWanted)
    site.guard.uploads.take(address := address_of(request))
    return await site.readers.run(address, partial(compose, wanted.count, SystemRandom()))


async def packs(site: Site, _: Request) -> list[PackView]:
    return site.packs


async def pack_words(site: Site, request: Request) -> tuple[str, ...]:
    wanted = request.path_params["id"]
    if pack := site.hub.node.packs.get(wanted):
        return pack.words
    raise Refusal("no_such_pack", pack=wanted[:100])


def _faces(game: Game) -> list[KeyFace]:
    sides = [game.turn] if game.turn else list(game.keys)
    cards = range(len(game.words))
    return [KeyFace(side, [game.keys[side][card] for card in cards]) for side in sides]


def _covers(game: Game) -> dict[Identity, int]:
    # Either team may be the one that starts, and Duet's timer tokens are its bystanders.
    agents = dict.fromkeys(game.agents_left, max(game.agents_left.values()))
    bystanders = game.tokens or _faces(game)[0].identities.count("bystander")
    return agents | {"bystander": bystanders, "assassin": 1}


def _query(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", detail=str(error)[:200]) from None

"""The HTTP requests: what is too large for the socket, or needs no room. See docs/protocol.md."""

import logging
import re
from contextlib import AbstractAsyncContextManager
from functools import partial
from itertools import combinations

import msgspec
from msgspec.json import Decoder
from starlette.requests import Request
from starlette.routing import Route

from watchword.bots.advisor import LANGUAGES
from watchword.protocol.decoding import decode
from watchword.protocol.events import WordsSet
from watchword.protocol.frames import game_replay
from watchword.protocol.http import (
    BrowserSubscription,
    Campaign,
    GameReplay,
    GameSummary,
    LanguageView,
    ListPreview,
    NewRoom,
    OwnWords,
    PushKey,
    Review,
    RoomMade,
)
from watchword.protocol.messages import View
from watchword.protocol.show import room_view, seat_view
from watchword.rooms.kinds.campaign import MISSIONS
from watchword.rooms.permissions import require
from watchword.rooms.play.own_words import sift
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Subscription
from watchword.server import paper
from watchword.server.endpoint import BYTES_A_REQUEST, body_of, endpoint, json_of, token_of
from watchword.server.guard import address_of, words_size
from watchword.server.site import Site
from watchword.service.boards_and_reviews import Asker
from watchword.service.codes import read_code
from watchword.service.live_room import LiveRoom
from watchword.words.lists.reader import read_list
from watchword.words.referee import depths

log = logging.getLogger(__name__)

_NEW_ROOM, _OWN_WORDS, _SUMMARY = Decoder(NewRoom), Decoder(OwnWords), Decoder(GameSummary)
_SUBSCRIPTION = Decoder(BrowserSubscription)


async def make_room(site: Site, request: Request) -> RoomMade:
    wanted = await json_of(site, request, _NEW_ROOM)
    address = address_of(request)
    site.guard.check_password(address, wanted.password)
    with site.guard.making_rooms(address, 1):
        if wanted.daily is None:
            return RoomMade(await site.hub.make_room(wanted.language))
        return RoomMade(await site.hub.make_daily_room(wanted.daily, wanted, _asker(site, request)))


async def not_a_socket(site: Site, request: Request) -> None:
    """A page that cannot open its socket posts here, to learn why. A GET was meant to be one."""
    if request.method == "GET" and site.proxy_warnings.take():
        log.warning(
            "A request for a WebSocket came as plain HTTP, so that page cannot enter a room."
            " Have the proxy in front pass on the Upgrade and Connection headers, over HTTP/1.1."
        )
    raise Refusal("no_websocket")


async def glance(site: Site, request: Request) -> View:
    """What a socket would be shown, for someone who only wants to know whose move it is."""
    async with _room(site, request) as live:
        return View(room_view(live.room), seat_view(live.room, live.room.member(token_of(request))))


async def languages(site: Site, request: Request) -> dict[str, LanguageView]:
    return {code: LanguageView(depth, code in LANGUAGES) for code, depth in depths().items()}


async def campaign(site: Site, request: Request) -> Campaign:
    missions = list(MISSIONS.values())
    paths = [(a.id, b.id) for a, b in combinations(missions, 2) if a.borders(b)]
    return Campaign(missions, paths)


async def preview_list(site: Site, request: Request) -> ListPreview:
    site.guard.uploads.take(address_of(request))
    data = await body_of(request, site.config.limits.upload_bytes)
    source = data.decode(errors="replace") if "pasted" in request.query_params else data
    language = request.query_params.get("language", "en")
    columns, sheets, meaning = (_numbers(request, name) for name in ("column", "sheet", "meaning"))
    read = partial(read_list, source, language, columns, sheets, min(meaning, default=None))
    return ListPreview(**vars(await site.readers.run(address_of(request), read)))


def _numbers(request: Request, name: str) -> set[int]:
    wanted = request.query_params.getlist(name)
    return {int(number) if re.fullmatch(r"\d{1,6}", number) else 0 for number in wanted}


async def own_words(site: Site, request: Request) -> OwnWords:
    token = token_of(request)
    async with _room(site, request) as live:
        person = live.room.member(token)
        if request.method == "PUT":
            require(live.room, person, "set_words")  # before the body is read
            await _save_words(site, request, live)
        deck, per_board = live.room.deck, live.room.settings.own_per_board
        # The others see those of the board, and only if the owner says so.
        if not deck.meanings or person.id != live.room.owner:
            return OwnWords(deck.own, per_board)
        return OwnWords(deck.own, per_board, tuple(deck.meanings.get(it, "") for it in deck.own))


async def _save_words(site: Site, request: Request, live: LiveRoom) -> None:
    address = address_of(request)
    site.guard.uploads.take(address)
    limits = site.config.limits
    most = 2 * limits.upload_bytes  # JSON's quotes and commas make a list longer than its file was
    body = await body_of(request, most)

    def read() -> tuple[OwnWords, dict[str, str]]:
        own = decode(body, _OWN_WORDS, most, limits.nesting)
        return own, sift(own.words, own.meanings or ())

    own, sifted = await site.readers.run(address, read)
    words = tuple(sifted)
    meanings = None if own.meanings is None else {it: sifted[it] for it in words if sifted[it]}
    size = words_size(words, live.room.deck.meanings if meanings is None else meanings)
    with site.guard.stored_bytes.spending(address, size * (1 + len(live.room.tables))):
        event = WordsSet(token_of(request), words, own.per_board, meanings, own.show_meanings)
        await site.classes.change(live, event)


async def push_key(site: Site, request: Request) -> PushKey:
    return PushKey(await site.notifier.public_key() if site.notifier else None)


async def subscribe(site: Site, request: Request) -> PushKey:
    token = token_of(request)
    async with _room(site, request) as live:
        live.room.member(token)
        its = await json_of(site, request, _SUBSCRIPTION)
        if site.notifier is None:
            raise Refusal("push_refused")
        subscription = Subscription(token, its.endpoint, its.keys.p256dh, its.keys.auth)
        with site.guard.stored_bytes.spending(address_of(request), len(its.endpoint)):
            await site.notifier.subscribe(live, subscription)
    return await push_key(site, request)


async def past_games(site: Site, request: Request) -> list[GameSummary]:
    async with _room(site, request) as live:
        live.room.member(token_of(request))
    async with site.hub.reads.of(address := address_of(request)):
        games = await site.hub.node.store.games(live.code)
    site.guard.requests.charge(address, sum(map(len, games)) // BYTES_A_REQUEST)
    return [_SUMMARY.decode(game) for game in games]


async def finished_game(site: Site, request: Request) -> msgspec.Raw:
    return msgspec.Raw(await _export(site, request))


async def replay(site: Site, request: Request) -> GameReplay:
    return game_replay(await _export(site, request))


async def review(site: Site, request: Request) -> Review:
    finished = game_replay(await _export(site, request)).game
    return await site.hub.boards_and_reviews.review(finished, _asker(site, request))


def _room(site: Site, request: Request) -> AbstractAsyncContextManager[LiveRoom]:
    return site.hub.room(read_code(request.path_params["code"]), address_of(request))


def _asker(site: Site, request: Request) -> Asker:
    address = address_of(request)
    return Asker(address, partial(site.guard.studies.take, address))


async def _export(site: Site, request: Request) -> bytes:
    game_id = request.path_params["id"]
    async with site.hub.reads.of(address_of(request)):
        if re.fullmatch(r"\w{1,40}", game_id) and (game := await site.hub.node.store.game(game_id)):
            return game
    raise Refusal("no_such_game")


def routes(site: Site) -> list[Route]:
    return [
        Route("/socket", endpoint(site, not_a_socket), methods=["GET", "POST"]),
        Route("/api/rooms", endpoint(site, make_room), methods=["POST"]),
        Route("/api/word-lists", endpoint(site, preview_list), methods=["POST"]),
        Route("/api/languages", endpoint(site, languages)),
        Route("/api/missions", endpoint(site, campaign)),
        Route("/api/rooms/{code}", endpoint(site, glance)),
        Route("/api/rooms/{code}/words", endpoint(site, own_words), methods=["GET", "PUT"]),
        Route("/api/push", endpoint(site, push_key)),
        Route("/api/rooms/{code}/push", endpoint(site, subscribe), methods=["PUT"]),
        Route("/api/rooms/{code}/games", endpoint(site, past_games)),
        Route("/api/games/{id}", endpoint(site, finished_game)),
        Route("/api/games/{id}/replay", endpoint(site, replay)),
        Route("/api/keys", endpoint(site, paper.key_cards)),
        Route("/api/pictures", endpoint(site, paper.picture_cards)),
        Route("/api/packs", endpoint(site, paper.packs)),
        Route("/api/packs/{id}", endpoint(site, paper.pack_words)),
        Route("/api/games/{id}/review", endpoint(site, review)),
    ]

"""The limits on who may ask how much. Each server counts for itself."""

import hmac
import ipaddress
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import msgspec
from starlette.requests import HTTPConnection

from watchword.rooms.refusal import Refusal, RefusalCode
from watchword.rooms.room import Room
from watchword.rules import IllegalMove
from watchword.server.config import Config
from watchword.service.codes import hash_token

MOST_ADDRESSES = 20_000  # beyond these, the one heard from longest ago is forgotten
ROOM_BYTES = 4000  # about what a store needs for a new room
GAME_BYTES = 5000  # for a finished game
RECORD_BYTES = 200  # and for a change, beyond what was sent

log = logging.getLogger(__name__)


class Allowance:
    """So many in so many seconds, refilled evenly."""

    __slots__ = ("_at", "_left", "_most", "_rate")

    def __init__(self, most: float, seconds: float) -> None:
        self._most = self._left = most
        self._rate = most / seconds
        self._at = time.monotonic()

    @property
    def spent(self) -> bool:
        self._refill()
        return self._left < 1

    def take(self, count: int = 1) -> bool:
        if self.spent or self._left < count:
            return False
        self._left -= count
        return True

    def adjust(self, count: int) -> None:
        self._refill()
        self._left = max(self._left + count, 0)

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate)
        self._at = now


class Allowances:
    """One for each address."""

    def __init__(self, most: int, seconds: float, refusal: RefusalCode) -> None:
        self._size = most, seconds
        self._refusal = refusal
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def check(self, address: str) -> None:
        if (allowance := self._by_address.get(address)) and allowance.spent:
            raise Refusal(self._refusal)

    def take(self, address: str, count: int = 1) -> None:
        if not self._of(address).take(count):
            raise Refusal(self._refusal)

    def charge(self, address: str, count: int) -> None:
        """For what has been done already, or is never refused."""
        self._of(address).adjust(-count)

    @contextmanager
    def spending(self, address: str, count: int = 1) -> Iterator[None]:
        """What is refused makes nothing, and so costs nothing."""
        self.take(address, count)
        try:
            yield
        except (Refusal, IllegalMove):
            self._of(address).adjust(count)
            raise

    def _of(self, address: str) -> Allowance:
        allowance = self._by_address.pop(address, None) or Allowance(*self._size)
        self._by_address[address] = allowance
        if len(self._by_address) > MOST_ADDRESSES:
            self._by_address.popitem(last=False)
        return allowance


class Guard:
    def __init__(self, config: Config) -> None:
        limits = self._limits = config.limits
        self._public_host = (config.public_url or "").partition("://")[2].partition("/")[0].lower()
        self.requests = Allowances(limits.requests_a_minute, 60, "too_fast")
        self.uploads = Allowances(limits.uploads_a_minute, 60, "too_fast")
        self.studies = Allowances(limits.studies_a_minute, 60, "too_fast")
        self.rooms = Allowances(limits.rooms_an_hour, 3600, "too_many_rooms")
        self.wrong_codes = Allowances(limits.wrong_codes_a_minute, 60, "too_many_wrong_codes")
        self.stored_bytes = Allowances(limits.stored_mb_a_day * 10**6, 86400, "stored_too_much")
        self._password = config.password
        self._wrong_passwords = Allowances(
            limits.wrong_passwords_a_minute, 60, "too_many_wrong_passwords"
        )
        self._origin_warnings = Allowance(1, 600)
        self.sockets = 0
        self._sockets_by_address: Counter[str] = Counter()

    def check_origin(self, connection: HTTPConnection) -> None:
        """Another site's page may not use this server. A program that is no browser has none."""
        origin = connection.headers.get("origin")
        if origin is not None:
            host = origin.lower().partition("://")[2]
            asked = connection.headers.get("host", "").lower()
            usual = asked.removesuffix(":443").removesuffix(":80")  # which an origin leaves out
            if not host or host not in (asked, usual, self._public_host):
                if self._origin_warnings.take():
                    log.warning(
                        "Refused a page from %a, as the request was for the host %a. If that page"
                        " is yours, have the proxy pass on the Host header, or set --public-url.",
                        origin[:100],
                        asked[:100],
                    )
                raise Refusal("wrong_origin")

    def check_password(self, address: str, given: str | None) -> None:
        if self._password is None:
            return
        if not given:
            raise Refusal("password_needed")
        self._wrong_passwords.check(address)  # the right one too, or it would stand out
        if not hmac.compare_digest(hash_token(given), hash_token(self._password)):
            self._wrong_passwords.take(address)
            raise Refusal("wrong_password")

    @contextmanager
    def making_rooms(self, address: str, count: int, words: int = 0) -> Iterator[None]:
        """`words` is the size of the own words that each starts with."""
        size = count * (ROOM_BYTES + words)
        with self.rooms.spending(address, count), self.stored_bytes.spending(address, size):
            yield

    @contextmanager
    def guessing_codes(self, address: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.code in ("no_such_room", "no_such_game", "pass_spent", "link_replaced"):
                self.wrong_codes.take(address)
            raise

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.requests.take(address)
        held = self._sockets_by_address
        limits = self._limits
        if self.sockets >= limits.connections or held[address] >= limits.connections_an_address:
            raise Refusal("too_many_connections")
        self.sockets += 1
        held[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            held[address] -= 1
            if not held[address]:
                del held[address]


def words_size(words: Sequence[str], meanings: Mapping[str, str]) -> int:
    return len(msgspec.json.encode([words, meanings]))


def games_size(room: Room) -> int:
    """About what is kept of a game there, or of one at each of its tables."""
    return GAME_BYTES * (len(room.tables) or 1) + RECORD_BYTES * len(room.people)


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


def network_of(host: str) -> str:
    """On IPv6 one household has a whole /64, so that is what counts."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

"""A server's settings. docs/hosting.md says what each is for."""

from dataclasses import dataclass, field
from pathlib import Path

from watchword.rooms.moment import RoomLimits
from watchword.words.lists import MAX_BYTES


@dataclass(frozen=True)
class Limits:
    """Those for an address leave room for a whole school behind one."""

    message_bytes: int = 4096
    upload_bytes: int = MAX_BYTES
    nesting: int = 8
    rooms: int = 200_000
    rooms_an_hour: int = 300  # an address
    stored_mb_a_day: int = 200  # an address
    connections: int = 10_000
    connections_an_address: int = 2000
    commands_a_second: int = 20  # a socket, which may save up five seconds' worth
    requests_a_minute: int = 3000  # an address: API calls and new sockets
    uploads_a_minute: int = 60  # an address
    studies_a_minute: int = 20  # an address: reviews, and daily boards not yet worked out
    wrong_codes_a_minute: int = 60  # an address
    wrong_passwords_a_minute: int = 10  # an address
    thinkers: int = 1
    stall_seconds: int = 10


@dataclass(frozen=True)
class Config:
    data: Path
    database: str | None = field(default=None, repr=False)  # it may hold a password
    password: str | None = field(default=None, repr=False)  # for making a room
    packs: Path | None = None
    public_url: str | None = None
    address: str | None = None  # where others reach the server, if it knows
    proxies: tuple[str, ...] = ()
    push: bool = True
    push_services: tuple[str, ...] = ()  # origins, besides those of the browsers' makers
    keep_days: float = 90
    pace: float = 2
    limits: Limits = field(default_factory=Limits)
    room_limits: RoomLimits = field(default_factory=RoomLimits)

"""What the server sends over a socket."""

from typing import Any, Literal

from msgspec import Struct

from watchword.protocol.commands import snake_case
from watchword.protocol.views import RoomView, SeatView
from watchword.rooms.moment import RoomLimits
from watchword.rooms.play.clues import Way
from watchword.rooms.refusal import Param, Refusal, RefusalCode
from watchword.rooms.room import ChatLine
from watchword.rules import IllegalMove, Obstacle
from watchword.words.lists.refusals import ListProblem
from watchword.words.referee.ruling import RulingCode, Verdict


class Message(Struct, tag=snake_case):
    pass


class PackView(Struct, omit_defaults=True):
    id: str
    name: str
    language: str
    size: int
    drawing: str | None = None  # a theme's
    samples: tuple[str, ...] = ()


class Welcome(Message):
    now: float  # the server's clock, in seconds, which deadlines count by
    build: str  # a page with another build should reload
    address: str | None  # where others reach the server, if it knows better than the page does
    packs: list[PackView]  # but for the themes, which `api/packs` has too
    limits: RoomLimits
    room: str | None  # the code, which a display is not told
    display: str


class View(Message):
    room: RoomView
    you: SeatView | None  # None for a display


class Chat(Message):
    lines: list[ChatLine]


class Swap(Struct, tag_field="op", tag=snake_case):
    path: tuple[str, ...]
    value: Any


class Splice(Struct, tag_field="op", tag=snake_case):
    path: tuple[str, ...]
    pieces: list[Any]  # each a new item, or [from, to] for a run of the old list's


Edit = Swap | Splice


class Patch(Message):
    """In place of a view or a chat, to a socket that has asked for patches."""

    of: Literal["view", "chat"]
    edits: list[Edit]


class Ack(Message):
    """The command is stored, or is a mark. A view follows, unless nothing visible changed."""

    id: str


class Refused(Message):
    """Nothing changed. It is also the body of an HTTP error."""

    id: str | None
    code: RefusalCode | Obstacle | ListProblem
    params: dict[str, Param]


class ClueRuling(Message):
    id: str
    verdict: Verdict
    code: RulingCode | None
    word: str  # the visible word concerned
    rule: str
    way: Way


class Pong(Message):
    now: float


ServerMessage = Welcome | View | Chat | Patch | Ack | Refused | ClueRuling | Pong


def refused(error: Refusal | IllegalMove, command_id: str | None = None) -> Refused:
    if isinstance(error, Refusal):
        return Refused(command_id, error.code, error.params)
    return Refused(command_id, error.obstacle, {"word": error.word} if error.word else {})

"""Everything that can change a room. The store logs these, and the log replays to the room."""

from typing import Literal

from msgspec import Struct

from watchword.protocol.commands import GameCommand, RoomCommand, Split, snake_case
from watchword.rooms.kinds.classroom import Roll
from watchword.rooms.play.outages import Outage
from watchword.rooms.room import Subscription, Table
from watchword.rooms.thoughts import Thought


class _Event(Struct, frozen=True, tag=snake_case):
    pass


class Arrival(_Event, frozen=True):
    token: str  # hashed
    name: str | None = None
    pass_code: str | None = None
    link: str | None = None  # hashed
    table: str | None = None  # the one of this class at whose door they stand


class SignedOut(_Event, frozen=True):
    token: str  # hashed


class LinkKept(_Event, frozen=True):
    token: str  # hashed
    link: str  # hashed


class Subscribed(_Event, frozen=True):
    subscription: Subscription


class Unsubscribed(_Event, frozen=True):
    endpoint: str


class Issued(_Event, frozen=True, omit_defaults=True):
    person: int
    command: RoomCommand | GameCommand
    thought: Thought | None = (
        None  # a computer's. It is no part of a command, so nobody can send one.
    )


class Tick(_Event, frozen=True):
    """Time has passed. One server says who is connected to it, and which servers still run."""

    server: str
    here: frozenset[int]
    alive: frozenset[str]
    watched: bool = False  # a display is connected to it
    outages: tuple[Outage, ...] = ()
    hidden: frozenset[int] = frozenset()  # those here who have no page in sight


class WordsSet(_Event, frozen=True):
    token: str  # hashed
    words: tuple[str, ...]  # sifted
    per_board: int
    meanings: dict[str, str] | None = None  # None keeps what there is
    show_meanings: bool | None = None


class Divided(_Event, frozen=True):
    """The rooms for a `split` command have been made."""

    person: int
    command: Split
    tables: tuple[Table, ...]


class RollCalled(_Event, frozen=True):
    """A table hears from its main room."""

    roll: Roll


class BrowserAdded(_Event, frozen=True):
    """A main room hears that someone has taken their seat at a table to one more browser."""

    known: str  # the hashed token of one that they had
    token: str  # hashed


class TableGone(_Event, frozen=True):
    code: str


class Familiarity(_Event, frozen=True):
    """What the computer players make of the room's words."""

    unfamiliar: Literal["language", "words"] | None


Event = (
    Arrival
    | SignedOut
    | LinkKept
    | Subscribed
    | Unsubscribed
    | Issued
    | Tick
    | WordsSet
    | Divided
    | RollCalled
    | BrowserAdded
    | TableGone
    | Familiarity
)

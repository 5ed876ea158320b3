"""What a room keeps about a game beyond the rules' own state."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from watchword.rooms.seats import Seat
from watchword.rooms.thoughts import Thought
from watchword.rules import Identity, Number, Side

# So that nobody can grow a game without end. No real one comes near either.
TERSE_LOG = 300  # then remarks are dropped, but for who has been handed a key
LONGEST_LOG = 600  # then nothing that would be logged can be done

DailySeat = Literal["red_operative", "red_spymaster"]

EntryKind = Literal[
    # Moves. `side` made it; for a penalty or owning up, it gave the clue.
    "clue",
    "guess",
    "end_turn",
    "cover",
    "skip_cover",
    "retire",
    "time_out",
    "penalty",
    "own_up",
    # Remarks
    "challenge",
    "concede",
    "dispute",
    "clue_falls",
    "clue_stands",
    "swap",
    "seat",
    "host",
]


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line of the game's log. Everyone reads it, so it holds nothing secret."""

    kind: EntryKind
    side: Side | None = None
    by: str | None = None
    word: str | None = None
    number: Number | None = None
    identity: Identity | None = None
    overruled: bool = False  # a clue given against the referee (V10)
    seat: Seat | None = None  # one that shows a key, taken in mid-game
    browsers: int | None = None  # that show this seat its key, where there are several
    voucher: str | None = None  # on whose word the latest of them does
    votes: tuple[int, int] | None = None  # invalid, valid
    tied: bool = False  # that vote, so that the referee decided
    sudden_death: bool = False  # a guess that answers no clue (D10)
    at: int | None = None  # when, unless it was logged in format 1


class Player(Struct, frozen=True):
    name: str
    seat: Seat


class Mark(Struct, frozen=True):
    card: int
    person: int


class Clock(Struct, frozen=True):
    strict: bool  # otherwise the hourglass, which only nudges
    seconds: int
    ends_at: float | None  # None while it stands still
    left: float = 0  # while it stands still
    paused: bool = False
    idle: bool = False  # it paused itself, as nobody was moving


class Question(Struct, frozen=True):
    """V10"""

    side: Side
    word: str
    ends_at: float
    answer: Literal["allowed", "refused", "unanswered"] | None = None


class Challenge(Struct, frozen=True):
    by: int
    ends_at: float
    voters: tuple[int, ...] | None = None  # None until it is disputed
    votes: dict[int, bool] = {}  # True: the clue is invalid

    def awaits(self, person: int) -> bool:
        return person in (self.voters or ()) and person not in self.votes


class Daily(Struct, frozen=True):
    date: str
    par: int
    seat: DailySeat = "red_operative"  # the person's


class Match(Struct, frozen=True, omit_defaults=True):
    id: str = ""
    tokens: int | None = None  # as dealt
    mistakes: int | None = None  # as dealt, in a mission
    mission: str | None = None  # of the campaign
    daily: Daily | None = None
    step: int = 0  # counts public moves only
    log: tuple[Entry, ...] = ()
    marks: tuple[Mark, ...] = ()
    clock: Clock | None = None
    challenge: Challenge | None = None
    failed_challenges: dict[Side, int] = {}  # by the side whose clue stood
    seen: dict[int, Side] = {}  # who has seen a key, and whose
    played: dict[int, Seat] = {}  # the latest seat of each person who has been here for it
    former: tuple[Player, ...] = ()  # they played, and left their seats before the end
    hurried: bool = False  # the computers make no pauses until a person moves
    excused_until: float = 0  # the end of the latest outage that its deadlines were put off for

    # The rest is secret.
    question: Question | None = None
    answered: tuple[Question, ...] = ()
    unchallengeable: bool = False  # this clue was allowed, or has been challenged
    owned_up: bool = False
    meant: dict[int, tuple[int, ...]] = {}  # cards, by the clue's place in the log
    thoughts: dict[int, Thought] = {}  # computers', by the move's place in the log

    def with_remark(self, entry: Entry) -> "Match":
        if len(self.log) >= TERSE_LOG and entry.kind != "seat":
            return self
        return replace(self, log=(*self.log, entry))

    def latest_clue(self, side: Side | None = None) -> int | None:
        """The place in the log of the latest clue, or of one side's latest."""
        for place in range(len(self.log) - 1, -1, -1):
            if self.log[place].kind == "clue" and side in (None, self.log[place].side):
                return place
        return None

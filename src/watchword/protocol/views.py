"""The shapes of what a room shows. Nothing reaches a player unless it has a field here."""

from typing import Literal

from msgspec import Struct

from watchword.rooms.actions import Action
from watchword.rooms.match import Clock, Daily, Entry, Mark, Question
from watchword.rooms.refusal import RefusalCode
from watchword.rooms.room import Table, Tally
from watchword.rooms.seats import Mode, Seat, Style
from watchword.rooms.settings import Settings
from watchword.rooms.thoughts import Thought
from watchword.rules import Clue, Identity, Phase, Reason, Side


class PersonView(Struct, frozen=True):
    id: int
    name: str  # no two in a room look alike
    seat: Seat
    connected: bool
    absent: bool  # away for two minutes, so their seat can be handed on
    computer: Style | None
    muted: bool


class ChallengeView(Struct):
    by: int
    ends_at: float
    voters: tuple[int, ...] | None  # None until it is disputed
    voted: list[int]
    jury: int  # how many would vote. With none, the referee decides.


class ClaimView(Struct):
    by: int  # says that they are
    person: int
    vouchers: list[int]  # any of whom may answer
    refused: bool


class KnockView(Struct):
    id: str
    name: str


class CampaignView(Struct):
    won: tuple[str, ...]
    open: list[str]


class OutcomeView(Struct):
    winners: list[Side]
    reason: Reason
    score: int | None
    keys: dict[Side, str]
    meant: dict[int, tuple[int, ...]]  # cards, by the clue's place in the log


class GameView(Struct):
    id: str
    step: int
    words: tuple[str, ...]
    meanings: dict[int, str]  # by card, where the room shows them
    covers: tuple[Identity | None, ...]
    tried: tuple[tuple[int, Side], ...]  # Duet: a card, and the side that may not guess it again
    marks: tuple[Mark, ...]
    phase: Phase
    turn: Side | None
    clue_givers: tuple[Side, ...]
    guessers: tuple[Side, ...]
    partners: dict[Side, Side]  # for each side that guesses, whose clues it gets
    coverer: Side | None  # picks one of `turn`'s agents
    clue: Clue | None
    guesses_left: int | None
    agents_left: dict[Identity, int]
    tokens: int | None
    mistakes: int | None  # still allowed, in a mission
    silent: tuple[Side, ...]  # Duet: they give no more clues
    log: tuple[Entry, ...]
    thoughts: dict[int, Thought]  # computers', by the move's place in the log
    clock: Clock | None
    challenge: ChallengeView | None
    stranded: tuple[Side, ...]  # they have nobody left who may guess
    hurried: bool
    mission: str | None
    daily: Daily | None
    outcome: OutcomeView | None


class RoomView(Struct):
    """The same for everyone, a display included. It holds no way into the room."""

    host: int | None  # its owner, or who stands in for them
    owner: int | None
    people: list[PersonView]
    settings: Settings
    seats: tuple[Seat, ...]  # those of the chosen mode
    sizes: tuple[int, ...]  # of its boards
    missing: tuple[Seat, ...]
    fitting_modes: tuple[Mode, ...]
    own_words: int
    unfamiliar: Literal["language", "words"] | None
    claims: list[ClaimView]
    next_spymasters: list[int]  # after a game: who a `start` that rotates would choose
    campaign: CampaignView | None  # in Duet, or once a mission has been won
    tally: Tally
    game: GameView | None


class SeatView(Struct, omit_defaults=True):
    """For one person alone."""

    id: int
    can: list[Action]
    open_seats: tuple[Seat, ...]
    closed_seats: dict[Seat, RefusalCode] | None = None  # why they may not take an empty one
    duty: Action | None = None  # what the game is waiting for them to do
    picks: dict[Action, list[int]] | None = None  # the cards that each of these commands may name
    browsers: int = 1
    side: Side | None = None  # whose key this is
    key: str | None = None
    agents: list[int] | None = None  # the cards that they have yet to get across
    last_giver: bool = False  # their retiring would start sudden death
    question: Question | None = None
    meant: dict[int, tuple[int, ...]] | None = None  # cards, by the clue's place in the log
    owned_up: bool = False
    passes: dict[Seat, str] | None = None  # for a shared screen to show as QR codes
    carry: str | None = None
    namesake: int | None = None  # whom a newcomer may be, by the name that they gave
    group: str | None = None  # the code of their table, in a room that has been split
    groups: tuple[Table, ...] | None = None  # for its owner
    main_room: str | None = None  # at a table: the code of the room that it was split from
    called_back: bool = False  # to that room
    knocks: list[KnockView] | None = None  # for the host
    has_link: bool = False  # a personal one

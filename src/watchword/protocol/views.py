"""The shapes of what a room shows. Nothing reaches a player unless it has a field here."""

from typing import Literal

from msgspec import Struct

from watchword.rooms.match import Clock, Entry, Mark, Question
from watchword.rooms.permissions import Action
from watchword.rooms.room import Style, Tally
from watchword.rooms.seats import Mode, Seat
from watchword.rooms.settings import Settings
from watchword.rules import Clue, Identity, Phase, Reason, Side


class PersonView(Struct):
    id: int
    name: str  # no two in a room look alike
    seat: Seat
    connected: bool
    absent: bool  # away for two minutes, so their seat can be handed on
    computer: Style | None


class ChallengeView(Struct):
    by: int
    ends_at: float
    voters: tuple[int, ...] | None  # None until it is disputed
    voted: list[int]


class OutcomeView(Struct):
    winners: list[Side]
    reason: Reason
    score: int | None
    keys: dict[Side, str]


class GameView(Struct):
    id: str
    step: int
    words: tuple[str, ...]
    covers: tuple[Identity | None, ...]
    tried: tuple[tuple[int, Side], ...]  # Duet: a card, and the side that may not guess it again
    marks: tuple[Mark, ...]
    phase: Phase
    turn: Side | None
    clue_givers: tuple[Side, ...]
    guessers: tuple[Side, ...]
    coverer: Side | None  # picks one of `turn`'s agents
    clue: Clue | None
    guesses_left: int | None
    agents_left: dict[Identity, int]
    tokens: int | None
    silent: tuple[Side, ...]  # Duet: they give no more clues
    log: tuple[Entry, ...]
    clock: Clock | None
    challenge: ChallengeView | None
    stranded: tuple[Side, ...]  # they have nobody left who may guess
    outcome: OutcomeView | None


class RoomView(Struct):
    """The same for everyone, a display included. It holds no way into the room."""

    host: int | None
    people: list[PersonView]
    settings: Settings
    seats: tuple[Seat, ...]  # those of the chosen mode
    missing: tuple[Seat, ...]
    fitting_modes: tuple[Mode, ...]
    own_words: int
    unfamiliar: Literal["language", "words"] | None
    tally: Tally
    game: GameView | None


class SeatView(Struct, omit_defaults=True):
    """For one person alone."""

    id: int
    can: list[Action]
    open_seats: tuple[Seat, ...]
    side: Side | None = None  # whose key this is
    key: str | None = None
    question: Question | None = None
    meant: dict[int, tuple[int, ...]] | None = None  # cards, by the clue's place in the log
    owned_up: bool = False
    passes: dict[Seat, str] | None = None  # for a shared screen to show as QR codes
    carry: str | None = None

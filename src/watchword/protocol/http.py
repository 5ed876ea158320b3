"""The bodies of HTTP requests and answers."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from watchword.protocol.commands import COMPUTER
from watchword.rooms.kinds.campaign import Mission
from watchword.rooms.match import Daily, DailySeat, Entry, Player
from watchword.rooms.seats import Mode
from watchword.rooms.settings import Language, PerBoard
from watchword.rooms.thoughts import Thought
from watchword.rules import Clue, Identity, Reason, Side
from watchword.words.lists import MAX_WORDS, Dropped, Grid, Sheet
from watchword.words.referee import Depth


class NewRoom(Struct, forbid_unknown_fields=True):
    language: Language = "en"  # picks the first pack, where the server has one
    daily: date | None = None  # for that day's board
    seat: DailySeat = "red_operative"  # the player's on that board
    computer: str = COMPUTER  # the name of their partner
    password: str | None = None


class RoomMade(Struct):
    code: str


class PushKey(Struct):
    key: str | None  # for `pushManager.subscribe`. None on a server that sends no pushes.


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(pattern=r"\A[\w-]{87}=?\Z")]
    auth: Annotated[str, Meta(pattern=r"\A[\w-]{22}(==)?\Z")]


class BrowserSubscription(Struct):
    """`PushSubscription.toJSON()`"""

    endpoint: Annotated[str, Meta(max_length=2000)]
    keys: PushKeys


class Campaign(Struct):
    missions: list[Mission]  # from gentle to brutal
    paths: list[tuple[str, str]]  # a win at either end opens the other


class LanguageView(Struct):
    """What a language of the clues has."""

    referee: Depth
    computer: bool


class ListPreview(Struct, omit_defaults=True):
    words: tuple[str, ...]
    dropped: tuple[Dropped, ...]
    table: Grid | None = None
    code_page: str | None = None
    meanings: tuple[str, ...] = ()
    sheets: tuple[Sheet, ...] = ()


class OwnWords(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    words: Annotated[tuple[str, ...], Meta(max_length=MAX_WORDS)]
    per_board: PerBoard  # 25 replaces the packs
    meanings: Annotated[tuple[str, ...], Meta(max_length=MAX_WORDS)] | None = None  # by word
    show_meanings: bool | None = None


class GameSummary(Struct, kw_only=True):
    id: str
    finished_at: float
    mode: Mode
    players: list[Player]
    winners: list[Side]
    reason: Reason
    score: int | None
    mission: str | None = None  # of the campaign


class FinishedGame(GameSummary, kw_only=True, omit_defaults=True):
    """The export, which `watchword.replay` plays again. It holds no way into the room."""

    format: int
    variant: str
    language: str
    words: tuple[str, ...]
    keys: dict[Side, str]
    tokens: int | None
    log: tuple[Entry, ...]
    meant: dict[int, tuple[int, ...]]  # cards, by the clue's place in the log
    thoughts: dict[int, Thought] = {}  # computers', by the move's place in the log
    sound_alikes: bool = False  # V14
    mistakes: int | None = None  # allowed, in a mission
    daily: Daily | None = None


class Frame(Struct):
    """The board after so many entries of the log."""

    entries: int
    clue: int | None  # the place in the log of the one that the latest entry belongs to
    covers: tuple[Identity | None, ...]
    tried: tuple[tuple[int, Side], ...]


class GameReplay(Struct):
    game: FinishedGame
    frames: list[Frame]


class ClueReview(Struct):
    place: int  # in the log
    guesses: list[int]  # their places
    thoughts: dict[int, Thought]  # by place: a computer's own, or what it makes of a person's move
    found: int  # of the agents that the clue was for
    missed: bool
    penalized: bool
    reading: list[tuple[int, Identity]]  # what the computer took, or would have taken
    assassin: int | None  # the card, if the clue came near one that was not taken
    instead: Clue  # the computer's on that board, which is this one if it gave it
    targets: list[int]
    chance: float  # of winning, for the team, as the turn began


class Review(Struct):
    clues: list[ClueReview]
    best: int | None  # a place in the log
    decisive: int | None  # that of the clue whose turn decided the game

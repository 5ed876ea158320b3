"""What a client sends over its socket."""

from typing import Annotated, Any, cast

from msgspec import Meta, Struct

from watchword.rooms.actions import Action
from watchword.rooms.people.chat import Readers
from watchword.rooms.seats import Seat, Style
from watchword.rules import FULL_BOARD, Number, Side

COMPUTER = "Computer"
MOST_TABLES = 40

Id = Annotated[str, Meta(min_length=1, max_length=40)]
Token = Annotated[str, Meta(min_length=22, max_length=128)]
Card = Annotated[int, Meta(ge=0, lt=FULL_BOARD)]
Cards = Annotated[tuple[Card, ...], Meta(max_length=FULL_BOARD)]


def snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


class Request(Struct, frozen=True, kw_only=True, tag=snake_case, forbid_unknown_fields=True):
    pass


class Hello(Request, frozen=True, kw_only=True):
    """A player's first message. A newcomer needs a name."""

    room: Id
    token: Token
    name: str | None = None
    pass_code: Id | None = None
    link: Token | None = None  # the secret of a personal link


class Watch(Request, frozen=True, kw_only=True):
    """A display's first message."""

    display: Id


class Ping(Request, frozen=True, kw_only=True):
    hidden: bool | None = None  # the page has gone out of sight, or come back


class Command(Request, frozen=True, kw_only=True):
    id: Id  # the sender's own: sent again, the command applies once

    @property
    def action(self) -> Action:
        return cast(Action, self.__struct_config__.tag)


class InGame(Command, frozen=True, kw_only=True):
    """Refused as stale once another game has been dealt."""

    game: Id


class Move(InGame, frozen=True, kw_only=True):
    """Refused as stale once any other move has been made."""

    step: int


class Rename(Command, frozen=True, kw_only=True):
    name: str


class Leave(Command, frozen=True):
    pass


class CarrySeat(Command, frozen=True):
    pass


class KeepSeat(Command, frozen=True, kw_only=True):
    link: Token  # the client's own secret, which any browser can then say hello with


class SignOut(Command, frozen=True):
    pass


class Say(Command, frozen=True, kw_only=True):
    text: str
    to: Readers | None = None  # for Duet's players


class ClaimSeat(Command, frozen=True, kw_only=True):
    person: int


class AnswerClaim(Command, frozen=True, kw_only=True):
    by: int
    allowed: bool


class TakeSeat(Command, frozen=True, kw_only=True):
    seat: Seat


class AssignSeat(Command, frozen=True, kw_only=True):
    person: int
    seat: Seat


class Shuffle(Command, frozen=True):
    pass


class AddComputer(Command, frozen=True, kw_only=True):
    seat: Seat
    style: Style = "normal"
    name: str = COMPUTER


class FillSeats(Command, frozen=True, kw_only=True):
    style: Style = "normal"
    name: str = COMPUTER


class Remove(Command, frozen=True, kw_only=True):
    person: int


class AnswerKnock(Command, frozen=True, kw_only=True):
    knock: Id
    allowed: bool


class RenamePerson(Command, frozen=True, kw_only=True):
    person: int
    name: str


class Mute(Command, frozen=True, kw_only=True):
    person: int
    muted: bool = True


class PassHost(Command, frozen=True, kw_only=True):
    person: int


class Configure(Command, frozen=True, kw_only=True):
    settings: dict[str, Any]  # only those that change


class ResetTally(Command, frozen=True):
    pass


class Split(Command, frozen=True, kw_only=True):
    groups: Annotated[int, Meta(ge=2, le=MOST_TABLES)]
    name: Annotated[str, Meta(max_length=40)] = "Table {number}"


class Gather(Command, frozen=True):
    pass


class MoveToGroup(Command, frozen=True, kw_only=True):
    person: int
    group: Id  # the table's code


class StartGroups(Command, frozen=True):
    pass


class DeleteRoom(Command, frozen=True):
    pass


class Start(Command, frozen=True, kw_only=True):
    rotate: bool = False


class OpenLobby(Command, frozen=True, kw_only=True):
    new_spymasters: bool = False


class RevokeSeat(Command, frozen=True, kw_only=True):
    seat: Seat


class Abandon(InGame, frozen=True):
    pass


class CheckClue(Command, frozen=True, kw_only=True):
    """Changes nothing, and is answered by a ruling."""

    word: str


class AskRival(InGame, frozen=True, kw_only=True):
    word: str


class AnswerRival(InGame, frozen=True, kw_only=True):
    word: str
    allowed: bool


class NoteMeant(InGame, frozen=True, kw_only=True):
    cards: Cards


class Mark(InGame, frozen=True, kw_only=True):
    card: Card
    marked: bool = True


class OwnUp(InGame, frozen=True):
    pass


class Pause(InGame, frozen=True, kw_only=True):
    paused: bool = True


class Hurry(InGame, frozen=True):
    pass


class SwapWord(Move, frozen=True, kw_only=True):
    card: Card


class GiveClue(Move, frozen=True, kw_only=True):
    word: str | None  # None for a spoken clue
    number: Number
    insist: bool = False
    meant: Cards = ()
    side: Side | None = None


class Retire(Move, frozen=True):
    pass


class Guess(Move, frozen=True, kw_only=True):
    card: Card
    side: Side | None = None


class EndTurn(Move, frozen=True):
    pass


class Cover(Move, frozen=True, kw_only=True):
    card: Card


class SkipCover(Move, frozen=True):
    pass


class Challenge(Move, frozen=True):
    pass


class AnswerChallenge(Move, frozen=True, kw_only=True):
    concede: bool


class Vote(Move, frozen=True, kw_only=True):
    invalid: bool


class TurnHourglass(Move, frozen=True):
    pass


RoomCommand = (
    Rename
    | Leave
    | CarrySeat
    | ClaimSeat
    | AnswerClaim
    | Say
    | TakeSeat
    | AssignSeat
    | Shuffle
    | AddComputer
    | FillSeats
    | AnswerKnock
    | Remove
    | RenamePerson
    | Mute
    | PassHost
    | Configure
    | ResetTally
    | Gather
    | MoveToGroup
    | StartGroups
    | Start
    | OpenLobby
    | RevokeSeat
)

GameCommand = (
    Abandon
    | AskRival
    | AnswerRival
    | NoteMeant
    | Mark
    | OwnUp
    | Pause
    | Hurry
    | SwapWord
    | GiveClue
    | Retire
    | Guess
    | EndTurn
    | Cover
    | SkipCover
    | Challenge
    | AnswerChallenge
    | Vote
    | TurnHourglass
)

ClientMessage = (
    Hello
    | Watch
    | Ping
    | CheckClue
    | DeleteRoom
    | KeepSeat
    | SignOut
    | Split
    | RoomCommand
    | GameCommand
)

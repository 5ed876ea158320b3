"""The room itself: its people, settings, words and game."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from watchword.rooms.match import Entry, Match
from watchword.rooms.refusal import Refusal
from watchword.rooms.seats import (
    FOR_ONE,
    GUESSES_FOR,
    KEY_SIDE,
    SEATINGS,
    SPYMASTERS,
    Seat,
    Seating,
    Style,
)
from watchword.rooms.settings import Settings
from watchword.rules import Game, Side


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    seat: Seat = "undecided"
    browsers: tuple[str, ...] = ()  # the hashed token of each
    computer: Style | None = None
    servers: tuple[str, ...] = ()  # those that hold a socket of theirs
    hidden_on: tuple[str, ...] = ()  # those of them on which all their pages are out of sight
    away_since: float | None = None
    absent: bool = False  # away for so long that their place may be handed on
    spymaster_games: int = 0
    met: int = 0  # the last person who joined while they were here, or before
    namesake: int | None = None  # whose name they gave, until they take a seat of their own
    link: str | None = None  # the hashed secret of their personal link
    enrolled: tuple[str, ...] = ()  # at a table: their browsers that the main room knows

    @property
    def connected(self) -> bool:
        return self.away_since is None

    @property
    def is_looking(self) -> bool:
        return len(self.servers) > len(self.hidden_on)

    @property
    def replaceable(self) -> bool:
        return self.absent or self.computer is not None


class Pass(Struct, frozen=True):
    """A code that works once: for a seat at a shared screen, or to carry a person's own."""

    code: str
    seat: Seat | None = None
    person: int | None = None
    ends_at: float | None = None


class Claim(Struct, frozen=True):
    """A newcomer says that they are someone who is in the room already."""

    by: int
    person: int
    refused: bool = False


class Knock(Struct, frozen=True):
    """A newcomer who waits to be let in."""

    id: str
    token: str  # hashed
    name: str
    at: float


class Subscription(Struct, frozen=True):
    """Where to push to a browser, and the keys to encrypt with."""

    token: str  # hashed
    endpoint: str
    p256dh: str
    auth: str


class Table(Struct, frozen=True):
    """One of the rooms that this one has been split into."""

    code: str
    people: tuple[int, ...]


class Results(Struct, frozen=True):
    games: int = 0
    wins: int = 0
    as_spymaster: int = 0


class Tally(Struct, frozen=True):
    games: int = 0
    red_wins: int = 0
    blue_wins: int = 0
    shared_wins: int = 0  # co-op and Duet
    shared_losses: int = 0
    best: dict[str, int] = {}  # scores, by mode
    people: dict[int, Results] = {}


class Deck(Struct, frozen=True):
    own: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # folded
    pictures: tuple[str, ...] = ()  # those of the latest boards, oldest first
    meanings: dict[str, str] = {}  # of the own words that have one


class ChatLine(Struct, frozen=True):
    person: int
    name: str
    text: str
    at: float
    side: Side | None = None  # set when only that Duet side may read it
    held: bool = False  # it is for everyone, once the guessing is over (P4)


class Room(Struct, frozen=True, dict=True):  # the dict holds what is cached
    code: str
    display: str  # the id in the link that can only watch
    settings: Settings = Settings()
    owner: int | None = None
    stand_in: int | None = None
    displaced: Person | None = None  # its owner, once a new browser has their seat on others' word
    people: tuple[Person, ...] = ()
    departed: tuple[Person, ...] = ()  # kept while the key that they saw is in play
    barred: tuple[str, ...] = ()  # hashed tokens
    muted: tuple[str, ...] = ()  # hashed tokens
    last_person: int = 0
    servers: tuple[str, ...] = ()  # those that hold a socket in it, be it a display's
    passes: tuple[Pass, ...] = ()
    claims: tuple[Claim, ...] = ()
    knocks: tuple[Knock, ...] = ()
    subscriptions: tuple[Subscription, ...] = ()
    tables: tuple[Table, ...] = ()
    old_tables: tuple[str, ...] = ()  # the codes of those that have been called back
    main_room: str | None = None  # the code of the one that it was split from
    called_back: bool = False  # to that one
    receipts: dict[int, tuple[str, ...]] = {}  # each person's latest command ids
    unfamiliar: Literal["language", "words"] | None = None  # to the computer players
    games_played: int = 0
    tally: Tally = Tally()
    missions_won: tuple[str, ...] = ()
    match: Match = Match()
    game: Game | None = None  # None in the lobby
    deck: Deck = Deck()
    chat: tuple[ChatLine, ...] = ()

    @property
    def seating(self) -> Seating:
        return SEATINGS[self.settings.mode]

    @cached_property
    def in_play(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @cached_property
    def untouched(self) -> bool:
        """Nothing has been played on this board."""
        return all(entry.kind in ("swap", "seat", "host") for entry in self.match.log)

    @property
    def host(self) -> int | None:
        """Who runs it now."""
        return self.stand_in or self.owner

    @property
    def dealt(self) -> Game:
        if self.game is None:
            raise Refusal("no_game")
        return self.game

    @property
    def meanings(self) -> dict[str, str]:
        """Those of the board's words, if it shows them. They are the same for everyone."""
        known = self.deck.meanings
        if not (known and self.settings.show_meanings and self.game):
            return {}
        return {word: known[word] for word in self.game.words if word in known}

    @cached_property
    def has_shared_screen(self) -> bool:
        return any(person.seat == "table" for person in self.people)

    @cached_property
    def yet_to_play(self) -> int:
        return sum(p.seat != "spectator" and p.id not in self.tally.people for p in self.people)

    @cached_property
    def has_computer(self) -> bool:
        return any(person.computer for person in self.people)

    @cached_property
    def missing_seats(self) -> tuple[Seat, ...]:
        """The seats that need someone before a game can be played."""
        filled = {person.seat for person in self.people if not person.absent}
        empty = [seat for seat in self.seating.seats if seat not in filled]
        return tuple(seat for seat in empty if seat in KEY_SIDE or not self._stood_in_for(seat))

    @cached_property
    def stranded(self) -> tuple[Side, ...]:
        """The sides that have nobody left who may guess."""
        return tuple(side for seat in self.missing_seats for side in GUESSES_FOR.get(seat, ()))

    @cached_property
    def held_seats(self) -> frozenset[Seat]:
        """Those for one person that cannot be handed on."""
        return frozenset(p.seat for p in self.people if p.seat in FOR_ONE and not p.replaceable)

    @cached_property
    def computer_seats(self) -> frozenset[Seat]:
        """Those that computers play, with no person beside them."""
        people = {p.seat for p in self.people if not (p.computer or p.absent)}
        return frozenset(p.seat for p in self.people if p.computer and p.seat not in people)

    def find(self, person_id: int | None) -> Person | None:
        for person in self.people:
            if person.id == person_id:
                return person
        return None

    def person(self, person_id: int) -> Person:
        if person := self.find(person_id):
            return person
        raise Refusal("no_such_person")

    def bearer(self, token: str) -> Person | None:
        for person in self.people:
            if token in person.browsers:
                return person
        return None

    def member(self, token: str) -> Person:
        """To someone who is not in it, a room does not admit that it exists."""
        if person := self.bearer(token):
            return person
        raise Refusal("no_such_room")

    def sitting(self, seat: Seat) -> list[Person]:
        return [person for person in self.people if person.seat == seat]

    def guesses_for(self, seat: Seat) -> tuple[Side, ...]:
        if self.settings.spymaster_taps and seat in SPYMASTERS:
            return (KEY_SIDE[seat],)
        return GUESSES_FOR.get(seat, ())

    def key_seen(self, person: Person) -> Side | None:
        return self.match.seen.get(person.id) if self.in_play else None

    def is_muted(self, person: Person) -> bool:
        return bool(self.muted) and not set(self.muted).isdisjoint(person.browsers)

    def name_needed(self) -> Refusal:
        """It doubles as the invitation."""
        host, settings = self.find(self.host), self.settings
        invitation = {"host": host.name if host else "", "room": settings.name}
        return Refusal("name_needed", mode=settings.mode, **invitation)

    def with_person(self, changed: Person) -> "Room":
        people = tuple(changed if person.id == changed.id else person for person in self.people)
        return replace(self, people=people)

    def with_match(self, **changes: object) -> "Room":
        return replace(self, match=replace(self.match, **changes))

    def with_remark(self, entry: Entry) -> "Room":
        return replace(self, match=self.match.with_remark(entry)) if self.in_play else self

    def _stood_in_for(self, operative: Seat) -> bool:
        """A shared screen can take a team's guesses, and so can a spymaster who is a person."""
        if any(screen.seat == "table" and not screen.absent for screen in self.people):
            return True
        return self.settings.spymaster_taps and not any(
            person.computer and KEY_SIDE.get(person.seat) in GUESSES_FOR[operative]
            for person in self.people
        )

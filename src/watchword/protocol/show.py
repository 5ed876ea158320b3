"""The one way out of a room: players, displays, computers and exports all see it through here."""

from collections.abc import Iterable

from watchword.protocol.http import FinishedGame, PlayerView
from watchword.protocol.views import (
    ChallengeView,
    GameView,
    OutcomeView,
    PersonView,
    RoomView,
    SeatView,
)
from watchword.rooms.permissions import Action, allowed
from watchword.rooms.room import ChatLine, Person, Room
from watchword.rooms.seats import KEY_SIDE, SEATINGS, WATCHING, Seat, modes_for
from watchword.rooms.standing import Standing, open_seats, standing
from watchword.rules import EXPORT_FORMAT, Game


def room_view(room: Room) -> RoomView:
    here = sum(person.connected and person.seat != "spectator" for person in room.people)
    return RoomView(
        host=room.host,
        people=[
            PersonView(p.id, p.name, p.seat, p.connected, p.absent, p.computer) for p in room.people
        ],
        settings=room.settings,
        seats=room.seating.seats,
        missing=room.missing_seats,
        # At a shared screen the room cannot count the players.
        fitting_modes=tuple(SEATINGS) if room.has_table else modes_for(here),
        own_words=len(room.deck.own),
        unfamiliar=room.unfamiliar,
        tally=room.tally,
        game=_game_view(room, room.game) if room.game else None,
    )


def seat_view(room: Room, person: Person) -> SeatView:
    return seat_views(room, [person])[person.id]


def seat_views(room: Room, people: Iterable[Person]) -> dict[int, SeatView]:
    """By id. What they may do is worked out once for all who stand alike."""
    offers: dict[Standing, tuple[list[Action], tuple[Seat, ...]]] = {}
    views = {}
    for person in people:
        its = standing(room, person)
        if (offer := offers.get(its)) is None:
            can = allowed(room, its)
            offer = offers[its] = can, open_seats(its) if "take_seat" in can else ()
        views[person.id] = _with_secrets(SeatView(person.id, *offer), room, person)
    return views


def _with_secrets(view: SeatView, room: Room, person: Person) -> SeatView:
    if (side := KEY_SIDE.get(person.seat)) and room.in_play:
        game, match = room.dealt, room.match
        view.side = side
        view.key = str(game.keys[side])
        view.question = match.question
        view.meant = {at: cards for at, cards in match.meant.items() if match.log[at].side == side}
        view.owned_up = match.owned_up and game.turn == side
    for pass_ in room.passes:
        if pass_.person == person.id:
            view.carry = pass_.code
        elif pass_.seat and person.seat == "table":
            view.passes = {**(view.passes or {}), pass_.seat: pass_.code}
    return view


def chat_view(room: Room, person: Person) -> list[ChatLine]:
    side = room.match.seen.get(person.id)
    return [line for line in room.chat if line.side in (None, side)]


def finished_game(room: Room, now: float) -> FinishedGame | None:
    game = room.game
    outcome = _outcome_view(game) if game else None
    if game is None or outcome is None:
        return None
    return FinishedGame(
        format=EXPORT_FORMAT,
        id=room.match.id,
        finished_at=now,
        mode=room.settings.mode,
        variant=game.variant,
        language=room.settings.language,
        players=[PlayerView(p.name, p.seat) for p in room.people if p.seat not in WATCHING],
        words=game.words,
        keys=outcome.keys,
        tokens=room.match.tokens,
        log=room.match.log,
        meant=room.match.meant,
        winners=outcome.winners,
        reason=outcome.reason,
        score=outcome.score,
    )


def _game_view(room: Room, game: Game) -> GameView:
    match, pending = room.match, room.match.challenge
    return GameView(
        id=match.id,
        step=match.step,
        words=game.words,
        covers=game.covers,
        tried=game.tried,
        marks=match.marks,
        phase=game.phase,
        turn=game.turn,
        clue_givers=game.clue_givers,
        guessers=game.guessers,
        coverer=game.coverer,
        clue=game.clue,
        guesses_left=game.guesses_left,
        agents_left=game.agents_left,
        tokens=game.tokens,
        silent=game.silent,
        log=match.log,
        clock=match.clock,
        challenge=(
            ChallengeView(pending.by, pending.ends_at, pending.voters, list(pending.votes))
            if pending
            else None
        ),
        stranded=() if game.outcome else room.stranded,
        outcome=_outcome_view(game),
    )


def _outcome_view(game: Game) -> OutcomeView | None:
    if game.outcome is None:
        return None
    keys = {side: str(key) for side, key in game.keys.items()}
    return OutcomeView(sorted(game.outcome.winners), game.outcome.reason, game.outcome.score, keys)

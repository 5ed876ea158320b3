"""The one way out of a room: players, displays, computers and exports all see it through here."""

from collections.abc import Iterable

from msgspec.structs import replace

from watchword.protocol.http import FinishedGame
from watchword.protocol.views import (
    CampaignView,
    ChallengeView,
    ClaimView,
    GameView,
    OutcomeView,
    PersonView,
    RoomView,
    SeatView,
)
from watchword.rooms.challenge import jury
from watchword.rooms.claims import namesake
from watchword.rooms.groups import group_of
from watchword.rooms.match import Player
from watchword.rooms.missions import open_missions
from watchword.rooms.permissions import Standing, allowed, standing, why_not
from watchword.rooms.picks import picks
from watchword.rooms.room import ChatLine, Person, Room
from watchword.rooms.seating import obstacle, rotate_spymasters
from watchword.rooms.seats import KEY_SIDE, SEATINGS, SPYMASTERS, WATCHING, Seat, modes_for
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
        sizes=room.seating.variant.sizes,
        missing=room.missing_seats,
        # At a shared screen the room cannot count the players.
        fitting_modes=tuple(SEATINGS) if room.has_table else modes_for(here),
        own_words=len(room.deck.own),
        unfamiliar=room.unfamiliar,
        claims=[ClaimView(c.by, c.person, room.vouchers(c), c.refused) for c in room.claims],
        next_spymasters=_next_spymasters(room),
        campaign=_campaign_view(room),
        tally=room.tally,
        game=_game_view(room, room.game) if room.game else None,
    )


def seat_view(room: Room, person: Person) -> SeatView:
    return seat_views(room, [person])[person.id]


def seat_views(room: Room, people: Iterable[Person]) -> dict[int, SeatView]:
    """By id. What they may do is worked out once for all who stand alike."""
    alike: dict[Standing, SeatView] = {}
    views = {}
    for person in people:
        its = standing(room, person)
        if (view := alike.get(its)) is None:
            view = alike[its] = _standing_view(room, its)
        views[person.id] = _personal(view, room, person)
    return views


def _standing_view(room: Room, its: Standing) -> SeatView:
    view = SeatView(0, allowed(room, its), (), main_room=room.main_room)
    if its.is_host:
        view.groups = room.groups or None
    seats: tuple[Seat, ...] = (*room.seating.seats, "spectator", "table")
    if "take_seat" in view.can:
        why = {seat: obstacle(room, its, seat, False) for seat in seats if seat != its.seat}
    else:
        why = dict.fromkeys(seats, why_not(room, its, "take_seat"))
    view.open_seats = tuple(seat for seat in why if not why[seat])
    wanted = room.seating.seats if its.seat in WATCHING else room.missing_seats
    view.closed_seats = {seat: code for seat in wanted if (code := why.get(seat))} or None
    if room.in_play:
        view.picks = picks(room, its, view.can) or None
    if (side := KEY_SIDE.get(its.seat)) and room.in_play:
        game, match = room.dealt, room.match
        view.side = side
        view.key = str(game.keys[side])
        view.agents = [card for card in game.agents_of(side) if not game.covers[card]]
        view.last_giver = "retire" in view.can and not game.retire(side).clue_givers
        view.question = match.question
        view.meant = {at: cards for at, cards in match.meant.items() if match.log[at].side == side}
        view.owned_up = match.owned_up and game.turn == side
    return view


def _personal(shared: SeatView, room: Room, person: Person) -> SeatView:
    view = replace(shared, id=person.id, browsers=len(person.browsers) or 1)
    view.group = group_of(room, person)
    if person.seat == "undecided" and (twin := namesake(room, person)):
        view.namesake = twin.id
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
    outcome = _outcome_view(room, game) if game else None
    if game is None or outcome is None:
        return None
    seated = (Player(p.name, p.seat) for p in room.people if p.seat not in WATCHING)
    return FinishedGame(
        format=EXPORT_FORMAT,
        id=room.match.id,
        finished_at=now,
        mode=room.settings.mode,
        variant=game.variant,
        language=room.settings.language,
        players=list(dict.fromkeys((*seated, *room.match.former))),
        words=game.words,
        keys=outcome.keys,
        tokens=room.match.tokens,
        mistakes=room.match.mistakes,
        mission=room.match.mission,
        daily=room.match.daily,
        log=room.match.log,
        meant=room.match.meant,
        winners=outcome.winners,
        reason=outcome.reason,
        score=outcome.score,
    )


def _next_spymasters(room: Room) -> list[int]:
    if room.game is None or room.in_play:
        return []
    return [person.id for person in rotate_spymasters(room).people if person.seat in SPYMASTERS]


def _campaign_view(room: Room) -> CampaignView | None:
    if "mistakes" not in room.seating.variant.terms:
        return None
    return CampaignView(room.missions_won, open_missions(room.missions_won))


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
        partners=game.partners,
        coverer=game.coverer,
        clue=game.clue,
        guesses_left=game.guesses_left,
        agents_left=game.agents_left,
        tokens=game.tokens,
        mistakes=None if match.mistakes is None else game.mistakes,
        silent=game.silent,
        log=match.log,
        clock=match.clock,
        challenge=(
            ChallengeView(
                pending.by, pending.ends_at, pending.voters, list(pending.votes), len(jury(room))
            )
            if pending
            else None
        ),
        stranded=() if game.outcome else room.stranded,
        hurried=match.hurried,
        mission=match.mission,
        daily=match.daily,
        outcome=_outcome_view(room, game),
    )


def _outcome_view(room: Room, game: Game) -> OutcomeView | None:
    if game.outcome is None:
        return None
    keys = {side: str(key) for side, key in game.keys.items()}
    ended = game.outcome
    return OutcomeView(sorted(ended.winners), ended.reason, ended.score, keys, room.match.meant)

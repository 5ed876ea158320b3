"""The one way out of a room: players, displays, computers and exports all see it through here."""

from collections.abc import Sequence

from msgspec.structs import replace

from watchword.protocol.http import FinishedGame
from watchword.protocol.views import (
    CampaignView,
    ChallengeView,
    ClaimView,
    GameView,
    KnockView,
    OutcomeView,
    PersonView,
    RoomView,
    SeatView,
)
from watchword.rooms.kinds.campaign import open_missions
from watchword.rooms.kinds.classroom import table_of
from watchword.rooms.match import Match, Player
from watchword.rooms.people.claims import vouchers
from watchword.rooms.people.seating import obstacle, rotate_spymasters
from watchword.rooms.permissions import Standing, allowed, duty, picks, standings, why_not
from watchword.rooms.play.challenge import jury
from watchword.rooms.room import ChatLine, Person, Room
from watchword.rooms.seats import KEY_SIDE, SEATINGS, SPYMASTERS, WATCHING, Seat, modes_for
from watchword.rooms.thoughts import Thought
from watchword.rules import EXPORT_FORMAT, Game


def room_view(room: Room) -> RoomView:
    here = sum(person.connected and person.seat != "spectator" for person in room.people)
    return RoomView(
        host=room.host,
        owner=room.owner,
        people=[
            PersonView(p.id, p.name, p.seat, p.connected, p.absent, p.computer, room.is_muted(p))
            for p in room.people
        ],
        settings=room.settings,
        seats=room.seating.seats,
        sizes=room.seating.variant.sizes,
        missing=room.missing_seats,
        # At a shared screen the room cannot count the players.
        fitting_modes=tuple(SEATINGS) if room.has_shared_screen else modes_for(here),
        own_words=len(room.deck.own),
        unfamiliar=room.unfamiliar,
        claims=[ClaimView(c.by, c.person, vouchers(room, c), c.refused) for c in room.claims],
        next_spymasters=_next_spymasters(room),
        campaign=_campaign_view(room),
        tally=room.tally,
        game=_game_view(room, room.game) if room.game else None,
    )


def seat_view(room: Room, person: Person) -> SeatView:
    return seat_views(room, [person])[person.id]


def seat_views(room: Room, people: Sequence[Person]) -> dict[int, SeatView]:
    """By id. What they may do is worked out once for all who stand alike."""
    alike, views = dict[Standing, SeatView](), {}
    for person, its in zip(people, standings(room, people), strict=True):
        if (view := alike.get(its)) is None:
            view = alike[its] = _standing_view(room, its)
        views[person.id] = _with_own_part(room, person, view)
    return views


def only_talked(before: Room, room: Room) -> bool:
    """Most changes are a mark or a chat line, which leave the rest of every view as it was."""
    if room.game is not before.game:
        return False
    match = replace(room.match, marks=before.match.marks)
    return replace(room, match=match, chat=before.chat, receipts=before.receipts) == before


def _standing_view(room: Room, its: Standing) -> SeatView:
    can = allowed(room, its)
    seats: tuple[Seat, ...] = (*room.seating.seats, "spectator", "table")
    if "take_seat" in can:
        why = {seat: obstacle(room, its, seat, False) for seat in seats if seat != its.seat}
    else:
        why = dict.fromkeys(seats, why_not(room, its, "take_seat"))
    view = SeatView(0, can, tuple([seat for seat in why if not why[seat]]))
    if wanted := room.seating.seats if its.seat in WATCHING else room.missing_seats:
        view.closed_seats = {seat: code for seat in wanted if (code := why.get(seat))} or None
    view.main_room, view.called_back = room.main_room, room.called_back
    if its.is_owner:
        view.groups = room.tables or None
    if its.is_host:
        view.knocks = [KnockView(knock.id, knock.name) for knock in room.knocks] or None
    if its.seat == "table":
        view.passes = {pass_.seat: pass_.code for pass_ in room.passes if pass_.seat} or None
    if room.in_play:
        _add_game(room, its, view)
    return view


def _add_game(room: Room, its: Standing, view: SeatView) -> None:
    game, match, side = room.dealt, room.match, KEY_SIDE.get(its.seat)
    agents = game.agents_of(side) if side else []
    view.duty = duty(room, its, view.can)
    view.picks = picks(room, its, view.can, agents) or None
    if side:
        view.side, view.key = side, str(game.keys[side])
        view.agents = [card for card in agents if not game.covers[card]]
        view.last_giver = "retire" in view.can and not game.retire(side).clue_givers
        view.question = match.question
        view.meant = {at: cards for at, cards in match.meant.items() if match.log[at].side == side}
        view.owned_up = match.owned_up and game.turn == side


def _with_own_part(room: Room, person: Person, view: SeatView) -> SeatView:
    view = replace(view, id=person.id, browsers=len(person.browsers) or 1)
    view.has_link = person.link is not None
    if room.tables:
        view.group = table_of(room, person)
    if person.namesake and room.find(person.namesake):
        view.namesake = person.namesake
    for pass_ in room.passes:
        if pass_.person == person.id:
            view.carry = pass_.code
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
        thoughts=room.match.thoughts,
        sound_alikes=room.settings.sound_alikes,
        winners=outcome.winners,
        reason=outcome.reason,
        score=outcome.score,
    )


def _next_spymasters(room: Room) -> list[int]:
    if room.game is None or room.in_play:
        return []
    return [person.id for person in rotate_spymasters(room).people if person.seat in SPYMASTERS]


def _campaign_view(room: Room) -> CampaignView | None:
    if "mistakes" not in room.seating.variant.terms and not room.missions_won:
        return None
    return CampaignView(room.missions_won, open_missions(room.missions_won))


def _game_view(room: Room, game: Game) -> GameView:
    match, pending = room.match, room.match.challenge
    return GameView(
        id=match.id,
        step=match.step,
        words=game.words,
        meanings={game.words.index(word): its for word, its in room.meanings.items()},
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
        thoughts=_open_thoughts(match, game),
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


def _open_thoughts(match: Match, game: Game) -> dict[int, Thought]:
    """A guess's once its turn is over, and a clue's once the game is."""
    if game.outcome or not match.thoughts:
        return match.thoughts
    in_play = match.latest_clue() if game.phase == "guess" else None
    return {
        place: thought
        for place, thought in match.thoughts.items()
        if match.log[place].kind != "clue" and not match.log[place].sudden_death
        if in_play is None or place < in_play
    }


def _outcome_view(room: Room, game: Game) -> OutcomeView | None:
    if game.outcome is None:
        return None
    keys = {side: str(key) for side, key in game.keys.items()}
    ended = game.outcome
    return OutcomeView(sorted(ended.winners), ended.reason, ended.score, keys, room.match.meant)

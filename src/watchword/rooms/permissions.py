"""Who may do what now. The same list gates every command and tells the client what to offer."""

from collections.abc import Iterable

from msgspec import Struct

from watchword.rooms.actions import Action
from watchword.rooms.kind import Kind, kind_of
from watchword.rooms.people.claims import vouchers
from watchword.rooms.play.clues import rival
from watchword.rooms.refusal import Refusal, RefusalCode
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import GUESSES_FOR, KEY_SEAT, KEY_SIDE, SPYMASTERS, WATCHING, Seat
from watchword.rules import Game, Side

# With this many of its challenges rejected, a side has had its say for the game.
MOST_FAILED_CHALLENGES = 3

_HOST_ALWAYS: tuple[Action, ...] = ("assign_seat", "add_computer", "fill_seats", "remove")
_OVER_TABLES: tuple[Action, ...] = ("gather", "move_to_group", "start_groups")
# What could not be undone for an owner who comes back.
_OWNER_ONLY = (
    *("delete_room", "split", "set_words", "reset_tally", "rename_person", "mute"),
    *_OVER_TABLES,
)
_HOST_ONLY = (
    *("configure", "pass_host", "shuffle", "abandon", "answer_knock"),
    *_HOST_ALWAYS,
    *_OWNER_ONLY,
)
_NOTICEABLE = (
    *("take_seat", "configure", "set_words", "pass_host", "mute"),
    *("turn_hourglass", "pause", "mark"),
)
_DUTIES = ("answer_challenge", "vote", "answer_rival", "give_clue", "cover", "guess")
_BETWEEN_GAMES = ("start", "open_lobby", "shuffle", "reset_tally", "split")


class Standing(Struct, frozen=True):
    """All that a room asks about a person before it lets them act or sit. Many people share one."""

    seat: Seat
    is_host: bool  # its owner, or who stands in for them
    is_owner: bool
    key_seen: Side | None
    gagged: bool  # P4: they have seen the key of the clue that is being guessed
    may_vote: bool
    may_vouch: bool
    muted: bool


def standing(room: Room, person: Person) -> Standing:
    return standings(room, [person])[0]


def standings(room: Room, people: Iterable[Person]) -> list[Standing]:
    game, pending, hosts = room.game, room.match.challenge, (room.owner, room.stand_in)
    seen = room.match.seen if room.in_play else {}
    gagged = game.turn if game and game.phase == "guess" else "nobody"
    asked = [who for claim in room.claims if not claim.refused for who in vouchers(room, claim)]
    return [
        Standing(
            person.seat,
            person.id in hosts,
            person.id == room.owner,
            key_seen := seen.get(person.id),
            key_seen == gagged,
            pending is not None and pending.awaits(person.id),
            person.id in asked,
            room.is_muted(person),
        )
        for person in people
    ]


def allowed(room: Room, person: Standing) -> list[Action]:
    kind = kind_of(room)
    can = _in_the_room(room, person) + _in_the_game(room, kind, person)
    return [action for action in can if action not in kind.shut] if kind.shut else can


def duty(room: Room, person: Standing, can: list[Action]) -> Action | None:
    """What the game is waiting for them to do."""
    asked = room.match.question
    if asked and not asked.answer and asked.side == KEY_SIDE.get(person.seat):
        return None  # it waits for their rival's answer
    return next((action for action in can if action in _DUTIES), None)


def _in_the_room(room: Room, person: Standing) -> list[Action]:
    is_host, seen, gagged = person.is_host, person.key_seen, person.gagged
    seated = person.seat not in WATCHING

    # The owner of a class belongs to each of its tables.
    belongs = person.is_owner and room.main_room
    can: list[Action] = [] if belongs else ["leave"]
    can += ("carry_seat", "keep_seat", "sign_out")
    if is_host:
        can += _HOST_ALWAYS
        if room.knocks:
            can.append("answer_knock")
        if not gagged:
            can += ("configure", "pass_host")
    if person.is_owner:
        can.append("delete_room")
        if room.tables:
            can += _OVER_TABLES
        if not gagged:
            can += ("set_words", "mute")
        if seen is None:
            can.append("rename_person")
    if not (seated or belongs):
        can.append("claim_seat")
    if person.may_vouch:
        can.append("answer_claim")
    if not person.muted:
        if room.settings.chat and (seen is None or GUESSES_FOR.get(person.seat) == (seen,)):
            can.append("say")
        if seen is None:
            can.append("rename")
    free_to_move = is_host or not room.settings.teams_locked or person.seat == "undecided"
    if free_to_move and not (gagged and seated):
        can.append("take_seat")
    if person.seat == "table":
        can.append("revoke_seat")
    return can


def _in_the_game(room: Room, kind: Kind, person: Standing) -> list[Action]:
    is_host, seated = person.is_host, person.seat not in WATCHING
    can: list[Action] = []
    if room.game is None or room.game.outcome:
        if is_host:
            can += ("shuffle", "reset_tally", "split") if person.is_owner else ("shuffle",)
        if _may_deal(room, kind, person):
            can += ("start", "open_lobby") if room.game else ("start",)
        return can
    if is_host or (person.seat in KEY_SIDE and room.stranded):
        can.append("abandon")
    if seated and room.match.challenge:
        can += _in_challenge(room, room.game, person)
    elif seated:
        can += _as_key_holder(room, room.game, person)
        can += _as_guesser(room, room.game, person)
        if not person.gagged:
            can += _as_any_player(room, kind, room.game)
    return can


def require(room: Room, person: Person, action: Action) -> None:
    its = standing(room, person)
    if action not in allowed(room, its):
        raise Refusal(why_not(room, its, action))


def _may_deal(room: Room, kind: Kind, person: Standing) -> bool:
    # A shared screen asks about the spymasters before each game, so the deal is left to it.
    if any(not screen.absent for screen in room.sitting("table")):
        return person.seat == "table"
    return person.is_host or not (kind.host_deals or person.seat in WATCHING)


def _as_key_holder(room: Room, game: Game, person: Standing) -> list[Action]:
    side, match = KEY_SIDE.get(person.seat), room.match
    if side is None:
        # A shared screen enters the clues that people say aloud.
        spoken = person.seat == "table" and any(
            KEY_SEAT[giver] not in room.computer_seats for giver in game.clue_givers
        )
        return ["give_clue"] if spoken else []
    can: list[Action] = ["note_meant"]
    if side in game.clue_givers:
        can += ("give_clue", "check_clue")
        if rival(room, side):
            can.append("ask_rival")
        if game.may_retire:
            can.append("retire")
    elif match.question and match.question.answer is None:
        can.append("answer_rival")
    elif side == game.coverer:
        can += ("cover", "skip_cover") if game.may_skip_cover else ("cover",)
    elif game.phase == "guess":
        if side == game.turn:
            if game.open_to_penalty and not match.owned_up:
                can.append("own_up")
        elif _challengeable(room, game):
            can.append("challenge")
    return can


def _as_guesser(room: Room, game: Game, person: Standing) -> list[Action]:
    guessers = game.guessers
    if not guessers or set(guessers).isdisjoint(room.guesses_for(person.seat)):
        return []
    can: list[Action] = ["guess", "end_turn"] if game.may_stop else ["guess"]
    # In sudden death the other side guesses too, and would take a mark for a clue.
    if person.seat not in SPYMASTERS and not (person.key_seen and game.phase == "sudden_death"):
        can.append("mark")
        # With no rival to challenge a clue, its guessers may object to it.
        if not game.has_rivals and person.seat not in KEY_SIDE and _challengeable(room, game):
            can.append("challenge")
    return can


def _as_any_player(room: Room, kind: Kind, game: Game) -> list[Action]:
    clock = room.match.clock
    can: list[Action] = []
    if clock and (clock.ends_at or clock.left):
        can.append("pause")
    elif kind.clocks:
        can.append("turn_hourglass")
    if room.untouched:
        can.append("swap_word")
    if room.computer_seats and not room.match.hurried and computer_is_due(room, game):
        can.append("hurry")
    return can


def computer_is_due(room: Room, game: Game) -> bool:
    return any(
        KEY_SIDE.get(seat) in (*game.clue_givers, game.coverer or "")
        or not set(game.guessers).isdisjoint(GUESSES_FOR.get(seat, ()))
        for seat in room.computer_seats
    )


def _in_challenge(room: Room, game: Game, person: Standing) -> list[Action]:
    challenge = room.match.challenge
    assert challenge
    if challenge.voters is None:
        return ["answer_challenge"] if KEY_SIDE.get(person.seat) == game.turn else []
    return ["vote"] if person.may_vote else []


def _challengeable(room: Room, game: Game) -> bool:
    return (
        game.phase == "guess"
        and game.turn is not None
        and not room.match.unchallengeable
        and room.match.failed_challenges.get(game.turn, 0) < MOST_FAILED_CHALLENGES
    )


def why_not(room: Room, person: Standing, action: Action) -> RefusalCode:
    kind = kind_of(room)
    if action in _HOST_ONLY and not person.is_host:
        return "host_only"
    if action in _OWNER_ONLY and not person.is_owner:
        return "owner_only"
    if action in kind.shut:
        return kind.shut[action]
    if action == "start" and kind.host_deals and not person.is_host:
        return "host_only"
    if action in ("leave", "claim_seat") and person.is_owner and room.main_room:
        return "in_main_room"
    if action == "say" and not room.settings.chat:
        return "chat_off"
    if action in ("say", "rename") and person.muted:
        return "muted"
    if action in ("answer_claim", "answer_knock", *_OVER_TABLES):
        return "stale"
    if action in _NOTICEABLE and person.gagged:
        return "keep_quiet"
    if action in ("say", "rename", "rename_person") and person.key_seen:
        return "keep_quiet"
    if action in ("guess", "mark") and person.key_seen and not room.guesses_for(person.seat):
        return "seen_key"
    if action == "take_seat":
        return "teams_locked"
    if action in _BETWEEN_GAMES:
        return "game_in_progress" if room.in_play else "wrong_seat"
    if not room.in_play:
        return "no_game"
    if person.seat in WATCHING:
        return "wrong_seat"
    return "challenge_pending" if room.match.challenge else "not_now"


def picks(
    room: Room, person: Standing, can: list[Action], agents: list[int]
) -> dict[Action, list[int]]:
    """The cards that each command may name. `agents` are their own key's, covered or not."""
    game, cards = room.dealt, dict[Action, list[int]]()
    if "swap_word" in can:
        cards["swap_word"] = list(range(len(game.words)))
    if "guess" in can:
        sides = set(game.guessers).intersection(room.guesses_for(person.seat))
        cards["guess"] = sorted(set().union(*map(game.open_to, sides)))
    if agents:
        if "give_clue" in can:
            cards["give_clue"] = [card for card in agents if not game.covers[card]]
        if "cover" in can and game.turn:
            cards["cover"] = [card for card in game.agents_of(game.turn) if not game.covers[card]]
        if "note_meant" in can and person.gagged:  # their clue is being guessed
            cards["note_meant"] = agents
    return cards

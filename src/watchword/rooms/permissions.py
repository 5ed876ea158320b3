"""Who may do what now. The same list gates every command and tells the client what to offer."""

from typing import Literal

from watchword.rooms.clues import rival
from watchword.rooms.refusal import Refusal, RefusalCode
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import GUESSES_FOR, KEY_SIDE, SPYMASTERS, WATCHING
from watchword.rooms.standing import Standing, standing
from watchword.rules import Game

# With this many of its challenges rejected, a side has had its say for the game.
MOST_FAILED_CHALLENGES = 3

Action = Literal[
    "rename",
    "leave",
    "carry_seat",
    "say",
    "take_seat",
    "assign_seat",
    "shuffle",
    "add_computer",
    "fill_seats",
    "remove",
    "pass_host",
    "configure",
    "delete_room",
    "start",
    "open_lobby",
    "abandon",
    "revoke_seat",
    "swap_word",
    "give_clue",
    "check_clue",
    "ask_rival",
    "answer_rival",
    "note_meant",
    "retire",
    "mark",
    "guess",
    "end_turn",
    "cover",
    "skip_cover",
    "challenge",
    "answer_challenge",
    "vote",
    "own_up",
    "turn_hourglass",
    "pause",
]

_HOST_ALWAYS: tuple[Action, ...] = (
    "assign_seat",
    "add_computer",
    "fill_seats",
    "remove",
    "delete_room",
)
_HOST_ONLY = (*_HOST_ALWAYS, "configure", "pass_host", "shuffle", "abandon")
_NOTICEABLE = ("take_seat", "configure", "pass_host", "turn_hourglass", "pause", "mark")
_BETWEEN_GAMES = ("start", "open_lobby", "shuffle")


def allowed(room: Room, person: Standing) -> list[Action]:
    is_host, seen = person.is_host, person.key_seen
    seated = person.seat not in WATCHING
    gagged = _gagged(room, person)

    can: list[Action] = ["leave", "carry_seat"]
    if is_host:
        can += _HOST_ALWAYS
    if seen is None or GUESSES_FOR.get(person.seat) == (seen,):
        can.append("say")
    if seen is None:
        can.append("rename")
    if not gagged:
        if is_host:
            can += ("configure", "pass_host")
        if is_host or not room.settings.teams_locked or person.seat == "undecided":
            can.append("take_seat")
    if person.seat == "table":
        can.append("revoke_seat")

    if room.game is None or room.game.outcome:
        if is_host:
            can.append("shuffle")
        if _may_deal(room, person):
            can += ("start", "open_lobby") if room.game else ("start",)
        return can
    if is_host or (person.seat in KEY_SIDE and room.stranded):
        can.append("abandon")
    if seated and room.match.challenge:
        can += _in_challenge(room, room.game, person)
    elif seated:
        can += _as_key_holder(room, room.game, person)
        can += _as_guesser(room, room.game, person)
        if not gagged:
            can += _as_any_player(room)
    return can


def require(room: Room, person: Person, action: Action) -> None:
    its = standing(room, person)
    if action not in allowed(room, its):
        raise Refusal(_why_not(room, its, action))


def _gagged(room: Room, person: Standing) -> bool:
    """P4: their own side's clue is being guessed, and they have seen its key."""
    game = room.game
    return game is not None and game.phase == "guess" and person.key_seen == game.turn


def _may_deal(room: Room, person: Standing) -> bool:
    # A shared screen asks about the spymasters before each game, so the deal is left to it.
    if any(not table.absent for table in room.sitting("table")):
        return person.seat == "table"
    return person.is_host or person.seat not in WATCHING


def _as_key_holder(room: Room, game: Game, person: Standing) -> list[Action]:
    side, match = KEY_SIDE.get(person.seat), room.match
    if side is None:
        return ["give_clue"] if person.seat == "table" and game.phase == "clue" else []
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
        rivalless = "blue_spymaster" not in room.seating.seats
        if rivalless and person.seat not in KEY_SIDE and _challengeable(room, game):
            can.append("challenge")
    return can


def _as_any_player(room: Room) -> list[Action]:
    clock = room.match.clock
    can: list[Action] = ["pause" if clock and (clock.ends_at or clock.left) else "turn_hourglass"]
    if all(entry.kind in ("swap", "seat", "host") for entry in room.match.log):
        can.append("swap_word")
    return can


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


def _why_not(room: Room, person: Standing, action: Action) -> RefusalCode:
    if action in _HOST_ONLY and not person.is_host:
        return "host_only"
    if action in _NOTICEABLE and _gagged(room, person):
        return "keep_quiet"
    if action in ("say", "rename") and person.key_seen:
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

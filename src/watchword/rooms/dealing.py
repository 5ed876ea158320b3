"""Starting and ending games, and changing the settings between them."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import asdict, replace

from watchword.rooms import clock
from watchword.rooms.deck import draw_board, draw_instead
from watchword.rooms.match import Entry, Match
from watchword.rooms.moment import Moment
from watchword.rooms.people import leave
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seating import reseat, rotate_spymasters, unseat
from watchword.rooms.seats import KEY_SIDE, SPYMASTERS, WATCHING, Seat
from watchword.rooms.settings import Settings
from watchword.rules import Game

MOST_SWAPS = 25
_CLOCK_SETTINGS = ("strict_time", "clue_seconds", "guess_seconds")


def start(room: Room, rotate: bool, moment: Moment) -> Room:
    if rotate:
        room = rotate_spymasters(room)
    if missing := room.missing_seats:
        raise Refusal("seats_missing", seats=list(missing))
    for person in room.people:
        if person.seat in SPYMASTERS:
            room = room.with_person(replace(person, spymaster_games=person.spymaster_games + 1))
    return _deal(room, moment)


def open_lobby(room: Room, new_spymasters: bool = False) -> Room:
    room = _clear_table(room)
    if new_spymasters:
        room = unseat(room, (p for p in room.people if p.seat in KEY_SIDE and not p.computer))
    return room


def revoke_seat(room: Room, seat: Seat, moment: Moment) -> Room:
    """Take back a key that went to the wrong phone. It has been seen, so a game is dealt anew."""
    if seat not in KEY_SIDE or seat not in room.seating.seats:
        raise Refusal("no_such_seat")
    room = unseat(room, room.sitting(seat))
    room = replace(room, passes=tuple(pass_ for pass_ in room.passes if pass_.seat != seat))
    return _deal(room, moment) if room.in_play else room


def swap_word(room: Room, person: Person, card: int, moment: Moment) -> Room:
    """Change one word. The key is dealt anew, so that nobody can swap out the assassin."""
    if room.match.step >= MOST_SWAPS:
        raise Refusal("no_more_swaps")
    words = list(room.dealt.words)
    remark = Entry("swap", by=person.name, word=words[card])
    words[card], deck = draw_instead(room, words[card], moment)
    match = Match(id=room.match.id, step=room.match.step + 1, log=(*room.match.log, remark))
    return _lay_out(replace(room, deck=deck), words, match, moment)


def configure(room: Room, changes: Mapping[str, object], moment: Moment) -> Room:
    before = room.settings
    try:
        settings = msgspec.convert(asdict(before) | dict(changes), Settings)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", detail=str(error)[:200]) from None
    for pack in settings.packs:
        if pack not in moment.packs and pack not in before.packs:
            raise Refusal("no_such_pack", pack=pack[:40])
    if settings.own_per_board > len(room.deck.own):
        raise Refusal("too_few_words", have=len(room.deck.own), need=settings.own_per_board)
    if room.in_play and (settings.mode, settings.language) != (before.mode, before.language):
        raise Refusal("game_in_progress")

    room = replace(room, settings=settings)
    if settings.mode != before.mode:
        return _change_mode(_clear_table(room))
    if room.in_play and any(getattr(settings, s) != getattr(before, s) for s in _CLOCK_SETTINGS):
        return clock.restart(room, moment)
    return room


def _change_mode(room: Room) -> Room:
    kept: tuple[Seat, ...] = (*room.seating.seats, *WATCHING, "table")
    displaced = [person for person in room.people if person.seat not in kept]
    for computer in (person for person in displaced if person.computer):
        room = leave(room, computer)
    return reseat(room, [person for person in displaced if not person.computer])


def _deal(room: Room, moment: Moment) -> Room:
    words, deck = draw_board(room, moment)
    moment.dice("places").shuffle(words)
    room = replace(_clear_table(room), deck=deck)
    return _lay_out(room, words, Match(id=moment.secret("game")), moment)


def _lay_out(room: Room, words: Iterable[str], match: Match, moment: Moment) -> Room:
    game = _with_random_key(room, tuple(words), moment)
    seen = {person.id: KEY_SIDE[person.seat] for person in room.people if person.seat in KEY_SIDE}
    match = replace(match, tokens=game.tokens, seen=seen)
    return clock.restart(replace(room, game=game, match=match, departed=()), moment)


def _with_random_key(room: Room, words: tuple[str, ...], moment: Moment) -> Game:
    variant = room.seating.variant
    keys = variant.deal(words, seed=moment.secret("key")).keys
    letters: dict[str, str] = {side: str(key) for side, key in keys.items()}
    return variant.from_setup(words, letters, room.settings.tokens)


def _clear_table(room: Room) -> Room:
    chat = tuple(line for line in room.chat if line.side is None)
    chat = room.chat if len(chat) == len(room.chat) else chat
    return replace(room, game=None, match=Match(), departed=(), chat=chat)

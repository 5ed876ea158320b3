"""Starting and ending games."""

from functools import reduce

from msgspec.structs import replace

from watchword.rooms.kind import kind_of
from watchword.rooms.match import Entry, Match
from watchword.rooms.moment import Moment
from watchword.rooms.people.browsers import announce
from watchword.rooms.people.seating import rotate_spymasters, unseat
from watchword.rooms.play import clock
from watchword.rooms.play.deck import draw_board, draw_instead
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import KEY_SIDE, SPYMASTERS, Seat
from watchword.rules import Game

MOST_SWAPS = 25


def start(room: Room, rotate: bool, moment: Moment) -> Room:
    if rotate:
        room = rotate_spymasters(room)
    seated = any(person.seat in room.seating.seats for person in room.people)
    if (missing := room.missing_seats) and not (seated and kind_of(room).deals_alone):
        raise Refusal("seats_missing", seats=list(missing))
    for person in room.people:
        if person.seat in SPYMASTERS:
            room = room.with_person(replace(person, spymaster_games=person.spymaster_games + 1))
    return _deal(room, moment)


def open_lobby(room: Room, new_spymasters: bool = False) -> Room:
    room = _put_game_away(room)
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
    remark = Entry("swap", by=person.name, word=room.dealt.word_at(card))
    words[card], deck = draw_instead(room, words[card], moment)
    old = room.match  # its terms stay, whatever has been set for the next game
    match = Match(
        old.id, old.tokens, old.mistakes, old.mission, step=old.step + 1, log=(*old.log, remark)
    )
    return _lay_out(replace(room, deck=deck), words, replace(match, played=old.played), moment)


def begin(room: Room, game: Game, match: Match, moment: Moment) -> Room:
    seen = {person.id: KEY_SIDE[person.seat] for person in room.people if person.seat in KEY_SIDE}
    match = replace(match, tokens=game.tokens, seen=seen)
    return clock.restart(replace(room, game=game, match=match, departed=()), moment)


def _deal(room: Room, moment: Moment) -> Room:
    words, deck = draw_board(room, moment)
    moment.dice("places").shuffle(words)
    room, settings = replace(_put_game_away(room), deck=deck), room.settings
    match = Match(moment.secret("game"), settings.tokens, settings.mistakes, settings.mission)
    return reduce(announce, room.people, _lay_out(room, words, match, moment))


def _lay_out(room: Room, words: list[str], match: Match, moment: Moment) -> Room:
    variant = room.seating.variant
    offered = {"size": len(words), "tokens": match.tokens, "mistakes": match.mistakes}
    terms = {term: offered[term] for term in variant.terms}
    game = variant.deal(words, moment.secret("key"), **terms).arranged(words)
    return begin(room, game, replace(match, mistakes=terms.get("mistakes")), moment)


def _put_game_away(room: Room) -> Room:
    chat = tuple(line for line in room.chat if line.side is None or line.held)
    chat = room.chat if len(chat) == len(room.chat) else chat
    return replace(room, game=None, match=Match(), departed=(), chat=chat)

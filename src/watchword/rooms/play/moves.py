"""Public moves: each one is played by the rules, logged, and counted as a step."""

from msgspec.structs import replace

from watchword.rooms.match import Entry, Mark
from watchword.rooms.moment import Moment
from watchword.rooms.people import tally
from watchword.rooms.play import clock
from watchword.rooms.refusal import Refusal
from watchword.rooms.room import Person, Room
from watchword.rooms.seats import KEY_SIDE
from watchword.rules import Game, IllegalMove, Side

MOST_MARKS = 9  # a person


def guess(room: Room, person: Person, card: int, side: Side | None, moment: Moment) -> Room:
    game = room.dealt
    side = acting_side(game.guessers, room.guesses_for(person.seat), side)
    word = game.word_at(card)
    after = game.guess(word, side)
    found, unclued = game.identity(word, side), game.phase == "sudden_death"
    entry = Entry("guess", side, person.name, word, identity=found, sudden_death=unclued)
    return advance(room, after, entry, moment)


def end_turn(room: Room, person: Person, moment: Moment) -> Room:
    game = room.dealt
    return advance(room, game.end_turn(), Entry("end_turn", game.guessers[0], person.name), moment)


def cover(room: Room, person: Person, card: int, moment: Moment) -> Room:
    game = room.dealt
    after = game.cover(game.word_at(card))
    entry = Entry("cover", game.coverer, person.name, game.words[card], identity=after.covers[card])
    return advance(room, after, entry, moment)


def skip_cover(room: Room, person: Person, moment: Moment) -> Room:
    game = room.dealt
    return advance(room, game.skip_cover(), Entry("skip_cover", game.coverer, person.name), moment)


def retire(room: Room, person: Person, moment: Moment) -> Room:
    side = KEY_SIDE[person.seat]
    return advance(room, room.dealt.retire(side), Entry("retire", side, person.name), moment)


def time_out(room: Room, moment: Moment) -> Room:
    game = room.dealt
    after = game.time_out()
    entry = Entry("time_out", next(iter(game.guessers), game.coverer or game.turn))
    for word, before, now in zip(game.words, game.covers, after.covers, strict=True):
        if before != now:  # the dummy's agent
            entry = replace(entry, word=word, identity=now)
    return advance(room, after, entry, moment)


def mark(room: Room, person: Person, card: int, marked: bool) -> Room:
    """Suggest a word, or stop suggesting it. Not a step: it makes nobody's guess stale."""
    game, own = room.dealt, Mark(card, person.id)
    word = game.word_at(card)
    if game.covers[card]:
        raise IllegalMove("already_covered", word)
    marks = [other for other in room.match.marks if other != own]
    if marked:
        mine = [other for other in marks if other.person == person.id]
        if len(mine) >= MOST_MARKS:
            marks.remove(mine[0])
        marks.append(own)
    return room.with_match(marks=tuple(marks))


def acting_side(due: tuple[Side, ...], own: tuple[Side, ...], chosen: Side | None) -> Side:
    """The side that a person moves for. Only a shared screen in Duet ever has a choice."""
    sides = [side for side in due if side in own and chosen in (None, side)]
    if not sides:
        raise Refusal("not_now")
    if len(sides) > 1:
        raise IllegalMove("side_needed")
    return sides[0]


def advance(room: Room, game: Game, entry: Entry, moment: Moment) -> Room:
    before, match = room.dealt, room.match
    log = (*match.log, entry)
    if game.phase == before.phase and entry.kind in ("guess", "penalty"):
        marks = tuple(mark for mark in match.marks if not game.covers[mark.card])
        return replace(
            room, game=game, match=replace(match, step=match.step + 1, log=log, marks=marks)
        )

    if match.owned_up and game.open_to_penalty:
        game, log = game.own_up(), (*log, Entry("own_up", before.turn))
    match = replace(
        match,
        step=match.step + 1,
        log=log,
        marks=(),
        question=None,
        owned_up=False,
        unchallengeable=False,
    )
    room = clock.restart(replace(room, game=game, match=match), moment)
    return tally.count(room, game.outcome) if game.outcome else room

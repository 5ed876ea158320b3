"""What the computer makes of a finished game's turns. It is given the export, as anyone may be."""

from itertools import takewhile

import msgspec

from watchword.bots.advisor import Advisor
from watchword.bots.seat.clues import choose_clue, explain_clue
from watchword.bots.seat.guesses import explain_guess
from watchword.bots.seat.position import needed, race
from watchword.bots.seat.self_play import with_computers
from watchword.protocol.http import ClueReview, FinishedGame, Review
from watchword.protocol.show import room_view, seat_view
from watchword.protocol.views import GameView, SeatView
from watchword.rooms.match import Entry, Match
from watchword.rooms.seats import KEY_SEAT
from watchword.rooms.settings import Settings
from watchword.rules import Clue, Game, Side
from watchword.rules.replay import after_each_entry

MOST_CLUES = 50  # only a game of time-outs and penalties has more


def places(finished: FinishedGame) -> list[int]:
    return [place for place, entry in enumerate(finished.log) if entry.kind == "clue"][:MOST_CLUES]


def of_clue(finished: FinishedGame, place: int) -> ClueReview:
    """What a computer did in this turn is reported as it was, and never thought out again."""
    games, log = after_each_entry(msgspec.to_builtins(finished)), finished.log
    game, given = games[place], log[place]
    assert given.side
    advisor = Advisor(finished.language, sound_alikes=finished.sound_alikes)
    guesser = next(side for side, giver in game.partners.items() if giver == given.side)

    def seen(at: int, side: Side) -> tuple[GameView, SeatView]:
        return _view(finished, at, games[at], side)

    turn = list(takewhile(lambda at: _is_of_this_turn(log[at]), range(place + 1, len(log))))
    taken = {at: game.words.index(log[at].word or "") for at in turn if log[at].kind == "guess"}
    thoughts = {at: finished.thoughts[at] for at in (place, *turn) if at in finished.thoughts}
    read_by_people = thoughts.keys().isdisjoint(taken)
    for at, card in taken.items():
        if at not in thoughts:
            thoughts[at] = explain_guess(advisor, seen(at, guesser)[0], guesser, card)
    meant = finished.meant.get(place, ())
    if place not in thoughts:
        thoughts[place] = explain_clue(advisor, given.word or "", game.words, meant)

    own, key = game.agents_of(given.side), game.keys[given.side]
    count = given.number if isinstance(given.number, int) else max(len(taken), 1)
    # Without a note, a clue was for any agent that does not answer an earlier one better.
    answers = meant or [card for at, card in taken.items() if not thoughts[at].earlier]
    # A spoken clue cannot be read, and a 0 points at nothing.
    words = [game.words[card] for card in game.open_to(guesser)]
    ranked = advisor.rank(given.word, words) if given.word and given.number else []
    order = [game.words.index(word) for word in ranked]
    reading = order if read_by_people else list(taken.values())
    brushed = [card for card in order[: count + 1] if key[card] == "assassin"]  # an extra guess too
    shown, you = seen(place, given.side)
    instead, targets = Clue(given.word, given.number or 0), list(meant)
    if place not in finished.thoughts:
        its = choose_clue(advisor, shown, you, ())
        instead, targets = Clue(its.word, its.number), list(map(game.words.index, its.targets))
    return ClueReview(
        place=place,
        guesses=list(taken),
        thoughts=thoughts,
        found=min(count, sum(card in own and card in answers for card in taken.values())),
        missed=any(card not in own for card in taken.values()),
        penalized=any(log[at].kind in ("penalty", "own_up") for at in turn),
        reading=[(card, key[card]) for card in reading[:count]],
        assassin=next((card for card in brushed if card not in taken.values()), None),
        instead=instead,
        targets=targets,
        chance=round(race(shown, given.side).chance_before(needed(shown, given.side)), 3),
    )


def sum_up(finished: FinishedGame, clues: list[ClueReview]) -> Review:
    return Review(clues, _best(clues), _decisive(finished, clues))


def _best(clues: list[ClueReview]) -> int | None:
    """The fair clue that found most of what it was for, and then that risked least."""
    fair = [clue for clue in clues if clue.found and not clue.penalized]
    top = max(fair, key=lambda c: (c.found, not c.missed, c.assassin is None), default=None)
    return top.place if top else None


def _decisive(finished: FinishedGame, clues: list[ClueReview]) -> int | None:
    """The turn that met the assassin, or else that did most to make the result likely."""
    if not clues:
        return None
    # Otherwise the end came after the last turn that is reviewed.
    ends = all(map(_is_of_this_turn, finished.log[clues[-1].place + 1 :]))
    if ends and finished.reason == "assassin":
        return clues[-1].place
    likely = [
        clue.chance if finished.log[clue.place].side in finished.winners else 1 - clue.chance
        for clue in clues
    ]
    likely.append(1 if ends else likely[-1])
    return clues[max(range(len(clues)), key=lambda turn: likely[turn + 1] - likely[turn])].place


def _is_of_this_turn(entry: Entry) -> bool:
    return entry.kind != "clue" and not entry.sudden_death


def _view(finished: FinishedGame, place: int, game: Game, side: Side) -> tuple[GameView, SeatView]:
    """What the holder of a side's key saw at that place in the log."""
    meant = {at: cards for at, cards in finished.meant.items() if at < place}
    match = Match(mistakes=finished.mistakes, log=finished.log[:place], meant=meant)
    room = with_computers(game, Settings(mode=finished.mode, language=finished.language), match)
    shown = room_view(room).game
    assert shown
    return shown, seat_view(room, *room.sitting(KEY_SEAT[side]))

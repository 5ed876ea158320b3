"""What the computer makes of a finished game's clues. It is given the export, as anyone may be."""

from itertools import takewhile

import msgspec

from watchword.bots.advisor import Advisor
from watchword.bots.seat.clues import choose_clue
from watchword.bots.seat.self_play import with_computers
from watchword.bots.thinking.advice import Suggestion
from watchword.protocol.http import ClueReview, FinishedGame
from watchword.protocol.show import room_view, seat_view
from watchword.rooms.match import Entry, Match
from watchword.rooms.seats import KEY_SEAT
from watchword.rooms.settings import Settings
from watchword.rules import Clue, Game, Side
from watchword.rules.replay import after_each_entry

MOST_CLUES = 50  # only a game of time-outs and penalties has more


def places(finished: FinishedGame) -> list[int]:
    return [place for place, entry in enumerate(finished.log) if entry.kind == "clue"][:MOST_CLUES]


def of_clue(finished: FinishedGame, place: int) -> ClueReview:
    game, given = after_each_entry(msgspec.to_builtins(finished))[place], finished.log[place]
    assert given.side
    advisor, key = Advisor(finished.language), game.keys[given.side]

    turn = list(takewhile(_is_of_this_turn, finished.log[place + 1 :]))
    guessed = [game.words.index(e.word) for e in turn if e.kind == "guess" and e.word]
    own = game.agents_of(given.side)
    guesser = next(side for side, giver in game.partners.items() if giver == given.side)
    words = [game.words[card] for card in game.open_to(guesser)]
    # A spoken clue cannot be read, and a 0 points at nothing.
    ranked = advisor.rank(given.word, words) if given.word and given.number else []
    order = [game.words.index(word) for word in ranked]
    count = given.number if isinstance(given.number, int) else max(len(guessed), 1)
    instead = _own_clue(finished, place, game, given.side)
    return ClueReview(
        place=place,
        found=sum(card in own for card in guessed),
        missed=any(card not in own for card in guessed),
        penalized=any(entry.kind in ("penalty", "own_up") for entry in turn),
        reading=[(card, key[card]) for card in order[:count]],
        # Within reach of the extra guess.
        assassin=next((card for card in order[: count + 1] if key[card] == "assassin"), None),
        instead=Clue(instead.word, instead.number),
        targets=[game.words.index(word) for word in instead.targets],
    )


def best(clues: list[ClueReview]) -> int | None:
    """The place of the fair clue that found most, and then that risked least."""
    fair = [clue for clue in clues if clue.found and not clue.penalized]
    top = max(fair, key=lambda c: (c.found, not c.missed, c.assassin is None), default=None)
    return top.place if top else None


def _is_of_this_turn(entry: Entry) -> bool:
    return entry.kind != "clue" and not entry.sudden_death


def _own_clue(finished: FinishedGame, place: int, game: Game, side: Side) -> Suggestion:
    """From the view that it would have had in that seat."""
    meant = {at: cards for at, cards in finished.meant.items() if at < place}
    match = Match(mistakes=finished.mistakes, log=finished.log[:place], meant=meant)
    room = with_computers(game, Settings(mode=finished.mode, language=finished.language), match)
    shown, you = room_view(room).game, seat_view(room, *room.sitting(KEY_SEAT[side]))
    assert shown
    return choose_clue(Advisor(finished.language), shown, you, ())

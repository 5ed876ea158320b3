"""Which cards a person may touch, so that a client need not work it out."""

from watchword.rooms.permissions import Action, Standing
from watchword.rooms.room import Room
from watchword.rooms.seats import KEY_SIDE


def picks(room: Room, person: Standing, can: list[Action]) -> dict[Action, list[int]]:
    game, cards = room.dealt, dict[Action, list[int]]()
    if "swap_word" in can:
        cards["swap_word"] = list(range(len(game.words)))
    if "guess" in can:
        sides = [side for side in game.guessers if side in room.guesses_for(person.seat)]
        cards["guess"] = sorted({card for side in sides for card in game.open_to(side)})
    if own := KEY_SIDE.get(person.seat):
        if "give_clue" in can:
            cards["give_clue"] = [card for card in game.agents_of(own) if not game.covers[card]]
        if "cover" in can and game.turn:
            cards["cover"] = [card for card in game.agents_of(game.turn) if not game.covers[card]]
        if "note_meant" in can and person.gagged:  # their clue is being guessed
            cards["note_meant"] = game.agents_of(own)
    return cards

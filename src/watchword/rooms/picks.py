"""Which cards a person may touch, so that a client need not work it out."""

from watchword.rooms.permissions import Action, Standing
from watchword.rooms.room import Room


def picks(
    room: Room, person: Standing, can: list[Action], agents: list[int]
) -> dict[Action, list[int]]:
    """`agents` are those of their own key, covered or not."""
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

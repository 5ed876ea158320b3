"""What a computer that guesses makes of its view."""

from collections import Counter

from watchword.bots.advisor import Advisor
from watchword.bots.seat.position import stakes
from watchword.bots.thinking.advice import unfinished
from watchword.protocol.views import GameView, SeatView
from watchword.rooms.thoughts import Thought
from watchword.rules import UNLIMITED, Number, Side
from watchword.rules.duet import OVERLAP

MOST_SUGGESTED = 3


def choose_guess(advisor: Advisor, game: GameView, you: SeatView, side: Side) -> int | None:
    """The card to touch, or None to stop."""
    return next(iter(_guesses(advisor, game, you, side, most=1)), None)


def suggest_guesses(advisor: Advisor, game: GameView, you: SeatView, side: Side) -> list[int]:
    """The cards that it would touch from here on, as far as some clue points at them."""
    cards = _guesses(advisor, game, you, side, min(game.guesses_left or 9, MOST_SUGGESTED))
    return [card for card in cards if advisor.likeliest_clue(_clues(game, side), game.words[card])]


def explain_guess(advisor: Advisor, game: GameView, side: Side, card: int) -> Thought:
    """From the clues and the word alone: in Duet its own key must not show through."""
    word, current = game.words[card], game.clue.word if game.clue else None
    clue = advisor.likeliest_clue(_clues(game, side), word)
    tie = advisor.why(clue, word) if clue else None
    return Thought({card: tie}, None if clue == current else clue) if tie else Thought()


def explain_stop(game: GameView, side: Side) -> Thought:
    number, (_, found) = game.clue.number if game.clue else 0, recall(game, side)
    return Thought(unsure_of=found + 1 if isinstance(number, int) and found < number else None)


def _clues(game: GameView, side: Side) -> list[str]:
    """Those that still owe words. A 0 points at none."""
    earlier, found = recall(game, side)
    clue = game.clue
    owes = clue and clue.word and (clue.number == UNLIMITED or found < int(clue.number))
    return [*filter(None, [clue.word if clue and owes else None]), *(word for word, _ in earlier)]


def _guesses(advisor: Advisor, game: GameView, you: SeatView, side: Side, most: int) -> list[int]:
    words = [
        word
        for card, word in enumerate(game.words)
        if not game.covers[card] and (card, side) not in game.tried
    ]
    earlier, found = recall(game, side)
    clue = game.clue.word if game.clue else None
    number = game.clue.number if game.clue and game.clue.number != UNLIMITED else None
    prior = duet_odds(game, you.key, side) if you.key else None
    at_stake = stakes(game, side, len(words))
    cards: list[int] = []
    while words and len(cards) < most:
        # The rules cap the guesses, and in Duet they do not (D5).
        so_far = min(found + len(cards), number or found + len(cards))
        word = advisor.next_guess(
            clue, number, words, found=so_far, earlier=earlier, prior=prior, stakes=at_stake
        )
        if word is None:
            break
        words.remove(word)
        cards.append(game.words.index(word))
    return cards


def recall(game: GameView, side: Side) -> tuple[list[tuple[str, int]], int]:
    """The earlier clues with how many words each still owes, and this turn's right guesses."""
    turns: list[tuple[str | None, Number, int]] = [(None, 0, 0)]
    for entry in game.log:
        if entry.kind == "clue" and entry.side == game.partners[side]:
            turns.append((entry.word, entry.number or 0, 0))
        elif entry.kind == "guess" and entry.side == side and entry.identity in (side, "agent"):
            clue, number, found = turns.pop()
            turns.append((clue, number, found + 1))
    if game.clue is None:  # sudden death, where there is no stopping
        return unfinished(turns), 0
    return unfinished(turns, in_play=True), turns[-1][2]


def duet_odds(game: GameView, key: str, side: Side) -> dict[str, float]:
    """What our key says of theirs: of our three assassins, say, just one is their agent (D1)."""
    theirs = Counter({letter: OVERLAP[letter + "A"] for letter in "A.X"})
    untested = Counter(key)
    for entry in game.log:
        if entry.kind == "guess" and entry.side == side and entry.word:
            letter = key[game.words.index(entry.word)]
            untested[letter] -= 1
            theirs[letter] -= entry.identity == "agent"
    usual = _odds(theirs.total() / untested.total())
    return {
        word: _odds(theirs[letter] / max(untested[letter], 1)) / usual
        for word, letter in zip(game.words, key, strict=True)
    }


def _odds(chance: float) -> float:
    chance = min(max(chance, 0.001), 0.99)
    return chance / (1 - chance)

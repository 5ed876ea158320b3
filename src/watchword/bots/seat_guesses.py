"""What a computer that guesses makes of its view."""

from collections import Counter

from watchword.bots.advisor import Advisor
from watchword.protocol.views import GameView, SeatView
from watchword.rules import UNLIMITED, Side
from watchword.rules.duet import OVERLAP

MOST_SUGGESTED = 3


def choose_guess(advisor: Advisor, game: GameView, you: SeatView, side: Side) -> int | None:
    """The card to touch, or None to stop."""
    return next(iter(_guesses(advisor, game, you, side, most=1)), None)


def suggest_guesses(advisor: Advisor, game: GameView, you: SeatView, side: Side) -> list[int]:
    """The cards that it would touch from here on, if each turned out right."""
    return _guesses(advisor, game, you, side, min(game.guesses_left or 9, MOST_SUGGESTED))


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
    cards: list[int] = []
    while words and len(cards) < most:
        word = advisor.next_guess(
            clue, number, words, found=found + len(cards), earlier=earlier, prior=prior
        )
        if word is None:
            break
        words.remove(word)
        cards.append(game.words.index(word))
    return cards


def recall(game: GameView, side: Side) -> tuple[list[tuple[str, int]], int]:
    """The earlier clues with how many words each still owes, and this turn's right guesses."""
    giver = game.partners[side]
    owed: list[tuple[str | None, int]] = []
    found = 0
    for entry in game.log:
        if entry.kind == "clue" and entry.side == giver:
            owed.append((entry.word, entry.number if isinstance(entry.number, int) else 1))
            found = 0
        elif entry.kind == "guess" and entry.side == side and entry.identity in (side, "agent"):
            found += 1
            # A guess beyond a clue's number pays off the latest clue that still owes one.
            if owing := [at for at, (_, count) in enumerate(owed) if count]:
                word, count = owed[owing[-1]]
                owed[owing[-1]] = word, count - 1
    if game.clue is None:  # sudden death, where there is no stopping
        return [(word, count) for word, count in owed if word and count], 0
    return [(word, count) for word, count in owed[:-1] if word and count], found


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

"""How much time a side has, and what a guess would risk, by its view."""

from watchword.bots.thinking.advice import Stakes
from watchword.bots.thinking.race import Danger, Race, against_dummy, against_rival, against_tokens
from watchword.protocol.views import GameView
from watchword.rules import Side, opposite


def race(game: GameView, side: Side, others: int = 0) -> Race:
    """`others` counts the agents that the team needs, but that this side cannot give clues for."""
    rival = opposite(side)
    for identity, left in game.agents_left.items():
        if identity == rival:
            return against_rival(left) if rival in game.partners else against_dummy(left)
    tokens = game.tokens or 0
    mistakes = tokens if game.mistakes is None else game.mistakes
    return against_tokens(tokens, mistakes, 0 if rival in game.silent else others)


def stakes(game: GameView, side: Side, cards: int) -> Stakes:
    """For a side that may touch so many cards."""
    agents = needed(game, side)
    rivals = sum(game.agents_left.values()) - agents
    # In Duet nine of the fifteen agents are on the other side's key, with three assassins (D1).
    own, assassins = (agents, 1) if game.tokens is None else (round(agents * 9 / 15), 3)
    danger = Danger(rivals, max(0, cards - own - rivals - assassins), assassins)
    return Stakes.of(race(game, side), agents, cards, danger, game.guesses_left)


def needed(game: GameView, side: Side) -> int:
    """How many agents the side's team has yet to find."""
    return sum(left for identity, left in game.agents_left.items() if identity != opposite(side))

"""What a computer that holds a key makes of its view."""

from collections.abc import Sequence

from watchword.bots.advisor import Advisor
from watchword.bots.seat.position import needed, race
from watchword.bots.thinking.advice import Suggestion
from watchword.protocol.views import GameView, SeatView
from watchword.rooms.thoughts import Thought
from watchword.rules import Key, opposite
from watchword.words.referee.meanings import senses


def choose_clue(
    advisor: Advisor, game: GameView, you: SeatView, refused: Sequence[str]
) -> Suggestion:
    assert you.side
    own = [game.words[card] for card in you.agents or ()]
    given = [entry.word for entry in game.log if entry.kind == "clue" and entry.word]
    meant = {game.words[card] for cards in (you.meant or {}).values() for card in cards}
    # The partner cannot touch these again (D6), though the clue must keep clear of their spelling.
    tried = [
        game.words[card] for card, by in game.tried if by != you.side and not game.covers[card]
    ]
    shown = (meaning for card, meaning in game.meanings.items() if not game.covers[card])
    translations = [sense for meaning in shown for sense in senses(meaning)]  # V4
    return advisor.clue(
        own,
        _words(game, you, opposite(you.side)),
        [word for word in _words(game, you, "bystander") if word not in tried],
        _words(game, you, "assassin"),
        avoid=[*given, *refused, *tried, *translations],
        missed=[word for word in own if word in meant],
        race=race(game, you.side, others=needed(game, you.side) - len(own)),
    )


def explain_clue(
    advisor: Advisor, clue: str, words: Sequence[str], meant: Sequence[int]
) -> Thought:
    return Thought({card: tie for card in meant if (tie := advisor.why(clue, words[card]))})


def choose_cover(advisor: Advisor, game: GameView, you: SeatView) -> int:
    assert you.side
    own = _words(game, you, you.side)
    rival = _words(game, you, opposite(you.side))
    if game.turn == you.side:  # a penalty's gift (P1)
        others = rival + _words(game, you, "bystander", "assassin")
        return game.words.index(advisor.hardest(own, others))
    return game.words.index(advisor.most_in_the_way(rival, own))


def _words(game: GameView, you: SeatView, *identities: str) -> list[str]:
    assert you.key
    key = Key(you.key)
    return [
        word
        for card, word in enumerate(game.words)
        if key[card] in identities and not game.covers[card]
    ]

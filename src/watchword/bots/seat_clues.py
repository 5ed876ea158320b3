"""What a computer that holds a key makes of its view."""

from collections.abc import Sequence

from watchword.bots.advisor import Advisor
from watchword.bots.suggestion import Suggestion
from watchword.protocol.views import GameView, SeatView
from watchword.rules import Key, opposite

AGENTS_A_TURN = 1.8  # about what a side in Duet finds


def choose_clue(
    advisor: Advisor, game: GameView, you: SeatView, refused: Sequence[str]
) -> Suggestion:
    assert you.side
    own, rival = (
        [game.words[card] for card in you.agents or ()],
        _words(game, you, opposite(you.side)),
    )
    given = [entry.word for entry in game.log if entry.kind == "clue" and entry.word]
    meant = {game.words[card] for cards in (you.meant or {}).values() for card in cards}
    if opposite(you.side) in game.agents_left:
        behind = len(own) - len(rival)
    else:
        behind = round(game.agents_left["agent"] - AGENTS_A_TURN * (game.tokens or 0))
    return advisor.clue(
        own,
        rival,
        _words(game, you, "bystander"),
        _words(game, you, "assassin"),
        avoid=[*given, *refused],
        missed=[word for word in own if word in meant],
        behind=behind,
    )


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

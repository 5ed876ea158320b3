"""Why a computer player made a move."""

from typing import Literal

from msgspec import Struct

TieKind = Literal[
    "together",  # people name the one on hearing the other
    "via",  # both go with a third word
    "phrase",  # they make one, such as "traffic cone"
    "alike",  # they are close in meaning
    "sound",  # the card sounds like a word that the clue points at (V14)
    "known_for",  # one is a name, and the other something that it is known for
    "kind",  # the clue names a kind of thing, and the card is one
    "shows",  # the clue names what a picture shows
]


class Tie(Struct, frozen=True, omit_defaults=True):
    """What ties a clue to a card. It is made from those two alone, so it tells nothing of a key."""

    kind: TieKind
    via: str | None = (
        None  # a third word that goes with both, the phrase, or what the card sounds like
    )
    part: str | None = None  # of a picture: the name of the thing on it


class Thought(Struct, frozen=True, omit_defaults=True):
    """Every clue, guess and stop of a computer's has one, though it may be empty."""

    ties: dict[int, Tie] = {}  # by card: the one guessed, or those that a clue was meant for
    earlier: str | None = None  # the clue that a guess answers, if not this turn's
    unsure_of: int | None = None  # it stopped short of the clue's second word, or its third...

"""A view says which cards may be touched, and the room agrees with it."""

import random
from contextlib import suppress

import pytest

from tests.support.evening import Evening
from tests.support.party import SEATS
from watchword import IllegalMove


def accepted(evening, who, kind):
    cards, before = [], evening.room
    for card in range(25):
        with suppress(IllegalMove):
            evening.do(who, kind, card=card)
            cards.append(card)
        evening.room = before
    return cards


@pytest.mark.parametrize("mode", SEATS)
def test_the_cards_that_a_view_offers_are_those_that_the_room_takes(mode):
    rng, evening, compared = random.Random(mode), Evening(mode), 0
    while evening.room.in_play:
        offers = [
            (who, *it) for who in SEATS[mode] for it in (evening.view(who).you.picks or {}).items()
        ]
        who, kind, cards = rng.choice(
            [o for o in offers if o[1] in ("give_clue", "guess", "cover")]
        )
        if kind == "give_clue":
            assert cards == evening.view(who).you.agents
            evening.clue(who)
        else:
            assert cards == accepted(evening, who, kind)
            compared += 1
            evening.do(who, kind, card=rng.choice([c for c in cards if c < 22 and c != 8] or cards))
    assert compared > 5

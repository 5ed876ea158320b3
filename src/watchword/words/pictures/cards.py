"""A picture card is a string: its layouts, then its drawings, as in `picture:on/turtle/crown`."""

from collections.abc import Iterable
from random import Random

from watchword.words.pictures.drawings import LAYOUTS, Drawing, drawings

_PREFIX = "picture:"

# The pairs that may get a third thing, and how they may be joined to it.
_BASES = {"held": ("in", "on", "behind"), "on": ("in",)}
_WITHIN_REACH = 25  # looking further for a third thing would favour the few drawings that suit


def is_picture(card: str) -> bool:
    return card.startswith(_PREFIX)


def parts(card: str) -> tuple[str, ...]:
    """The drawings on a card. A word has none."""
    return tuple(card.split("/")[1:]) if is_picture(card) else ()


def compose(
    count: int, rng: Random, taken: Iterable[str] = (), stale: Iterable[str] = ()
) -> list[str]:
    """Cards that share no drawing with each other or with those `taken`.

    They avoid the drawings of the `stale` cards too, and go back to the oldest of those first.
    Words among either are passed over. Raises ValueError if the drawings run out.
    """
    used = {part for card in taken for part in parts(card)}
    last_seen = {part: age for age, card in enumerate(stale) for part in parts(card)}
    stock = [drawing for drawing in drawings().values() if drawing.id not in used]
    rng.shuffle(stock)
    stock.sort(key=lambda drawing: last_seen.get(drawing.id, -1))

    # Taking them in the order of the shuffle is what gives each drawing the same chance.
    cards: list[str] = []
    while len(cards) < count:
        if not stock:
            raise ValueError(f"There are too few drawings left for {count} pictures.")
        if pair := _pair(stock.pop(0), stock, rng):
            plan, things = pair[0], list(pair[1:])
            if base := _base(*pair, stock):
                plan, things = f"{base[0]}-{plan}", [base[1], *things]
            cards.append(_PREFIX + "/".join([plan, *(thing.id for thing in things)]))
            stock = [drawing for drawing in stock if drawing not in things]
    return cards


def _pair(one: Drawing, stock: list[Drawing], rng: Random) -> tuple[str, Drawing, Drawing] | None:
    """A layout, its first thing and its second: this drawing, and the next that suits it."""
    for other in filter(one.goes_with, stock):
        ways = [
            (layout, first, second)
            for first, second in ((one, other), (other, one))
            for layout in LAYOUTS
            if first.takes(second, layout)
        ]
        if ways:
            return rng.choice(ways)
    return None


def _base(
    plan: str, first: Drawing, second: Drawing, stock: list[Drawing]
) -> tuple[str, Drawing] | None:
    """A third thing, for a pair to be in, on or behind."""
    for base in stock[:_WITHIN_REACH]:
        # Three things in a pile would be too small to make out, unless the lowest is flat.
        if plan == "on" and "low" not in base.tags:
            continue
        for layout in _BASES.get(plan, ()):
            if base.takes(first, layout) and base.goes_with(first) and base.goes_with(second):
                return layout, base
    return None

"""A picture card is a string: its layouts, then its drawings, as in `picture:on/turtle/crown`."""

from collections.abc import Iterable, Sequence
from random import Random

from watchword.words.pictures.drawings import LAYOUTS, Drawing, drawings

_PREFIX = "picture:"

# A card's layouts, and how often it is dealt. With two, the second joins the last two things.
_PLANS = {
    ("on",): 24,
    ("in",): 14,
    ("behind",): 11,
    ("held",): 9,
    ("within",): 6,
    ("under",): 5,
    ("in", "held"): 9,
    ("on", "held"): 10,
    ("behind", "held"): 2,
    ("in", "on"): 4,
}
_MOST_PARTS = 3
_ROOM_TO_CHOOSE = 40  # drawings beyond those needed, or the last cards might find no partners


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
    fresh = sum(drawing.id not in last_seen for drawing in stock)
    reach = max(fresh, _MOST_PARTS * count + _ROOM_TO_CHOOSE)

    cards: list[str] = []
    while len(cards) < count:
        if found := _any_card(stock[:reach], rng):
            plan, things = found
            cards.append(_PREFIX + "/".join(["-".join(plan), *(thing.id for thing in things)]))
            stock = [drawing for drawing in stock if drawing not in things]
            reach -= len(things)
        elif reach < len(stock):
            reach += _ROOM_TO_CHOOSE
        else:
            raise ValueError(f"There are too few drawings left for {count} pictures.")
    return cards


def _any_card(stock: list[Drawing], rng: Random) -> tuple[Sequence[str], list[Drawing]] | None:
    # What cannot stand on things has fewer chances, and so tends to be asked first.
    stock.sort(key=lambda thing: rng.expovariate(3 if thing.tags & LAYOUTS["on"] else 1))
    for plan in sorted(_PLANS, key=lambda plan: rng.expovariate(_PLANS[plan])):
        # Three things in a pile would be too small to make out, unless the lowest is flat.
        piled = plan[1:] == ("on",)
        for first in stock:
            fits = plan[0] in first.layouts and (not piled or "low" in first.tags)
            if fits and (things := _complete([first], plan, stock)):
                return plan, things
    return None


def _complete(things: list[Drawing], plan: Sequence[str], stock: list[Drawing]) -> list[Drawing]:
    """`things`, and one more for each layout of the plan; or nothing, if the stock has none."""
    if not plan:
        return things
    for thing in stock:
        if (
            thing.layouts.issuperset(plan[1:])
            and things[-1].takes(thing, plan[0])
            and all(map(thing.goes_with, things))
            and (whole := _complete([*things, thing], plan[1:], stock))
        ):
            return whole
    return []

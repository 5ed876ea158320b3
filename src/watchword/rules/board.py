"""The 25 words (C2)."""

import random
import unicodedata
from collections.abc import Iterable

BOARD_SIZE = 25

Seed = int | str | None


def fold(word: str) -> str:
    """The form in which two spellings of one word are equal."""
    return unicodedata.normalize("NFC", word.strip().casefold())


def dice(seed: Seed) -> random.Random:
    """Without a seed, a deal must not be predictable from earlier ones."""
    return random.SystemRandom() if seed is None else random.Random(seed)


def lay_out(words: Iterable[str]) -> tuple[str, ...]:
    board = _distinct(words)
    if len(board) != BOARD_SIZE:
        raise ValueError(f"A board has {BOARD_SIZE} words, not {len(board)} (C2).")
    return board


def draw(words: Iterable[str], rng: random.Random) -> list[str]:
    pack = _distinct(words)
    if len(pack) < BOARD_SIZE:
        raise ValueError(f"A deal needs at least {BOARD_SIZE} words, not {len(pack)} (C2).")
    # A set's order differs from run to run, and a seed must not.
    return rng.sample(sorted(pack), BOARD_SIZE)


def _distinct(words: Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str):
        raise ValueError("Give the words as a list, not as one string.")
    seen: dict[str, str] = {}
    for word in words:
        folded = fold(word)
        if not folded:
            raise ValueError("A word cannot be blank (C2).")
        if folded in seen:
            raise ValueError(f"{word} is there twice (C2).")
        seen[folded] = word
    return tuple(seen.values())

"""The cards on the table (C2, I1)."""

import random
import unicodedata
from collections.abc import Iterable

FULL_BOARD = 25  # the usual size, and the largest

Seed = int | str | None


def fold(word: str) -> str:
    """The form in which two spellings of one word are equal."""
    return unicodedata.normalize("NFC", word.strip().casefold())


def fold_every_i(word: str) -> str:
    """Turkish pairs ı with I and i with İ, and the rules do not know a word's language."""
    return fold(word).replace("ı", "i").replace("i\u0307", "i")


def dice(seed: Seed) -> random.Random:
    """Without a seed, a deal must not be predictable from earlier ones."""
    return random.SystemRandom() if seed is None else random.Random(seed)


def lay_out(words: Iterable[str], size: int) -> tuple[str, ...]:
    board = _distinct(words)
    if len(board) != size:
        raise ValueError(f"A board has {size} words, not {len(board)} (C2).")
    return board


def draw(words: Iterable[str], size: int, rng: random.Random) -> list[str]:
    pack = _distinct(words)
    if len(pack) < size:
        raise ValueError(f"A deal needs at least {size} words, not {len(pack)} (C2).")
    # A set's order differs from run to run, and a seed must not.
    return rng.sample(sorted(pack), size)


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

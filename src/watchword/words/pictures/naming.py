"""What the things on a card are called. web/scripts/name-pictures.js writes the files."""

from functools import cache
from importlib.resources import files

from watchword.words.pictures.cards import parts


def names(card: str, language: str) -> tuple[tuple[str, ...], ...]:
    """For each part, its name and then some keywords. In English, if the language has none."""
    known = _names(language if language in _languages() else "en")
    return tuple(known[part] for part in parts(card))


@cache
def _languages() -> set[str]:
    return {file.name.removesuffix(".tsv") for file in (files(__package__) / "names").iterdir()}


@cache
def _names(language: str) -> dict[str, tuple[str, ...]]:
    text = (files(__package__) / "names" / f"{language}.tsv").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return {drawing: tuple(words) for drawing, *words in rows}

"""Picture cards: two or three unrelated drawings in one scene. See docs/pictures.md."""

from watchword.words.pictures.cards import compose, is_picture, parts
from watchword.words.pictures.naming import names

__all__ = ["compose", "is_picture", "names", "parts"]

"""A word's base forms, as both the referee and the computer players find them."""

from watchword.words import languages
from watchword.words.forms import analyser
from watchword.words.forms.entry import Kind, Link, Step
from watchword.words.forms.guesses import STEM_MARK

__all__ = ["Link", "Step", "base_forms", "is_everyday"]


def base_forms(text: str, language: str) -> list[Link]:
    """The words that a text is a form of, is derived from or is compounded of, the nearest first.

    Those at Step.SAME are its dictionary forms. An unknown word is its own dictionary form.
    """
    known = languages.find(language)
    if known is None:
        return []
    analysis = analyser.load(known).analyse(text)
    links = [
        Link(base, distance, part)
        for part, bases in ((False, analysis.roots), (True, analysis.parts))
        for base, distance in bases.items()
        if not base.endswith(STEM_MARK)
    ]
    return sorted(links, key=lambda link: (link.step, link.part, link.base))


def is_everyday(text: str, language: str) -> bool:
    """Whether a text starts with common words or names of the language."""
    known = languages.find(language)
    if known is None:
        return False
    kinds = (analyser.load(known).analyse(word).kind for word in known.split(text)[:3])
    return all(kind in (Kind.WORD, Kind.NAME) for kind in kinds)

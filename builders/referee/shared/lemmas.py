"""Reads the public lists of inflected forms."""

import gzip
import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

from simplemma.strategies import DefaultDictionaryFactory

from builders.referee.recipe import Recipe


def listed(recipe: Recipe) -> Iterator[tuple[str, str]]:
    """Each form with its dictionary form, as they are written."""
    code = recipe.language.code
    if recipe.lemmas == "simplemma":
        yield from DefaultDictionaryFactory().get_dictionary(code).items()
    elif recipe.lemmas == "spacy":
        yield from _pairs(_from_spacy(f"{code}_lemma_lookup"))
    elif recipe.lemmas == "ordbank":
        for part_of_speech in _from_spacy("nb_lemma_exc").values():
            yield from _pairs(part_of_speech)


def _from_spacy(name: str) -> Any:
    packed = (files("spacy_lookups_data") / "data" / f"{name}.json.gz").read_bytes()
    return json.loads(gzip.decompress(packed))


def _pairs(forms: dict[str, str | list[str]]) -> Iterator[tuple[str, str]]:
    for form, lemmas in forms.items():
        yield from ((form, one) for one in ([lemmas] if isinstance(lemmas, str) else lemmas))

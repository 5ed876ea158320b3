"""Reads the public lists of inflected forms."""

import gzip
import json
from collections.abc import Iterator
from importlib.resources import files

from simplemma.strategies import DefaultDictionaryFactory

from builders.referee.recipe import Recipe


def listed(recipe: Recipe) -> Iterator[tuple[str, str]]:
    """Each form with its dictionary form, as they are written."""
    code = recipe.language.code
    if recipe.lemmas == "simplemma":
        yield from DefaultDictionaryFactory().get_dictionary(code).items()
    elif recipe.lemmas == "spacy":
        packed = (
            files("spacy_lookups_data") / "data" / f"{code}_lemma_lookup.json.gz"
        ).read_bytes()
        for form, lemmas in json.loads(gzip.decompress(packed)).items():
            yield from ((form, one) for one in ([lemmas] if isinstance(lemmas, str) else lemmas))

"""Lists the plurals and cases that are mostly another word, from a language's built dictionary.

A corpus counts the two together, so the other word is known by the forms that are its alone:
"fliegt" and "geflogen" show that "fliegen" is mostly a verb, and nothing shows it of "Karten".
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from math import log10
from pathlib import Path

from builders import frequencies
from builders.referee.recipe import Recipe, buildable
from watchword.words import languages
from watchword.words.forms import analyser
from watchword.words.forms.entry import Kind
from watchword.words.forms.grammar import Grammar
from watchword.words.packs import load_packs

_HEARD, _EVERYDAY = 2.5, 3.0  # Zipf frequencies
# How far the other word's own forms must lead the base. A clue is mostly a noun in its dictionary
# form, so a noun needs much less than a verb, and a word of our pack needs nothing.
_NOUN_LEAD, _VERB_LEAD = -1.7, 0.3


def homographs(recipe: Recipe) -> Iterator[str]:
    language = recipe.language
    dictionary, grammar = analyser.load(language).dictionary, Grammar(language)
    zipf: dict[str, float] = {}
    for written, heard in frequencies.zipf(language.code).items():
        if heard >= _HEARD:
            zipf.setdefault("".join(language.split(written)), heard)
    forms: dict[str, set[str]] = defaultdict(set)
    for word in zipf:
        for entry, spelling in dictionary.readings(word):
            if spelling == word != entry.spelling:
                forms[entry.spelling].add(word)

    everyday = (dictionary.entry(word) for word in zipf if zipf[word] >= _EVERYDAY)
    words = {entry.spelling for entry in everyday if entry and entry.kind == Kind.WORD}
    bases: dict[str, set[str]] = defaultdict(set)
    for base in words:
        forms[base].update(words.intersection(grammar.declined(base)))
        for word in forms[base] & words - {base}:
            bases[word].add(base)
    cards = {"".join(language.split(card)) for card in load_packs()[language.code].words}
    for word, own in bases.items():
        base = max(own, key=lambda base: (zipf[base], base))
        own_forms = forms[word] - forms[base] - {base, *grammar.declined(base)}
        plural = [] if recipe.forms_have_plurals else grammar.declined(word)[:1]
        is_noun = word in cards or _together(own_forms.intersection(plural), zipf) > min(
            zipf[base] + _NOUN_LEAD, _EVERYDAY
        )
        if is_noun or _together(own_forms, zipf) > zipf[base] + _VERB_LEAD:
            yield word


def _together(words: set[str], zipf: dict[str, float]) -> float:
    return log10(1 + sum(10 ** zipf[word] for word in words))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="+", choices=buildable())
    for code in parser.parse_args().codes:
        found = sorted(set(homographs(Recipe.read(code))))
        path = Path(languages.__file__).parent / code / languages.HOMOGRAPHS
        path.write_text("".join(f"{word}\n" for word in found), encoding="utf-8")
        print(f"{code}: {len(found):,} homographs")

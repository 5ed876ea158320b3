"""The dictionary of any language: its words, the endings that they take, and their links."""

from collections.abc import Iterator

from builders.referee.corrections import corrections, families
from builders.referee.recipe import Recipe
from builders.referee.shared.evidence import Evidence
from builders.referee.shared.links import links
from builders.referee.shared.paradigms import Paradigms
from builders.referee.shared.vocabulary import Vocabulary
from watchword.words.forms.entry import Entry, Kind, Link, Step


def lines(recipe: Recipe) -> Iterator[str]:
    corrected, related = corrections(recipe.language), families(recipe.language)
    vocabulary = Vocabulary(recipe, corrected, related.keys())
    paradigms = Paradigms(vocabulary.lemmas, vocabulary.zipf)
    evidence = None if recipe.language.depth == "inflections" else Evidence(recipe, vocabulary)
    yield from paradigms.lines()
    for word, kind in vocabulary.kinds.items():
        if word in corrected:
            own = [Link(word, Step.SAME), *corrected[word]]
        elif evidence:
            own = links(evidence, word)
        else:
            own = [Link(lemma, Step.FAR) for lemma in paradigms.irregular.get(word, ())]
        written = {link.base: link for link in related.get(word, ())}
        own = [*written.values(), *(link for link in own if link.base not in written)]
        yield Entry(word, kind, paradigms.of(word), tuple(sorted(set(own)))).line()
    for form, lemmas in paradigms.irregular.items():
        if form not in vocabulary.kinds:
            kind = min(vocabulary.kinds[lemma] for lemma in lemmas)
            own = [Link(lemma, Step.SAME) for lemma in sorted(lemmas)]
            yield Entry(form, kind, links=tuple(own)).line()
    for word in vocabulary.foreign:
        yield Entry(word, Kind.FOREIGN).line()

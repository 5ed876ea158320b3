"""The Lithuanian dictionary: headwords with their paradigms and links, and the endings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import inf

from builders.referee.corrections import corrections
from builders.referee.lithuanian import hunspell, words
from builders.referee.lithuanian.links import Linker
from builders.referee.lithuanian.verbs import infinitives
from builders.referee.lithuanian.words import EVERYDAY_RANK, NOUN
from builders.referee.recipe import Recipe
from builders.referee.vectors import Vectors
from watchword.words.forms.dictionary import ENDINGS_KEY, Dictionary
from watchword.words.forms.entry import Entry, Kind, Link, Step
from watchword.words.forms.sorted_lines import SortedLines

_WORD = re.compile(r"[a-ząčęėįšųūž]+", re.IGNORECASE)


def lines(recipe: Recipe) -> Iterator[str]:
    endings = ["\t".join((ENDINGS_KEY, *ending)) for ending in hunspell.endings()]
    vectors = Vectors("lt_core_news_md")
    ranks = {form: rank for rank, form in enumerate(vectors.rows) if _WORD.fullmatch(form)}
    entries, prefixes = words.headwords(ranks)
    corrected = corrections(recipe.language)
    forms = {w: link.base for w, own in corrected.items() for link in own if link.step == Step.SAME}
    for word in corrected.keys() - entries.keys():
        entries[word] = Entry(word, paradigms="" if word in forms or word[-2:] == "ti" else NOUN)
    entries |= words.unlisted(ranks, _dictionary(entries, endings))
    dictionary = _dictionary(entries, endings)
    for word in list(words.foreign_words(entries, dictionary)):
        entries.pop(word, None)
        yield Entry(word, Kind.FOREIGN).line()

    headword = infinitives(entries, prefixes) | forms
    used = _forms_in_use(ranks, dictionary, headword)
    rank = {word: min(map(ranks.__getitem__, own)) for word, own in used.items() if word in entries}
    for word, entry in entries.items():
        rare = rank.get(headword.get(word, word), inf) > EVERYDAY_RANK and word not in corrected
        if rare and entry.kind == Kind.WORD:
            entries[word] = entry._replace(kind=Kind.RARE)

    linker = Linker(entries, headword, rank, vectors.meanings({w: used[w] for w in rank}))
    for word, entry in entries.items():
        if word in corrected:
            links = [_lengthen(link, word) for link in corrected[word]]
        elif word in headword:
            links = [Link(headword[word], Step.SAME)]
        else:
            links = linker.links(word)
        yield entry._replace(links=tuple(sorted(set(links)))).line()
    yield from endings


def _lengthen(link: Link, word: str) -> Link:
    """A changed root hides a family: "miltai" is of "malti", but hardly a form of "malūnas"."""
    changed = link.step == Step.PLAIN and not link.part and link.base[:2] not in word
    return link._replace(step=Step.FAR) if changed else link


def _dictionary(entries: Mapping[str, Entry], endings: list[str]) -> Dictionary:
    rows = [*endings, *(entry.line() for entry in entries.values())]
    return Dictionary(SortedLines(b"".join(sorted(f"{row}\n".encode() for row in rows))))


def _forms_in_use(
    ranks: Iterable[str], dictionary: Dictionary, headword: Mapping[str, str]
) -> dict[str, list[str]]:
    """Each headword's commonest forms in the corpus, without those that another one shares."""
    used: dict[str, list[str]] = defaultdict(list)
    for written in ranks:
        form = written.lower()
        readings = {
            headword.get(entry.spelling, entry.spelling)
            for entry, spelling in dictionary.readings(form)
            if spelling == form and (entry.kind in (Kind.WORD, Kind.RARE)) == written.islower()
        }
        for word in readings:
            if len(used[word]) < 12 and (len(readings) == 1 or form == word):
                used[word].append(written)
    return {word: forms for word, forms in sorted(used.items()) if forms}

"""The Lithuanian table: headwords with their paradigms and links, endings, and stems."""

import re
from collections import defaultdict
from math import inf

from referee import hunspell, lithuanian_words
from referee.corrections import corrections
from referee.lithuanian_links import Linker, stem_of
from referee.lithuanian_verbs import infinitives
from referee.lithuanian_words import EVERYDAY_RANK, NOUN
from referee.vectors import Vectors
from watchword.words.referee.dictionary import ENDINGS_KEY, Dictionary
from watchword.words.referee.entry import Entry, Kind, Link, Step
from watchword.words.referee.lithuanian import stem_key
from watchword.words.referee.table import Table

_WORD = re.compile(r"[a-ząčęėįšųūž]+", re.IGNORECASE)


def lines():
    endings = ["\t".join((ENDINGS_KEY, *ending)) for ending in hunspell.endings()]
    vectors = Vectors("lt_core_news_md")
    ranks = {form: rank for rank, form in enumerate(vectors.rows) if _WORD.fullmatch(form)}
    entries, prefixes = lithuanian_words.headwords(ranks)
    corrected = corrections("lt")
    forms = {w: link.base for w, own in corrected.items() for link in own if link.step == Step.SAME}
    for word in corrected.keys() - entries.keys():
        entries[word] = Entry(word, paradigms="" if word in forms or word[-2:] == "ti" else NOUN)
    entries |= lithuanian_words.unlisted(ranks, _dictionary(entries, endings))
    dictionary = _dictionary(entries, endings)
    for word in list(lithuanian_words.foreign_words(entries, dictionary)):
        entries.pop(word, None)
        yield Entry(word, Kind.FOREIGN).line()

    headword = infinitives(entries, prefixes) | forms
    used = _forms_in_use(ranks, dictionary, headword)
    rank = {word: min(map(ranks.get, own)) for word, own in used.items() if word in entries}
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
    yield from _stems(entries, headword)


def _lengthen(link, word):
    """A changed root hides a family: "miltai" is of "malti", but hardly a form of "malūnas"."""
    changed = link.step == Step.PLAIN and not link.part and link.base[:2] not in word
    return link._replace(step=Step.FAR) if changed else link


def _dictionary(entries, endings):
    rows = [*endings, *(entry.line() for entry in entries.values())]
    return Dictionary(Table(b"".join(sorted(f"{row}\n".encode() for row in rows))))


def _forms_in_use(ranks, dictionary, headword):
    """Each headword's commonest forms in the corpus, without those that another one shares."""
    used = defaultdict(list)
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


def _stems(entries, headword):
    """Lets the referee find what an unlisted word is made from."""
    words = defaultdict(set)
    for word, entry in entries.items():
        if entry.kind == Kind.WORD and (entry.paradigms or word in headword):
            words[stem_key(stem_of(entry))].add(Link(headword.get(word, word), Step.SAME))
    return [Entry(key, links=tuple(sorted(links))).line() for key, links in words.items()]

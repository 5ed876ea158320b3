"""The Lithuanian table: headwords with their paradigms and links, endings, and stems."""

import re
from collections import defaultdict

from referee import english_words, foreign, hunspell
from referee.corrections import corrections
from referee.lithuanian_links import Linker, stem_of
from referee.lithuanian_verbs import infinitives
from referee.vectors import Vectors
from watchword.words.referee.dictionary import ENDINGS_KEY, Dictionary
from watchword.words.referee.entry import Entry, Kind, Link, Step
from watchword.words.referee.lithuanian import VERB_PARADIGMS, forms, stem_key
from watchword.words.referee.spelling import fold
from watchword.words.referee.table import Table

# Among a corpus's 500,000 commonest spellings, a word has a form this high if players know it.
EVERYDAY_RANK = 120_000
NOUN = "D"
_WORD = re.compile(r"[a-ząčęėįšųūž]+")


def lines():
    endings = ["\t".join((ENDINGS_KEY, *ending)) for ending in hunspell.endings()]
    vectors = Vectors("lt_core_news_md")
    ranks = {form: rank for rank, form in enumerate(vectors.rows) if _WORD.fullmatch(form.lower())}
    entries, prefixes = _headwords()
    corrected = corrections("lt")
    entries |= {word: Entry(word, paradigms=NOUN) for word in corrected.keys() - entries.keys()}
    entries |= _unlisted(ranks, _dictionary(entries, endings))
    dictionary = _dictionary(entries, endings)

    infinitive = infinitives(entries, prefixes)
    used = _forms_in_use(ranks, dictionary, infinitive)
    rank = {word: min(map(ranks.get, own)) for word, own in used.items()}
    for word, entry in entries.items():
        if entry.kind == Kind.WORD and rank.get(infinitive.get(word, word), 1e9) > EVERYDAY_RANK:
            entries[word] = entry._replace(kind=Kind.RARE)

    linker = Linker(entries, infinitive, rank, vectors.meanings(used))
    for word, entry in entries.items():
        if word in corrected:
            links = corrected[word]
        elif word in infinitive:
            links = [Link(infinitive[word], Step.SAME)]
        else:
            links = linker.links(word)
        yield entry._replace(links=tuple(sorted(set(links)))).line()
    yield from endings
    yield from _stems(entries, infinitive)
    yield from _foreign(entries, dictionary)


def _headwords():
    entries, prefixes = {}, defaultdict(set)
    paradigms = {ending.paradigm for ending in hunspell.endings()}
    for written, flags in hunspell.headwords():
        word = written.lower()
        kind = Kind.WORD if written.islower() else Kind.NAME
        if len(word) > 1 and (written[:2].isupper() or not re.search("[aeiouy]", fold(word))):
            kind = Kind.ABBREVIATION
        known = entries.get(word, Entry(word, kind))
        own = "".join(sorted(paradigms & {*flags, *known.paradigms}))
        entries[word] = Entry(word, Kind.WORD if kind == Kind.WORD else known.kind, own)
        prefixes[word].update(filter(str.islower, flags))
    return entries, prefixes


def _dictionary(entries, endings):
    lines = [*endings, *(entry.line() for entry in entries.values())]
    return Dictionary(Table(b"".join(sorted(f"{line}\n".encode() for line in lines))))


def _unlisted(ranks, dictionary):
    """The loanwords, names and abbreviations in common use that the spelling checker lacks."""
    english = {w for w, sizes in english_words.scowl().items() if sizes.get(Kind.WORD, 99) <= 50}
    seen = {form.lower() for form in ranks}
    found = {}
    for written, rank in ranks.items():
        word = written.lower()
        if word in found or rank > 300_000 or next(dictionary.readings(word), None):
            continue
        if (
            word in english
            or next(forms(word, dictionary), (0, 0))[1] == Step.PLAIN
            and "ti" in word[-3:]
        ):
            continue
        stem = re.sub(r"(as|is|ys|us|a|ė)$", "", word)
        cases = sum(
            stem + end in seen for end in ("o", "io", "ą", "į", "ę", "os", "ės", "ų", "ių", "ui")
        )
        if written.isupper() and len(word) <= 5:
            if rank < EVERYDAY_RANK:
                found[word] = Entry(word, Kind.ABBREVIATION)
        elif (
            stem != word
            and cases >= 2
            and foreign.excess(word, "lt") < 2
            and _declines(word, stem, seen)
        ):
            found[word] = Entry(word, Kind.RARE if written.islower() else Kind.NAME, NOUN)
        elif (
            written.istitle()
            and rank < EVERYDAY_RANK
            and word not in ranks
            and foreign.excess(word, "lt") < 1.5
        ):
            found[word] = Entry(word, Kind.NAME)
    return found


def _declines(word, stem, seen):
    """Whether the corpus has the genitive that the word would have as a nominative."""
    genitive = {"as": "o", "is": "io", "ys": "io", "us": "aus", "a": "os", "ė": "ės"}
    return stem + genitive[word.removeprefix(stem)] in seen


def _forms_in_use(ranks, dictionary, infinitive):
    """Each headword's forms in the corpus, without those that another headword shares."""
    own, shared = defaultdict(list), defaultdict(list)
    for form in ranks:
        readings = {
            infinitive.get(entry.spelling, entry.spelling)
            for entry, spelling in dictionary.readings(form.lower())
            if spelling == form.lower()
            and (entry.kind in (Kind.NAME, Kind.ABBREVIATION)) != form.islower()
        }
        for word in readings:
            if len(readings) == 1:
                own[word].append(form)
            elif form.lower() == word:
                shared[word].append(form)
    return {word: (shared[word] + own[word])[:12] for word in sorted({*own, *shared})}


def _stems(entries, infinitive):
    words = defaultdict(list)
    for word, entry in sorted(entries.items()):
        if entry.kind == Kind.WORD and entry.paradigms and word not in infinitive:
            verb = not VERB_PARADIGMS.isdisjoint(entry.paradigms)
            words[stem_key(stem_of(word, verb))].append(Link(word, Step.SAME))
    return [Entry(key, links=tuple(links)).line() for key, links in words.items()]


def _foreign(entries, dictionary):
    """Foreign words, even where one happens to be a rare case of a Lithuanian word ("lake")."""
    for word in foreign.everyday("lt") - entries.keys():
        readable = next(dictionary.readings(word), None)
        if not readable or (
            word not in foreign.frequencies("lt") and foreign.frequencies("en").get(word, 0) > 4
        ):
            yield Entry(word, Kind.FOREIGN).line()

"""The English table: each word, with links to what it is inflected, derived or compounded from."""

import re
from collections.abc import Iterator, Mapping

from builders.referee.corrections import corrections
from builders.referee.english.affixes import without
from builders.referee.english.evidence import Evidence
from builders.referee.english.links import Linker
from builders.referee.english.relations import Relations
from builders.referee.english.words import phrases, scowl, vocabulary
from builders.referee.etymologies import Etymologies
from builders.referee.recipe import Recipe
from builders.referee.vectors import Vectors
from watchword.words.forms.entry import Entry, Kind, Link, Step

# Each ending, with the parts of speech that take it.
INFLECTIONS = {"s": "nv", "es": "nv", "ed": "v", "ing": "v", "er": "a", "est": "a"}
# What British, American and older spellings of one word differ in.
RESPELLINGS = (
    (r"(?<=..)our", "or"), (r"(?<=[^aeiouy])re(?=$|s$|piece|board)", "er"),
    (r"(?<=[iy])s(?=[aei])", "z"), (r"[ao]e(?=.)", "e"), (r"ence", "ense"), (r"ogue", "og"),
    (r"ough$", "ow"), (r"ough", "o"), (r"aught", "aft"), (r"que$", "k"), (r"ck|qu|c|kh", "k"),
    (r"ph", "f"), (r"ey|ay|ie$", "y"), (r"y", "i"), (r"o?u", "o"), (r"(.)\1", r"\1"),
    (r"(?<=..)e(?=$|ment|ing|able)", ""),
)  # fmt: skip


def lines(recipe: Recipe) -> Iterator[str]:
    wordnet, vectors, sizes = Relations(), Vectors("en_core_web_lg"), scowl()
    kinds = vocabulary(sizes, wordnet, vectors.rows)
    corrected = corrections(recipe.language)
    kinds |= {w: Kind.WORD for w in corrected if kinds.get(w, Kind.FOREIGN) == Kind.FOREIGN}
    words = {word for word, kind in kinds.items() if kind != Kind.FOREIGN}
    inflected = {word: _inflection_of(word, words, kinds, wordnet) for word in words}
    written = {word: [word.title() if kinds[word] == Kind.NAME else word] for word in sorted(words)}
    meanings, etymologies = vectors.meanings(written), Etymologies(recipe.language, "English")
    evidence = Evidence(kinds, sizes, inflected, wordnet, meanings, etymologies)
    linker = Linker(evidence)
    for word, kind in kinds.items():
        if word in corrected:
            links = corrected[word]
        elif kind == Kind.FOREIGN:
            links = []
        else:
            links = [*_respellings(word, words, wordnet), *linker.links(word)]
        yield Entry(word, kind, links=tuple(sorted(set(links)))).line()
    for phrase, kind in phrases(wordnet, kinds).items():
        yield Entry(phrase, kind).line()


def _inflection_of(
    word: str, words: set[str], kinds: Mapping[str, Kind], wordnet: Relations
) -> set[str]:
    """The words that this one is spelled like an inflection of."""
    bases = wordnet.irregular.get(word, set()) & words
    if word.endswith("men") and word[:-3] + "man" in wordnet.senses and len(word) > 4:
        bases.add(word[:-3] + "man")
    for ending, parts in INFLECTIONS.items():
        for base in without(word, ending):
            own = wordnet.parts_of_speech(base)
            if base not in words or (len(base) < 3 and not own):
                continue
            if ending == "s":
                fits = not base.endswith("s") and base == word[:-1]
            elif ending == "es":
                fits = re.search(r"([sxzoy]|[cs]h)$", base) is not None
            else:
                unlisted = kinds[base] == Kind.WORD and not own and "v" in parts
                fits = bool(own & set(parts)) or unlisted
            named = kinds[word] == Kind.NAME and kinds[base] != Kind.NAME
            if fits and not named:
                bases.add(base)
    return bases & words


def _respellings(word: str, words: set[str], wordnet: Relations) -> Iterator[Link]:
    for other in wordnet.synonyms(word) & words:
        alike = wordnet.senses[word] == wordnet.senses[other]
        if _skeleton(other) == _skeleton(word):
            if alike or (len(wordnet.senses[word]), word) < (len(wordnet.senses[other]), other):
                yield Link(other, Step.SAME if alike else Step.PLAIN)
        elif len(word) > 3 and _consonants(other) == _consonants(word):
            yield Link(other, Step.LOOSE)


def _consonants(word: str) -> str:
    return word[0] + re.sub("[aeiouh]", "", _skeleton(word)[1:]).replace("z", "s")


def _skeleton(word: str) -> str:
    for pattern, plain in RESPELLINGS:
        word = re.sub(pattern, plain, word)
    return word

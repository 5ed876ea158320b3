"""The Japanese dictionary, from EDICT: which spellings, in kanji or kana, are one word.

Kana lead to each word that is read so, and never back: 橋 and 箸 are both はし, but two words (V8).
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from builders import frequencies
from builders.referee.recipe import Recipe
from watchword.words.forms.entry import Entry, Link, Step

FILE = Path(os.environ.get("EDICT", "/usr/share/edict/edict"))
_ROW = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.+)/")
_NOTES = re.compile(r"\([^)]*\)")
_OUTDATED = re.compile(r"\((ok|arch|obs|obsc)\)")
_IN_USE = 2.0  # a Zipf frequency
# How a loanword's kana vary: コンピューター and コンピュータ, ヴァイオリン and バイオリン.
_SOUNDS = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ", "ー": ""}
_SMALL = str.maketrans("ぁぃぅぇぉ", "あいうえお")


def lines(recipe: Recipe) -> Iterator[str]:
    zipf = frequencies.zipf(recipe.language.code)
    # The spellings and readings of each word, which is known by its sound and its first sense.
    spellings: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    readings: dict[tuple[str, str], set[str]] = defaultdict(set)
    popular = set()
    for written, reading, senses in _rows():
        spelling, kana = ("".join(recipe.language.split(text)) for text in (written, reading))
        first = senses.partition("/")[0]
        if spelling and kana and not _OUTDATED.search(first):
            word = _sound(kana), _NOTES.sub("", first).strip().removesuffix("s")
            use = zipf.get(written, 0) + 10 * senses.endswith("(P)")
            spellings[word][spelling] = max(use, spellings[word].get(spelling, 0))
            readings[word].add(kana)
            if senses.endswith("(P)"):
                popular.add(word)

    links: dict[str, dict[str, Step]] = defaultdict(dict)
    usual = {spelling for word in popular for spelling in spellings[word]}
    for word, own in spellings.items():
        main = max(own, key=lambda spelling: (spelling not in readings[word], own[spelling]))
        if max(own.values()) < _IN_USE:
            continue
        for other in {*own, *readings[word]}:
            # A rare reading of a usual word, or a rare word with a usual one's spelling.
            rare = word not in popular and (main in usual or other in usual)
            if not (rare and other not in readings[word]):
                step = Step.LOOSE if rare else Step.SAME
                links[other][main] = min(step, links[other].get(main, step))
    for spelling, bases in links.items():
        others = (Link(base, step) for base, step in sorted(bases.items()) if base != spelling)
        yield Entry(spelling, links=tuple(others)).line()


def _rows() -> Iterator[tuple[str, str, str]]:
    for row in FILE.read_text(encoding="euc-jp").splitlines()[1:]:
        if match := _ROW.fullmatch(row):
            yield match[1], match[2] or match[1], match[3]


def _sound(kana: str) -> str:
    for written, heard in _SOUNDS.items():
        kana = kana.replace(written, heard)
    return kana.translate(_SMALL)

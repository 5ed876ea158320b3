"""Writes the English lexicon in the form that `watchword.bots.lexicon.meanings` reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from builders.lexicon.links import Links
from builders.referee.meanings import Matrix
from watchword.bots.lexicon.associations import SOUNDS
from watchword.bots.lexicon.meanings import LINK_STEP, Fact, Floats, Rows

LEVELS = 15  # on each side of 0. Finer vectors play no better, and compress far worse.
TRAITS = [
    ("scale", "<f4"),
    ("familiarity", "<f4"),
    ("first_link", "<u4"),
    ("link_count", "<u2"),
]
LINKS = [("word", "<u2"), ("weight", "u1")]
FACTS = [("card", "<u2"), ("clue", "<u2"), ("weight", "u1"), ("kind", "u1")]

# By the rows of a card and of a clue: the strength that is added, and why.
Facts = dict[tuple[int, int], tuple[float, Fact]]


@dataclass
class Distilled:
    words: list[str]  # those with a familiarity first
    forms: dict[str, str]  # the word that each other form stands for
    familiarity: list[float]  # from 0, for a word that is never a clue, to 1
    vectors: Matrix  # of length 1
    links: Links
    facts: Facts
    sounds: dict[str, list[str]]  # for a spelling, the words that sound like it


def write(lexicon: Distilled, folder: Path) -> None:
    if len(lexicon.words) > np.iinfo("<u2").max:
        raise ValueError("A link cannot name so many words.")
    folder.mkdir(parents=True, exist_ok=True)
    lines = {word: [word] for word in lexicon.words}
    for form, word in sorted(lexicon.forms.items()):
        lines[word].append(form)
    _write_rows(folder / "words.txt", lines.values())
    _write_rows(folder / SOUNDS, ([word, *alike] for word, alike in lexicon.sounds.items()))

    links = [_packed(*links) for links in lexicon.links]
    traits = np.zeros(len(lexicon.words), TRAITS)
    traits["scale"] = np.maximum(np.abs(lexicon.vectors).max(axis=1), 1e-6) / LEVELS
    traits["familiarity"] = lexicon.familiarity
    traits["link_count"] = [len(own) for own in links]
    traits["first_link"][1:] = np.cumsum(traits["link_count"][:-1])
    vectors = np.round(lexicon.vectors / traits["scale"][:, None]).astype(np.int8)
    facts = [
        (*pair, round(weight / LINK_STEP), kind)
        for pair, (weight, kind) in sorted(lexicon.facts.items())
    ]
    arrays = {
        "vectors": vectors,
        "traits": traits,
        "links": np.concatenate(links),
        "facts": np.array(facts, FACTS),
    }
    for name, array in arrays.items():
        # A running server has the old file mapped, and would crash if it were written over.
        draft = folder / f"{name}.new.npy"
        np.save(draft, array)
        draft.replace(folder / f"{name}.npy")


def _write_rows(path: Path, rows: Iterable[list[str]]) -> None:
    path.write_bytes("".join("\t".join(row) + "\n" for row in rows).encode())


def _packed(words: Rows, weights: Floats) -> NDArray[np.void]:
    links = np.zeros(len(words), LINKS)
    links["word"] = words
    links["weight"] = np.round(weights / LINK_STEP).clip(0, 255)
    return np.sort(links[links["weight"] > 0], order="word")

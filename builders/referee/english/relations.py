"""What WordNet says about how words are related, word by word."""

import re
from collections import defaultdict

from builders import wordnet
from builders.wordnet import Pointer, Sense


class Relations:
    def __init__(self) -> None:
        self.spellings = {id_: sense.words for id_, sense in wordnet.senses().items()}
        self.irregular = wordnet.irregular()
        self.senses: dict[str, set[str]] = defaultdict(set)
        self.defined_by: dict[str, set[str]] = defaultdict(set)  # the words in its definitions
        self.derived: dict[str, set[str]] = defaultdict(set)  # "sing" and "song", both ways
        # From "French" to "France", but also from "lunar" to "moon".
        self.pertains: dict[str, set[str]] = defaultdict(set)
        for id_, sense in wordnet.senses().items():
            for word in map(str.lower, sense.words):
                self.senses[word].add(id_)
                self.defined_by[word].update(re.findall(r"[a-z]+", sense.gloss.lower()))
            for pointer in sense.pointers:
                self._follow(sense, pointer)

    def parts_of_speech(self, word: str) -> set[str]:
        return {sense[0] for sense in self.senses.get(word, ())}

    def synonyms(self, word: str) -> set[str]:
        senses = self.senses.get(word, ())
        return {other.lower() for sense in senses for other in self.spellings[sense]} - {word}

    def _follow(self, sense: Sense, pointer: Pointer) -> None:
        others = self.spellings[pointer.sense]
        if pointer.symbol == "@":
            above = re.findall(r"[a-z]+", " ".join(others).lower())
            for word in sense.words:
                self.defined_by[word.lower()].update(above)
        elif pointer.symbol in "+\\" and pointer.source:
            word = sense.words[pointer.source - 1].lower()
            target = others[pointer.target - 1].lower()
            if pointer.symbol == "+":
                self.derived[word].add(target)
                self.derived[target].add(word)
            else:
                self.pertains[word].add(target)

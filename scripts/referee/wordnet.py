"""What Princeton WordNet says about how words are related."""

import os
import re
from collections import defaultdict
from pathlib import Path

FOLDER = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class WordNet:
    def __init__(self):
        self.spellings = {}  # of each sense, with their capitals
        self.senses = defaultdict(set)  # a sense's id starts with its part of speech
        self.defined_by = defaultdict(set)  # the words in a word's definitions
        self.derived = defaultdict(set)  # "sing" and "song", both ways
        self.pertains = defaultdict(set)  # from "French" to "France", but also "lunar" to "moon"
        self.irregular = defaultdict(set)  # from "mice" to "mouse"
        pointers = []
        for part, name in FILES.items():
            for row in _rows(f"data.{name}"):
                pointers += self._read_sense(part, row)
            for form, *bases in map(str.split, _rows(f"{name}.exc")):
                self.irregular[form].update(base for base in bases if base != form)
        for pointer in pointers:
            self._follow(*pointer)

    def parts_of_speech(self, word):
        return {sense[0] for sense in self.senses.get(word, ())}

    def synonyms(self, word):
        senses = self.senses.get(word, ())
        return {other.lower() for sense in senses for other in self.spellings[sense]} - {word}

    def _read_sense(self, part, row):
        head, _, gloss = row.partition(" | ")
        fields = head.split()
        sense, end = part + fields[0], 4 + 2 * int(fields[3], 16)
        words = [re.sub(r"\(.*", "", word).replace("_", " ") for word in fields[4:end:2]]
        self.spellings[sense] = words
        definition = re.findall(r"[a-z]+", gloss.partition('"')[0].lower())
        for word in map(str.lower, words):
            self.senses[word].add(sense)
            self.defined_by[word].update(definition)
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
            symbol, offset, other_part, places = fields[at : at + 4]
            yield sense, symbol, other_part.replace("s", "a") + offset, places

    def _follow(self, sense, symbol, other, places):
        if symbol == "@":
            above = re.findall(r"[a-z]+", " ".join(self.spellings[other]).lower())
            for word in self.spellings[sense]:
                self.defined_by[word.lower()].update(above)
        elif symbol in "+\\" and places != "0000":
            word = self.spellings[sense][int(places[:2], 16) - 1].lower()
            target = self.spellings[other][int(places[2:], 16) - 1].lower()
            if symbol == "+":
                self.derived[word].add(target)
                self.derived[target].add(word)
            else:
                self.pertains[word].add(target)


def _rows(name):
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]

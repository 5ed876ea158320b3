"""What the sources say about whether one English word is made from another."""

from collections.abc import Container, Mapping

from builders.referee.english.relations import Relations
from builders.referee.etymologies import Etymologies
from builders.referee.meanings import Meanings
from watchword.words.forms.entry import Kind

_GERMANIC = ("English", "Germanic", "Norse", "Scots", "Dutch", "German", "Saxon")


class Evidence:
    def __init__(
        self,
        kinds: Mapping[str, Kind],
        sizes: Container[str],
        inflected: Mapping[str, set[str]],
        wordnet: Relations,
        meanings: Meanings,
        etymologies: Etymologies,
    ) -> None:
        self.kinds, self.inflected, self.wordnet = kinds, inflected, wordnet
        self.closeness = meanings.closeness
        self.made_from = etymologies.made_from
        self.borrowed = {
            word for word, origin in etymologies.origin.items() if not origin.endswith(_GERMANIC)
        }
        self.bases = {
            word
            for word in inflected
            if kinds[word] == Kind.WORD
            or (kinds[word] != Kind.ABBREVIATION and (word in wordnet.senses or word in sizes))
        }

    def pointers(self, word: str) -> set[str]:
        return {*self.wordnet.derived.get(word, ()), *self.wordnet.pertains.get(word, ())}

    def witnesses(self, word: str, base: str) -> int:
        """How many of WordNet's pointers, its definitions and Wiktionary vouch for a link."""
        sources = (self.pointers(word), self.made_from.get(word, ()))
        return sum(base in source for source in sources) + self.defines(base, word)

    def defines(self, base: str, word: str) -> bool:
        definition = self.wordnet.defined_by.get(word, ())
        return base in definition or any(
            other != word and base in self.inflected.get(other, ()) for other in definition
        )

    def is_name(self, word: str) -> bool:
        return self.kinds[word] == Kind.NAME

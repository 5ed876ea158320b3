"""An operative for testing the spymaster, made from a model that the lexicon does not use."""

from functools import cache

from lexicon.embeddings import encode, unit
from watchword.bots.lexicon import load

MODEL = "all-MiniLM-L6-v2"


@cache
def _vectors():
    words = load("en").vocabulary.words
    vectors = encode(MODEL, words)
    return dict(zip(words, unit(vectors - vectors.mean(0)), strict=True))


def _vector(word):
    vocabulary = load("en").vocabulary
    return sum(_vectors()[vocabulary.words[row]] for row in vocabulary.rows(word))


class Stranger:
    """Takes exactly as many words as the number, the nearest first."""

    def guess(self, table):
        turn = table.turns[-1]
        if len(turn.guesses) == turn.number:
            return None
        clue = _vector(turn.clue)
        return max(table.visible, key=lambda word: clue @ _vector(word))

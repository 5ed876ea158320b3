"""An operative for testing the spymaster, made from a model that the lexicon does not use."""

from functools import cache

from lexicon.embeddings import encode, unit
from watchword.bots.lexicon import load

MODEL = "all-MiniLM-L6-v2"


@cache
def _vectors():
    vectors = encode(MODEL, load("en").vocabulary.words)
    return unit(vectors - vectors.mean(0))


def _vector(word):
    return _vectors()[list(load("en").vocabulary.rows(word))].sum(0)


class Stranger:
    """Takes exactly as many words as the number, the nearest first."""

    def guess(self, table):
        turn = table.turns[-1]
        if len(turn.guesses) == turn.number:
            return None
        clue = _vector(turn.clue)
        return max(table.visible, key=lambda word: clue @ _vector(word))

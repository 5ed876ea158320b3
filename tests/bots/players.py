"""Players for the arena's tests, in our interface and in the competition's."""

import os
import random
import sys
import time
from contextlib import suppress
from typing import ClassVar


class FirstWord:
    def clue(self, table, key):
        print("thinking")
        return "xylophone", 1

    def guess(self, table):
        return None if table.turns[-1].guesses else table.visible[0]


class SaysTheWord(FirstWord):
    def clue(self, table, key):
        return table.visible[0], 1


class SaysTwelve(FirstWord):
    def clue(self, table, key):
        return "xylophone", 12


class Raises(FirstWord):
    def guess(self, table):
        raise RuntimeError("out of ideas")


class Exits(FirstWord):
    def __init__(self):
        sys.exit(3)


class Crashes(FirstWord):
    def guess(self, table):
        os._exit(1)


class NeverAnswers(FirstWord):
    def guess(self, table):
        while True:
            with suppress(BaseException):
                time.sleep(1)


class AnyWord(FirstWord):
    def guess(self, table):
        return random.choice(table.visible)


class GuessesOffTheBoard(FirstWord):
    def guess(self, table):
        return "xylophone"


class NeverGuesses(FirstWord):
    def guess(self, table):
        return None


class Codemaster:
    """Passes its key to the guesser, so that a game's course is known."""

    keys: ClassVar = {}
    histories: ClassVar = []

    def __init__(self, team):
        self.team = team

    def set_game_state(self, words, key_grid):
        self.keys[self.team] = key_grid

    def set_move_history(self, moves):
        self.histories.append(moves)

    def get_clue(self):
        return "xylophone", "2"


class Guesser:
    boards: ClassVar = []
    moves_seen: ClassVar = []

    def __init__(self, team):
        self.team = team

    def set_board(self, words):
        self.words = words
        self.boards.append(words)

    def set_move_history(self, moves):
        self.moves = moves

    def set_clue(self, word, number):
        self.left = number

    def get_answer(self):
        self.moves_seen.append(("get_answer", len(self.moves)))
        self.left -= 1
        cards = zip(self.words, Codemaster.keys[self.team], strict=True)
        return next(
            f" {word.lower()}" for word, who in cards if who == self.team and word[0] != "*"
        )

    def keep_guessing(self):
        self.moves_seen.append(("keep_guessing", len(self.moves)))
        return self.left > 0

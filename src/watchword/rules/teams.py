"""What Classic and co-op share: one key, red against blue (C3 to C11)."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from watchword.rules.board import FULL_BOARD, Seed, dice, draw, lay_out
from watchword.rules.game import Game, Outcome, Reason
from watchword.rules.illegal import IllegalMove
from watchword.rules.key import Identity, Key
from watchword.rules.side import Side, opposite

# By the board's size: the starting team's agents, the other's, and the bystanders (C3, I1).
_COUNTS = {25: (9, 8, 7), 20: (8, 7, 4)}


def _letters(size: int, starter: Side) -> str:
    if size not in _COUNTS:
        raise ValueError(f"A board and its key have 25 cards or 20, not {size} (C2, C3, I1).")
    first, second, bystanders = _COUNTS[size]
    ours, theirs = ("R", "B") if starter == "red" else ("B", "R")
    return ours * first + theirs * second + "." * bystanders + "X"


def _starter(letters: str) -> Side:
    return "red" if letters.count("R") > letters.count("B") else "blue"


@dataclass(frozen=True, kw_only=True)
class TeamGame(Game):
    sizes = tuple(_COUNTS)
    terms = ("size",)
    _dealt_starters: ClassVar[tuple[Side, ...]]

    turn: Side
    key: Key = field(repr=False)

    @classmethod
    def from_key(cls, words: Iterable[str], key: str | Key) -> Self:
        """`key` has a letter a word: R red, B blue, . bystander, X assassin."""
        letters = str(key)
        size, starter = len(letters), _starter(letters)
        if sorted(letters) != sorted(_letters(size, starter)):
            raise ValueError(
                "A key has {} of R or B, {} of the other, {} . and one X (C3, I1).".format(
                    *_COUNTS[size]
                )
            )
        return cls(
            words=lay_out(words, size), covers=(None,) * size, key=Key(letters), turn=starter
        )

    @classmethod
    def deal(cls, words: Iterable[str], seed: Seed = None, size: int = FULL_BOARD) -> Self:
        rng = dice(seed)
        letters = _letters(size, rng.choice(cls._dealt_starters))
        return cls.from_key(draw(words, size, rng), "".join(rng.sample(letters, size)))

    @classmethod
    def from_export(cls, export: Mapping[str, Any]) -> Self:
        keys = export["keys"]
        return cls.from_key(export["words"], keys.get("red") or keys["blue"])

    @property
    def starter(self) -> Side:
        return _starter(self.key.letters)

    @property
    def clue_givers(self) -> tuple[Side, ...]:
        return (self.turn,) if self.phase == "clue" else ()

    @property
    def guessers(self) -> tuple[Side, ...]:
        return (self.turn,) if self.phase == "guess" else ()

    @property
    def guesses_left(self) -> int | None:
        cap = self.clue.cap if self.clue else None
        return None if cap is None else cap - self.guesses_made

    @property
    def agents_left(self) -> dict[Identity, int]:
        return {
            "red": self.key.letters.count("R") - self.covers.count("red"),
            "blue": self.key.letters.count("B") - self.covers.count("blue"),
        }

    def agents_of(self, side: Side) -> list[int]:
        return self.key.cards(side)

    def identity(self, word: str, by: Side) -> Identity:
        return self.key[self._card(word)]

    def guess(self, word: str, by: Side | None = None) -> Self:
        self._expect("guess")
        self._mover(self.guessers, by)
        card = self._uncovered_card(word)
        identity = self.key[card]
        game = replace(
            self, covers=self._covers_with(card, identity), guesses_made=self.guesses_made + 1
        )
        if identity == "assassin":
            return game._won_by(opposite(self.turn), "assassin")
        if won := game._won():
            return won
        return game if identity == self.turn and game.guesses_left != 0 else game._stop()

    def cover(self, word: str) -> Self:
        self._expect("cover")
        card = self._uncovered_card(word)
        if self.key[card] != self.turn:
            raise IllegalMove("wrong_cover", self.words[card])
        game = replace(self, covers=self._covers_with(card, self.key[card]))
        return game._won() or replace(game, phase="clue", turn=self.coverer or self.turn)

    def penalize(self) -> Self:
        self._expect_penalty("guess")
        return replace(
            self, phase="cover", turn=opposite(self.turn), clue=None, open_to_penalty=False
        )

    def time_out(self) -> Self:
        self._expect("clue", "guess", "cover")
        if self.phase == "cover":
            return self._time_out_cover()
        return replace(self, open_to_penalty=self.phase == "guess")._stop()

    @abstractmethod
    def _time_out_cover(self) -> Self: ...

    def _score(self, winner: Side) -> int | None:
        return None

    def _won(self) -> Self | None:
        left = self.agents_left
        if not left["red"]:
            return self._won_by("red", "agents")
        return None if left["blue"] else self._won_by("blue", "agents")

    def _won_by(self, winner: Side, reason: Reason) -> Self:
        return self._over(Outcome(frozenset([winner]), reason, self._score(winner)))

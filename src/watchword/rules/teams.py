"""What Classic and co-op share: one key, red against blue (C3 to C11)."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from watchword.rules.board import Seed, dice, draw, lay_out
from watchword.rules.game import Game, Outcome, Reason
from watchword.rules.illegal import IllegalMove
from watchword.rules.key import Identity, Key
from watchword.rules.side import Side, opposite

_LETTERS: dict[Side, str] = {
    "red": "R" * 9 + "B" * 8 + "." * 7 + "X",
    "blue": "B" * 9 + "R" * 8 + "." * 7 + "X",
}


@dataclass(frozen=True, kw_only=True)
class TeamGame(Game):
    _dealt_starters: ClassVar[tuple[Side, ...]]

    turn: Side
    key: Key = field(repr=False)

    @classmethod
    def from_key(cls, words: Iterable[str], key: str | Key) -> Self:
        """`key` has a letter a word: R red, B blue, . bystander, X assassin."""
        for starter, letters in _LETTERS.items():
            if sorted(str(key)) == sorted(letters):
                return cls(words=lay_out(words), key=Key(str(key)), turn=starter)
        raise ValueError("A key has nine of R or B, eight of the other, seven . and one X (C3).")

    @classmethod
    def deal(cls, words: Iterable[str], seed: Seed = None) -> Self:
        rng = dice(seed)
        letters = _LETTERS[rng.choice(cls._dealt_starters)]
        return cls.from_key(draw(words, rng), "".join(rng.sample(letters, len(letters))))

    @classmethod
    def from_setup(cls, words: Iterable[str], keys: Mapping[str, str], tokens: int | None) -> Self:
        return cls.from_key(words, keys.get("red") or keys["blue"])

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

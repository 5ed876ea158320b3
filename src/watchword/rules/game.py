"""What every variant has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

from watchword.rules.board import Seed, fold, fold_every_i, lay_out
from watchword.rules.clue import Clue, Number
from watchword.rules.illegal import IllegalMove, Obstacle
from watchword.rules.key import Identity, Key
from watchword.rules.side import Side

Phase = Literal["clue", "guess", "cover", "sudden_death", "over"]
Reason = Literal["agents", "assassin", "sudden_death", "mistakes"]

_WHAT_IS_DUE: dict[Phase, Obstacle] = {
    "clue": "clue_first",
    "guess": "guessing_now",
    "cover": "cover_first",
    "sudden_death": "no_more_clues",
    "over": "game_over",
}


@dataclass(frozen=True)
class Outcome:
    winners: frozenset[Side]
    reason: Reason
    score: int | None = None


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """A game at one moment. Every action returns the next game, or raises `IllegalMove`."""

    variant: ClassVar[str]
    sizes: ClassVar[tuple[int, ...]]  # of the boards that it is played on
    terms: ClassVar[tuple[str, ...]]  # the further arguments that its `deal` takes
    has_rivals: ClassVar[bool] = False  # its sides play against each other

    words: tuple[str, ...]
    turn: Side | None
    covers: tuple[Identity | None, ...]
    phase: Phase = "clue"
    clue: Clue | None = None  # the one being guessed
    guesses_made: int = 0
    open_to_penalty: bool = False  # the latest clue has not been penalized
    outcome: Outcome | None = None

    @classmethod
    @abstractmethod
    def deal(cls, words: Iterable[str], seed: Seed = None) -> Self:
        """Draw a board from the words, and a random key."""

    @classmethod
    @abstractmethod
    def from_export(cls, export: Mapping[str, Any]) -> Self:
        """An exported game, as it was dealt."""

    @property
    @abstractmethod
    def keys(self) -> Mapping[Side, Key]:
        """For each side that people play, the key that its clues are given from."""

    @property
    @abstractmethod
    def clue_givers(self) -> tuple[Side, ...]:
        """The sides that may give a clue now."""

    @property
    @abstractmethod
    def guessers(self) -> tuple[Side, ...]:
        """The sides that may guess now."""

    @property
    @abstractmethod
    def agents_left(self) -> dict[Identity, int]:
        """The counts that everyone may know."""

    @abstractmethod
    def agents_of(self, side: Side) -> list[int]:
        """The cards that a side gives its clues for, covered or not."""

    @abstractmethod
    def guess(self, word: str, by: Side | None = None) -> Self: ...

    @abstractmethod
    def identity(self, word: str, by: Side) -> Identity:
        """What a side would find under a word."""

    @abstractmethod
    def penalize(self) -> Self:
        """The clue that is being guessed was invalid (P1, D11)."""

    @abstractmethod
    def own_up(self) -> Self:
        """The clue whose guessing has just ended was invalid (P4)."""

    @abstractmethod
    def time_out(self) -> Self:
        """A strict time limit ran out (P5)."""

    @abstractmethod
    def _stop(self) -> Self:
        """End the turn after a right guess."""

    @property
    def covered(self) -> frozenset[str]:
        return frozenset(word for word, cover in zip(self.words, self.covers, strict=True) if cover)

    @property
    def visible(self) -> list[str]:
        return [word for word, cover in zip(self.words, self.covers, strict=True) if not cover]

    @property
    def may_stop(self) -> bool:
        return self.phase == "guess" and self.guesses_made > 0

    def word_at(self, card: int) -> str:
        if card >= len(self.words):
            raise IllegalMove("not_on_board", str(card + 1))
        return self.words[card]

    def open_to(self, side: Side) -> list[int]:
        """The cards that a side may still guess."""
        tried = [card for card, by in self.tried if by == side]
        return [card for card, cover in enumerate(self.covers) if not cover and card not in tried]

    def arranged(self, words: Iterable[str]) -> Self:
        """The same key, under these words in this order."""
        return replace(self, words=lay_out(words, len(self.words)))

    # What follows holds for most variants. The others say how they differ.

    @property
    def partners(self) -> dict[Side, Side]:
        """For each side that guesses, the side whose clues it gets."""
        return {side: side for side in self.keys}

    @property
    def guesses_left(self) -> int | None:
        """None where there is no cap."""
        return None

    @property
    def coverer(self) -> Side | None:
        """The side whose spymaster picks the card in the cover phase."""
        return None

    @property
    def may_skip_cover(self) -> bool:
        return False

    @property
    def may_retire(self) -> bool:
        return False

    @property
    def is_timed(self) -> bool:
        return self.phase != "over"

    @property
    def tokens(self) -> int | None:
        """The timer tokens not yet used, where there are any."""
        return None

    @property
    def mistakes(self) -> int | None:
        """Those still allowed, where they are counted."""
        return None

    @property
    def tried(self) -> tuple[tuple[int, Side], ...]:
        """Bystander marks: a card's place, and the side that may not guess it again."""
        return ()

    @property
    def silent(self) -> tuple[Side, ...]:
        """The sides that give no more clues."""
        return ()

    def give_clue(self, word: str | None, number: Number, by: Side | None = None) -> Self:
        self._expect("clue")
        return replace(
            self,
            turn=self._mover(self.clue_givers, by),
            phase="guess",
            clue=Clue(word, number),
            guesses_made=0,
            open_to_penalty=True,
        )

    def end_turn(self) -> Self:
        self._expect("guess")
        if not self.may_stop:
            raise IllegalMove("guess_first")
        return self._stop()

    def cover(self, word: str) -> Self:
        raise IllegalMove(_WHAT_IS_DUE[self.phase])

    def skip_cover(self) -> Self:
        self._expect("cover")
        if not self.may_skip_cover:
            raise IllegalMove("cover_required")
        return replace(self, phase="clue")

    def retire(self, by: Side | None = None) -> Self:
        raise IllegalMove("no_retiring")

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise IllegalMove(_WHAT_IS_DUE[self.phase])

    def _expect_penalty(self, *phases: Phase) -> None:
        self._expect(*phases)
        if not self.open_to_penalty:
            raise IllegalMove("no_penalty")

    @staticmethod
    def _mover(sides: tuple[Side, ...], by: Side | None) -> Side:
        if by is None and len(sides) > 1:
            raise IllegalMove("side_needed")
        if by is not None and by not in sides:
            raise IllegalMove("not_your_turn")
        return by or sides[0]

    def _card(self, word: str) -> int:
        if word in self.words:
            return self.words.index(word)
        for spelled in (fold, fold_every_i):
            board = [spelled(other) for other in self.words]
            if spelled(word) in board:
                return board.index(spelled(word))
        raise IllegalMove("not_on_board", word)

    def _uncovered_card(self, word: str) -> int:
        card = self._card(word)
        if self.covers[card]:
            raise IllegalMove("already_covered", self.words[card])
        return card

    def _covers_with(self, card: int, identity: Identity) -> tuple[Identity | None, ...]:
        return (*self.covers[:card], identity, *self.covers[card + 1 :])

    def _over(self, outcome: Outcome) -> Self:
        return replace(self, phase="over", clue=None, outcome=outcome)

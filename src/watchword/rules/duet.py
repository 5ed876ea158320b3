"""Two sides, two keys, one team (D1 to D12), and its missions (M1 to M4)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from watchword.rules.board import Seed, dice, draw, lay_out
from watchword.rules.game import Game, Outcome
from watchword.rules.illegal import IllegalMove
from watchword.rules.key import Identity, Key
from watchword.rules.side import Side, opposite

SIDES: tuple[Side, ...] = ("a", "b")
AGENTS = 15
# How many words have each pair of letters on A's key and B's (D1).
OVERLAP = Counter({"AA": 3, "A.": 5, "AX": 1, ".A": 5, "..": 7, ".X": 1, "XA": 1, "X.": 1, "XX": 1})


@dataclass(frozen=True, kw_only=True)
class Duet(Game):
    variant = "duet"
    sizes = (OVERLAP.total(),)
    terms = ("tokens", "mistakes")

    key_a: Key = field(repr=False)
    key_b: Key = field(repr=False)
    tokens_left: int
    mistakes_left: int  # unless there are fewer tokens
    misses: tuple[tuple[int, Side], ...] = ()
    retired: tuple[Side, ...] = ()
    begun: bool = False  # the first clue's turn has ended
    good_turns: int = 0  # those that ended after a right guess

    @classmethod
    def from_keys(
        cls,
        words: Iterable[str],
        key_a: str | Key,
        key_b: str | Key,
        tokens: int = 9,
        mistakes: int | None = None,
    ) -> Self:
        """Each key has a letter a word: A agent, . bystander, X assassin."""
        a, b = str(key_a), str(key_b)
        if len(a) != len(b) or Counter(x + y for x, y in zip(a, b, strict=True)) != OVERLAP:
            raise ValueError("The two keys do not overlap as Duet's keys do (D1).")
        if tokens < 1:
            raise ValueError("A game needs at least one timer token (D2).")
        if mistakes is not None and not 0 <= mistakes <= tokens:
            raise ValueError("A mission allows from no mistakes up to its turns (M1).")
        return cls(
            words=lay_out(words, len(a)),
            covers=(None,) * len(a),
            key_a=Key(a),
            key_b=Key(b),
            tokens_left=tokens,
            mistakes_left=tokens if mistakes is None else mistakes,
            turn=None,
        )

    @classmethod
    def deal(
        cls, words: Iterable[str], seed: Seed = None, tokens: int = 9, mistakes: int | None = None
    ) -> Self:
        rng, size = dice(seed), OVERLAP.total()
        pairs = "".join(rng.sample(list(OVERLAP.elements()), size))
        return cls.from_keys(draw(words, size, rng), pairs[0::2], pairs[1::2], tokens, mistakes)

    @classmethod
    def from_export(cls, export: Mapping[str, Any]) -> Self:
        keys, terms = export["keys"], {t: export[t] for t in cls.terms if export.get(t) is not None}
        return cls.from_keys(export["words"], keys["a"], keys["b"], **terms)

    @property
    def keys(self) -> Mapping[Side, Key]:
        return {"a": self.key_a, "b": self.key_b}

    @property
    def tokens(self) -> int:
        return self.tokens_left

    @property
    def mistakes(self) -> int:
        return min(self.mistakes_left, self.tokens_left)

    @property
    def partners(self) -> dict[Side, Side]:
        return {side: opposite(side) for side in SIDES}

    @property
    def tried(self) -> tuple[tuple[int, Side], ...]:
        return self.misses

    @property
    def silent(self) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if side in self.retired or not self._has_agents(side))

    @property
    def clue_givers(self) -> tuple[Side, ...]:
        if self.phase != "clue":
            return ()
        return (self.turn,) if self.turn else SIDES

    @property
    def guessers(self) -> tuple[Side, ...]:
        if self.phase == "sudden_death":
            return tuple(side for side in SIDES if self._has_agents(opposite(side)))
        return (opposite(self.turn),) if self.phase == "guess" and self.turn else ()

    @property
    def agents_left(self) -> dict[Identity, int]:
        return {"agent": AGENTS - self.covers.count("agent")}

    @property
    def may_retire(self) -> bool:
        return self.phase == "clue"

    @property
    def is_timed(self) -> bool:
        return self.phase == "guess" or (self.phase == "clue" and self.begun)

    def agents_of(self, side: Side) -> list[int]:
        return self.keys[side].cards("agent")

    def identity(self, word: str, by: Side) -> Identity:
        return self.keys[opposite(by)][self._card(word)]

    def guess(self, word: str, by: Side | None = None) -> Self:
        self._expect("guess", "sudden_death")
        if self.phase == "sudden_death" and by in SIDES and by not in self.guessers:
            raise IllegalMove("nothing_to_find")
        guesser = self._mover(self.guessers, by)
        card = self._uncovered_card(word)
        if (card, guesser) in self.misses:
            raise IllegalMove("already_tried", self.words[card])
        match self.identity(word, guesser):
            case "agent":
                return self._find_agent(card, guesser)
            case "bystander":
                return self._meet_bystander(card, guesser)
            case _:
                game = replace(self, covers=self._covers_with(card, "assassin"))
                return game._spend_turn()._over(Outcome(frozenset(), "assassin"))

    def retire(self, by: Side | None = None) -> Self:
        self._expect("clue")
        side = self._mover(self.clue_givers, by)
        return replace(self, turn=side, retired=(*self.retired, side))._next_turn()

    def penalize(self) -> Self:
        self._expect_penalty("guess")
        return replace(self, tokens_left=max(self.tokens - 1, 1), open_to_penalty=False)

    def own_up(self) -> Self:
        self._expect_penalty("clue", "sudden_death", "over")
        game = replace(self, tokens_left=max(self.tokens - 1, 0), open_to_penalty=False)
        if game.outcome:
            return game._win() if game.outcome.winners else game
        return game if game.tokens else game._next_turn()

    def time_out(self) -> Self:
        self._expect("clue", "guess", "sudden_death")
        if not self.is_timed:
            raise IllegalMove("not_timed")
        return replace(
            self, tokens_left=self.tokens - 1, begun=True, open_to_penalty=self.phase == "guess"
        )._next_turn()

    def _find_agent(self, card: int, guesser: Side) -> Self:
        game = replace(
            self, covers=self._covers_with(card, "agent"), guesses_made=self.guesses_made + 1
        )
        if not game.agents_left["agent"]:
            return game._spend_turn(good=True)._win()
        if game.phase == "guess" and not game._has_agents(opposite(guesser)):
            return game._stop()
        return game

    def _meet_bystander(self, card: int, guesser: Side) -> Self:
        game = replace(self, misses=(*self.misses, (card, guesser)))
        if (card, opposite(guesser)) in self.misses:
            game = replace(game, covers=game._covers_with(card, "bystander"))
        if game.phase == "sudden_death":
            return game._over(Outcome(frozenset(), "sudden_death"))
        if game.mistakes:
            return replace(game, mistakes_left=game.mistakes - 1)._spend_turn()._next_turn()
        if game.tokens == 1:
            return game._spend_turn()._over(Outcome(frozenset(), "mistakes"))
        return replace(game, tokens_left=game.tokens - 1)._spend_turn()._next_turn()

    def _stop(self) -> Self:
        return self._spend_turn(good=True)._next_turn()

    def _spend_turn(self, good: bool = False) -> Self:
        if self.phase == "sudden_death":
            return self
        return replace(
            self, tokens_left=self.tokens - 1, good_turns=self.good_turns + good, begun=True
        )

    def _next_turn(self) -> Self:
        if self.tokens and self.turn:
            for side in (opposite(self.turn), self.turn):
                if side not in self.silent:
                    return replace(self, phase="clue", turn=side, clue=None)
        return replace(self, phase="sudden_death", turn=None, clue=None)

    def _win(self) -> Self:
        needed_sudden_death = self.turn is None
        score = 3 * self.tokens + self.good_turns - needed_sudden_death
        return self._over(Outcome(frozenset(SIDES), "agents", score))

    def _has_agents(self, side: Side) -> bool:
        return not all(self.covers[card] for card in self.agents_of(side))

"""One team against a dummy (K1 to K5)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from watchword.rules.key import Key
from watchword.rules.side import Side, opposite
from watchword.rules.teams import TeamGame


@dataclass(frozen=True, kw_only=True)
class Coop(TeamGame):
    variant = "coop"
    _dealt_starters = ("red",)  # so that the players keep their colour from game to game

    @property
    def keys(self) -> Mapping[Side, Key]:
        return {self.starter: self.key}

    @property
    def coverer(self) -> Side | None:
        return self.starter if self.phase == "cover" else None

    def own_up(self) -> Self:
        # The penalty is the end of the turn, and that has come.
        self._expect_penalty("cover", "over")
        return replace(self, open_to_penalty=False)

    def _stop(self) -> Self:
        return replace(self, phase="cover", turn=opposite(self.starter), clue=None)

    def _time_out_cover(self) -> Self:
        return self.cover(self.words[self._dummies_left()[0]])

    def _score(self, winner: Side) -> int | None:
        return len(self._dummies_left()) if winner == self.starter else None

    def _dummies_left(self) -> list[int]:
        return [card for card in self.key.cards(opposite(self.starter)) if not self.covers[card]]

"""Two teams (C1 to C12)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from watchword.rules.key import Key
from watchword.rules.side import Side, opposite
from watchword.rules.teams import TeamGame


@dataclass(frozen=True, kw_only=True)
class Classic(TeamGame):
    variant = "classic"
    has_rivals = True
    _dealt_starters = ("red", "blue")

    @property
    def keys(self) -> Mapping[Side, Key]:
        return {"red": self.key, "blue": self.key}

    @property
    def coverer(self) -> Side | None:
        return self.turn if self.phase == "cover" else None

    @property
    def may_skip_cover(self) -> bool:
        return self.phase == "cover"

    def own_up(self) -> Self:
        self._expect_penalty("clue", "over")
        return replace(self, phase="over" if self.outcome else "cover", open_to_penalty=False)

    def _stop(self) -> Self:
        return replace(self, phase="clue", turn=opposite(self.turn), clue=None)

    def _time_out_cover(self) -> Self:
        return self.skip_cover()

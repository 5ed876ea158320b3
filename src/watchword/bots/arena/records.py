"""What a run of games says about each team."""

from collections.abc import Sequence
from dataclasses import dataclass

from watchword.bots.arena.estimates import Estimate, mean, share
from watchword.bots.arena.match import Result
from watchword.bots.thinking.race import TURNS_FOR_A_LOSS


@dataclass(frozen=True)
class TeamRecord:
    team: str
    games: int
    won: Estimate
    assassin: Estimate
    turns: Estimate
    forfeits: int


def record(team: str, results: Sequence[Result]) -> TeamRecord:
    won, turns, lost_by = [], [], []
    for result in results:
        for side in (side for side, name in result.teams.items() if name == team):
            win = result.winner == side
            won.append(win)
            taken = sum(turn.team == side for turn in result.turns)
            turns.append(taken if win else TURNS_FOR_A_LOSS)
            lost_by.append(None if win else result.reason)
    assassin = share([reason == "assassin" for reason in lost_by])
    return TeamRecord(team, len(won), share(won), assassin, mean(turns), lost_by.count("forfeit"))

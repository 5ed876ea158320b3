"""Playing an exported game again."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from typing import Any

from watchword.rules.classic import Classic
from watchword.rules.coop import Coop
from watchword.rules.duet import Duet
from watchword.rules.game import Game
from watchword.rules.illegal import IllegalMove

EXPORT_FORMAT = 1

VARIANTS: dict[str, type[Game]] = {"classic": Classic, "coop": Coop, "duet": Duet}


def replay(export: Mapping[str, Any]) -> list[Game]:
    """The game as it was dealt and after each move, from an export's parsed JSON."""
    games = after_each_entry(export)
    return [games[0], *(after for before, after in pairwise(games) if after is not before)]


def after_each_entry(export: Mapping[str, Any]) -> list[Game]:
    """At each place in the log, the game that its entry met. The last is the game as it ended."""
    try:
        if export["format"] > EXPORT_FORMAT:
            raise ValueError("This game was exported by a newer Watchword. Upgrade to replay it.")
        dealt = VARIANTS[export["variant"]].from_export(export)
        return list(accumulate(export["log"], _play, initial=dealt))
    except (KeyError, TypeError, IllegalMove) as error:
        raise ValueError(f"This is not a whole exported game: {error!r}.") from error


def _play(game: Game, entry: Mapping[str, Any]) -> Game:
    match entry["kind"]:
        case "clue":
            return game.give_clue(entry.get("word"), entry["number"], entry["side"])
        case "guess":
            return game.guess(entry["word"], entry["side"])
        case "end_turn":
            return game.end_turn()
        case "cover":
            return game.cover(entry["word"])
        case "skip_cover":
            return game.skip_cover()
        case "penalty":
            return game.penalize()
        case "own_up":
            return game.own_up()
        case "time_out":
            return game.time_out()
        case "retire":
            return game.retire(entry["side"])
        case _:
            return game  # a remark, such as a challenge

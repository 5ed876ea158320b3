"""Bringing a stored room of any format up to today's. It is plain data: see docs/format.md."""

from collections.abc import Callable
from typing import Any

from watchword.storage.store import FORMAT

Plain = dict[str, Any]


def upgrade(stored: Plain) -> None:
    """`stored` has the members of a room's snapshot, extras and lists, side by side."""
    found = stored.get("format", 1)
    if found > FORMAT:
        raise ValueError("It is of a newer format.")
    for step in _STEPS[found - 1 :]:
        step(stored)


def _to_format_2(stored: Plain) -> None:
    room, game, deck = stored["room"], stored["game"], stored.pop("deck")
    stored["own"], stored["used"] = deck["own"], {"words": deck["used"]}
    room["games_played"] = room["tally"]["games"]
    for person in (*room["people"], *room["departed"]):
        person["browsers"] = person.pop("tokens", [])
    if stored["variant"] == "duet":
        game["mistakes_left"] = game["tokens_left"]


def _to_format_3(stored: Plain) -> None:
    room = stored["room"]
    owner = room["owner"] = room.pop("host", None)
    tables = room["tables"] = room.pop("groups", [])
    listed = {who for table in tables for who in table["people"]}
    for person in room["people"]:
        who, seat = person["id"], person.get("seat", "undecided")
        person["met"] = room["last_person"]
        if not person.get("browsers") or seat == "spectator":
            continue
        if tables and who not in listed and who != owner and seat != "table":
            tables[who % len(tables)]["people"].append(who)  # where a latecomer was sent
        if stored["game"] and seat != "undecided":
            room["match"].setdefault("played", {})[str(who)] = seat
    if room.get("main_room"):
        room["last_person"] += 1_000_000


# Never change a step that has been released: add the next.
_STEPS: list[Callable[[Plain], None]] = [_to_format_2, _to_format_3]

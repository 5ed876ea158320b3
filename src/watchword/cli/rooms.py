"""`watchword rooms`. It prints only what every player in a room may see."""

import json
from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from watchword.cli.console import fail, say
from watchword.cli.stores import DEFAULT_DATA, Data, Database, require_store, with_store
from watchword.rooms.kind import kind_of
from watchword.rooms.room import Room
from watchword.service.codes import read_code
from watchword.storage.rooms import Saved, all_rooms, delete_room, load_room
from watchword.storage.store import Store, StoreError

T = TypeVar("T")

Code = Annotated[str, typer.Argument(metavar="CODE", help="The room's code.")]

_ROW = (
    "{code:17}  {last_active:20}  {mode:7}  {language:8}"
    "  {people:>6}  {online:>6}  {games:>5}  {name}"
)
_COLUMNS = ("code", "last_active", "mode", "language", "people", "online", "games", "name")
_NO_SUCH_ROOM = "There is no room with that code. `watchword rooms list` shows them all."


def list_rooms(
    data: Data = DEFAULT_DATA,
    database: Database = None,
    as_json: Annotated[
        bool, typer.Option("--json", allow_from_autoenv=False, help="Print a JSON array.")
    ] = False,
) -> None:
    """List the rooms, the latest in use first."""

    async def summarize(store: Store) -> list[dict[str, Any]]:
        alive = await store.servers()
        return [_summary(code, at, room, alive) async for code, at, room in all_rooms(store)]

    rows = sorted(_run(data, database, summarize), key=lambda row: row["last_active"], reverse=True)
    if as_json:
        say(json.dumps(rows))
        return
    say(_ROW.format_map({column: column.replace("_", " ").upper() for column in _COLUMNS}))
    for row in rows:
        shown = {column: "" if row[column] is None else row[column] for column in _COLUMNS}
        _say_safely(_ROW.format_map(shown if row["readable"] else shown | {"name": "(unreadable)"}))


def show(code: Code, data: Data = DEFAULT_DATA, database: Database = None) -> None:
    """Show a room's people, clues, chat and own words."""

    async def read(store: Store) -> tuple[Saved | None, frozenset[str]]:
        try:
            return await load_room(store, read_code(code)), await store.servers()
        except ValueError as error:
            raise StoreError(f"The room cannot be read ({error}).") from None

    saved, alive = _run(data, database, read)
    if saved is None:
        fail(_NO_SUCH_ROOM)
    for line in _describe(saved.room, saved.active_at, alive):
        _say_safely(line)


def delete(
    code: Code,
    data: Data = DEFAULT_DATA,
    database: Database = None,
    yes: Annotated[
        bool, typer.Option("--yes", allow_from_autoenv=False, help="Do not ask first.")
    ] = False,
) -> None:
    """Delete a room with its past games, and a class with its tables."""
    code = read_code(code)
    if not yes:
        typer.confirm(f"Delete {code} for good, with its past games and any tables?", abort=True)
    deleted = _run(data, database, lambda store: delete_room(store, code))
    if not deleted:
        fail(_NO_SUCH_ROOM)
    say(f"Deleted {', '.join(deleted)}.")


def _run(data: Path, database: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    require_store(data, database)
    try:
        return with_store(data, database, work)
    except StoreError as error:
        fail(str(error))


def _summary(
    code: str, active_at: float, room: Room | None, alive: frozenset[str]
) -> dict[str, Any]:
    known = {"code": code, "name": "", "last_active": _time(active_at), "readable": bool(room)}
    if room is None:
        return dict.fromkeys(_COLUMNS) | known
    people = [person for person in room.people if not person.computer]
    return known | {
        "name": room.settings.name,
        "mode": room.settings.mode,
        "language": room.settings.language,
        "people": len(people),
        "online": sum(not alive.isdisjoint(person.servers) for person in people),
        "games": room.games_played,
    }


def _describe(room: Room, active_at: float, alive: frozenset[str]) -> Iterator[str]:
    summary = _summary(room.code, active_at, room, alive)
    for label in ("code", "name", "last_active", "mode", "language", "games"):
        yield f"{label.replace('_', ' ').capitalize()}: {summary[label]}"
    yield f"Game under way: {'yes' if room.in_play else 'no'}"
    if room.main_room:
        yield f"A table of: {room.main_room}"
    sections = {
        "Tables": list(kind_of(room).tables),
        "People": [
            f"{person.name} ({person.seat.replace('_', ' ')}"
            + ", computer" * bool(person.computer)
            + ", online" * (not alive.isdisjoint(person.servers))
            + ")"
            for person in room.people
        ],
        "Clues": [entry.word for entry in room.match.log if entry.kind == "clue" and entry.word],
        # A line for one side alone may speak of its key.
        "Chat": [
            f"{_time(line.at)}  {line.name}: {line.text}"
            for line in room.chat
            if not (line.side or line.held)
        ],
        "Own words": list(room.deck.own),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", f"{title}:", *(f"  {line}" for line in lines))


def _time(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _say_safely(line: str) -> None:
    """Players' text must not move the cursor, set colours or turn the line around."""
    say("".join(c if c.isprintable() else ascii(c)[1:-1] for c in line).rstrip())

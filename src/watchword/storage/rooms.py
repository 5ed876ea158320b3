"""Loading and saving rooms as values, on any store."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from watchword.protocol.events import Divided, Event, WordsSet
from watchword.protocol.show import finished_game
from watchword.rooms.kind import kind_of
from watchword.rooms.kinds import classroom
from watchword.rooms.moment import Moment
from watchword.rooms.room import Deck, Room
from watchword.storage import codec
from watchword.storage.store import FORMAT, LISTS, LISTS_SINCE, Archived, Cold, Parts, Store, Write

MOST_LOG_BYTES = 200_000  # of actions. The log then starts again, so that no room grows for ever.
IDLE_SECONDS = 86400  # a room that is left for longer may have lost its log
TOUCH_SECONDS = 3600  # how far behind a room's recorded activity may be


class Saved(NamedTuple):
    room: Room
    version: int
    active_at: float
    outdated: bool = False  # stored in an earlier format, so its next save writes every part
    list_versions: Mapping[str, int] = {}  # the room's version when each list last changed
    log_bytes: int = 0  # since its checkpoint


async def load_room(store: Store, code: str) -> Saved | None:
    """Raises `ValueError` for a room that cannot be read."""
    return await _load(store, code, LISTS)


async def reload_room(store: Store, known: Saved) -> Saved | None:
    """As `load_room`, but it reads only the lists that have changed."""
    wanted: set[str] = set()
    while saved := await _load(store, known.room.code, wanted):
        if saved.outdated:  # an upgrade may change any part
            return await load_room(store, known.room.code)
        changed = {name for name, _ in saved.list_versions.items() - known.list_versions.items()}
        if changed <= wanted:
            deck = saved.room.deck if "used" in wanted else known.room.deck
            own = (saved if "own" in wanted else known).room.deck
            deck = replace(deck, own=own.own, meanings=own.meanings)
            return saved._replace(room=replace(saved.room, deck=deck))
        wanted |= changed
    return None


async def _load(store: Store, code: str, lists: Collection[str]) -> Saved | None:
    stored = await store.load(code, lists)
    if stored is None:
        return None
    room, found, list_versions, log_bytes = codec.decode_room(stored.parts)
    if found >= LISTS_SINCE and any(getattr(stored.parts, name) is None for name in lists):
        raise ValueError("a list is missing")
    return Saved(room, stored.version, stored.active_at, found < FORMAT, list_versions, log_bytes)


async def add_room(store: Store, room: Room, now: float) -> bool:
    """False if its code is taken."""
    return await store.save(_first_write(room, now, _lists(room, None)))


async def save_room(
    store: Store,
    before: Saved,
    room: Room,
    event: Event,
    moment: Moment,
    earlier: Sequence[codec.Change] = (),
) -> Saved | None:
    """Store the room that the events led to. None if another server has changed it meanwhile."""
    old, version, now = before.room, before.version + 1, moment.now
    cold = game = None
    if room.chat is not old.chat or before.outdated or _needs_touch(before, now):
        cold = Cold(room.display, now, codec.encode_extras(room))
    if room.games_played > old.games_played and (finished := finished_game(room, now)):
        game = Archived(finished.id, room.games_played, codec.encode(finished))
    lists = _lists(room, None if before.outdated else old.deck)
    record = codec.encode_action(event, moment, earlier)
    log_bytes = before.log_bytes + len(record)
    restart = (
        log_bytes > MOST_LOG_BYTES
        or "own" in lists
        or isinstance(event, WordsSet)
        or len(room.chat) < len(old.chat)  # lines that were taken out must not stay in the log
        or now - before.active_at > IDLE_SECONDS
    )
    if restart:
        record, log_bytes = codec.encode_checkpoint(room), 0
    list_versions = before.list_versions
    if lists:
        list_versions = {**list_versions, **dict.fromkeys(lists, version)}
    state = codec.encode_state(room, list_versions, log_bytes)
    # Those from before: one that is new is the writer, and one that has been dropped should know.
    write = Write(room.code, version, state, record, restart, cold, game, lists, old.servers)
    if old.tables or old.old_tables or room.tables:
        write = _with_tables(write, old, room, event, moment)
    if not await store.save(write):
        return None
    active_at = now if cold else before.active_at
    return Saved(room, version, active_at, False, list_versions, log_bytes)


async def delete_room(store: Store, code: str) -> list[str]:
    """With a class's tables, and even if it cannot be read. The codes of those that there were."""

    def tables_in(parts: Parts) -> Collection[str]:
        room = _if_readable(parts)
        return kind_of(room).tables if room else ()

    return await store.delete(code, tables_in)


async def all_rooms(store: Store) -> AsyncIterator[tuple[str, float, Room | None]]:
    """Each one's code, when it was last active, and the room without its lists, if readable."""
    after = ""
    while page := await store.browse(after, 200):
        for after, stored in page.items():
            yield after, stored.active_at, _if_readable(stored.parts)


def _if_readable(parts: Parts) -> Room | None:
    try:
        return codec.decode_room(parts).room
    except ValueError:
        return None


def _first_write(room: Room, now: float, lists: Mapping[str, bytes]) -> Write:
    state, record = codec.encode_state(room), codec.encode_checkpoint(room)
    cold = Cold(room.display, now, codec.encode_extras(room))
    return Write(room.code, 1, state, record, cold=cold, lists=lists)


def _with_tables(write: Write, old: Room, main: Room, event: Event, moment: Moment) -> Write:
    """A table is made and deleted in the commit that says so, and so no crash can strand one."""
    had, has = kind_of(old).tables, kind_of(main).tables
    made = list[Write]()
    if isinstance(event, Divided) and had != has:
        for number, table in enumerate(main.tables, start=1):
            name = event.command.name.replace("{number}", str(number))
            new = Room(table.code, moment.secret(f"display {table.code}"))
            new = classroom.furnish(main, list(table.people), name, moment, new)
            made.append(_first_write(new, moment.now, made[0].lists if made else _lists(new, None)))
    return write._replace(new_tables=made, dropped_tables=set(had).difference(has))


def _lists(room: Room, stored: Deck | None) -> dict[str, bytes]:
    """Those that differ from what is stored."""
    lists = {}
    if room.deck is not stored:
        lists["used"] = codec.encode_used(room)
        if stored is None or (room.deck.own, room.deck.meanings) != (stored.own, stored.meanings):
            lists["own"] = codec.encode_own(room.deck)
    return lists


def _needs_touch(saved: Saved, now: float) -> bool:
    return now - saved.active_at > TOUCH_SECONDS

import json

import pytest
from msgspec.structs import replace

from tests.support.action_log import replay_log
from tests.support.evening import PACKS, Evening
from watchword.protocol.apply import apply
from watchword.protocol.events import Issued, WordsSet
from watchword.rooms.room import Deck, Room
from watchword.storage import codec, rooms
from watchword.storage.rooms import add_room, load_room, reload_room, save_room
from watchword.storage.store import FORMAT, Write

DAY = 86400


async def record(store, evening, event):
    moment = evening.moment()
    evening.room = apply(evening.room, event, moment)
    return await save_room(store, await load_room(store, "CODE"), evening.room, event, moment)


async def test_the_log_stays_short_and_replays_to_the_room(store, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_LOG_BYTES", 1000)
    evening = Evening("duet", start=False)
    await add_room(store, evening.room, evening.now)
    await record(store, evening, WordsSet(evening.host, tuple("abcdefg"), 3))
    for kind in ("start", "carry_seat", "abandon") * 9:
        await record(store, evening, Issued(1, evening.command(kind)))
        log = await store.log("CODE")
        assert len(log) <= 10
        assert replay_log(log, tuple("abcdefg"), PACKS, evening.limits) == evening.room
        assert (await load_room(store, "CODE")).room == evening.room


async def test_any_move_counts_as_activity(store):
    evening = Evening("duet")
    await add_room(store, evening.room, evening.now)
    evening.now += DAY
    await record(store, evening, Issued(1, evening.command("turn_hourglass")))
    assert (await load_room(store, "CODE")).active_at == evening.now


async def test_own_words_are_stored_once_and_not_again_with_a_chat_line_or_a_deal(
    store, monkeypatch
):
    evening, writes, save = Evening("duet", start=False), [], store.save
    monkeypatch.setattr(store, "save", lambda write: writes.append(write) or save(write))
    await add_room(store, evening.room, evening.now)
    await record(
        store, evening, WordsSet(evening.host, tuple(f"own {n}" for n in range(10_000)), 25)
    )
    assert repr(writes[-1]).count("own 9999") == 1
    for kind, fields in (("say", {"text": "hello"}), ("start", {})):
        await record(store, evening, Issued(1, evening.command(kind, **fields)))
        assert len(repr(writes[-1])) < 5000
    assert (await load_room(store, "CODE")).room == evening.room


async def restamp(store, number):
    """Stores the room again, as if that format had written it."""
    stored = await store.load("CODE")
    state = json.loads(stored.parts.state) | {"format": number}
    await store.save(Write("CODE", stored.version + 1, json.dumps(state).encode(), b"{}"))


async def test_a_room_of_a_newer_format_is_refused(store):
    await add_room(store, Room("CODE", "display"), 0)
    await restamp(store, FORMAT + 1)
    with pytest.raises(ValueError, match="newer Watchword"):
        await load_room(store, "CODE")


async def test_a_room_of_an_earlier_format_keeps_its_words_when_it_is_read_again(
    store, monkeypatch
):
    monkeypatch.setattr(codec, "upgrade", lambda stored: None)
    await add_room(store, Room("CODE", "display", deck=Deck(("own",), ("used",))), 0)
    await restamp(store, FORMAT - 1)
    known = await load_room(store, "CODE")
    assert (await reload_room(store, known)).room.deck == Deck(("own",), ("used",))


async def test_padded_chat_cannot_swell_the_log(store, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_LOG_BYTES", 5000)
    evening = Evening("duet", start=False)
    await add_room(store, evening.room, evening.now)
    for _ in range(30):
        await record(store, evening, Issued(1, evening.command("say", text="hi".ljust(600))))
        _, *actions = await store.log("CODE")
        assert sum(map(len, actions)) <= 5000


async def test_chat_lines_that_are_taken_out_leave_the_log(store):
    evening = Evening("duet")
    await add_room(store, evening.room, evening.now)
    said = await record(store, evening, Issued(1, evening.command("say", text="rude")))
    assert b"rude" in b"".join(await store.log("CODE"))
    event = Issued(1, evening.command("turn_hourglass"))
    await save_room(store, said, replace(said.room, chat=()), event, evening.moment())
    assert b"rude" not in b"".join(await store.log("CODE"))


async def test_the_log_of_a_room_that_was_put_away_starts_again(store):
    evening = Evening("duet")
    await add_room(store, evening.room, evening.now)
    await store.put_away("CODE", 1)
    evening.now += 2 * DAY
    await record(store, evening, Issued(1, evening.command("turn_hourglass")))
    assert replay_log(await store.log("CODE"), (), PACKS, evening.limits) == evening.room

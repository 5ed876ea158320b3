import json
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.action_log import replay_log
from tests.support.evening import Evening
from watchword import IllegalMove
from watchword.protocol import commands
from watchword.protocol.decoding import CLIENT_MESSAGE, command_id, decode
from watchword.protocol.events import Issued
from watchword.rooms.refusal import Refusal
from watchword.rooms.settings import Settings
from watchword.storage import codec

COMMANDS = [*get_args(commands.RoomCommand), *get_args(commands.GameCommand)]

text = st.text(st.characters(), max_size=30)  # lone surrogates too
plausible = st.sampled_from(["red_spymaster", "table", "unlimited", "a", "zebra", "duet", "bold"])
scalars = st.none() | st.booleans() | st.integers(-1, 30) | st.integers() | st.floats() | text
values = st.recursive(
    plausible | scalars,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(Settings.__struct_fields__) | text, inner, max_size=2)
    ),
    max_leaves=4,
)


def read(data):
    return decode(data, CLIENT_MESSAGE, most_bytes=4096, most_nesting=8)


@settings(max_examples=300)
@given(st.binary(max_size=60) | values.map(lambda value: json.dumps(value).encode()))
def test_anything_at_all_is_refused_and_nothing_else_is_raised(data):
    with pytest.raises(Refusal):
        read(data)
    assert command_id(data) is None or isinstance(command_id(data), str)


@pytest.mark.parametrize("kind", COMMANDS)
@settings(max_examples=30)
@given(data=st.data())
def test_a_command_with_any_fields_is_refused_or_leaves_a_room_that_can_be_stored(kind, data):
    evening = Evening("classic")
    if data.draw(st.booleans()):
        evening.clue("red_spymaster")
    message = {"type": kind.__struct_config__.tag, "id": "fuzz"}
    for field in msgspec.structs.fields(kind):
        given_ = {"id": "fuzz", "game": evening.room.match.id, "step": evening.room.match.step}
        if field.name in given_:
            message[field.name] = given_[field.name]
        elif field.required or data.draw(st.booleans()):
            message[field.name] = data.draw(values)
    for person in evening.room.people:
        with suppress(Refusal, IllegalMove):
            event = Issued(person.id, read(json.dumps(message).encode()))
            evening.happen(event)
            assert codec.encode_action(event, evening.moment())
    room = evening.room
    assert replay_log([codec.encode_checkpoint(room)], (), {}, None) == room


def test_brackets_in_text_are_not_nesting():
    said = '"\\' + "[{" * 50
    assert read(json.dumps({"type": "say", "id": "1", "text": said}).encode()).text == said


@pytest.mark.parametrize("text", [rb"\ud83d", rb"a\udc00b", b"\xff", b"\x01"])
def test_a_command_with_broken_text_is_refused_under_its_id(text):
    assert command_id(b'{"type":"say","text":"%s","id":"7"}' % text) == "7"
    assert command_id(b'{"type":"say","id":"\\ud83d"}') is None

import pytest

from tests.support.boards import CLASSIC, KEY, WORDS
from watchword import replay

EXPORT = {"format": 1, "variant": "classic", "words": WORDS, "keys": {"red": KEY}, "log": []}


def test_remarks_are_not_moves():
    assert replay(EXPORT | {"log": [{"kind": "host", "by": "Red"}]}) == [CLASSIC]


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"variant": "chess"}, {"keys": {}}, {"log": [{"kind": "end_turn"}]}]
)
def test_what_is_no_export_is_a_value_error(change):
    with pytest.raises(ValueError, match="export"):
        replay(EXPORT | change)

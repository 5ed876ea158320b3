import pytest

from watchword import UNLIMITED
from watchword.bots.thinking.advice import unfinished


@pytest.mark.parametrize(
    ("turns", "owed"),
    [
        ([("sea", 3, 1)], [("sea", 2)]),
        ([("sea", 3, 1), ("sour", 2, 1), ("tune", 1, 2)], [("sea", 2)]),
        ([("sea", UNLIMITED, 0)], [("sea", 1)]),
        ([("sea", 3, 1), ("sour", UNLIMITED, 2)], [("sea", 1)]),
        ([("sea", 3, 1), ("sour", 0, 4)], []),
        ([("sea", 2, 1), (None, 2, 1), ("tune", 1, 2)], [("sea", 1)]),
    ],
)
def test_what_earlier_clues_still_owe(turns, owed):
    assert unfinished(turns) == owed

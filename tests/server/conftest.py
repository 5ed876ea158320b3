import pytest

from tests.support.in_process import serving
from tests.support.party import Party


@pytest.fixture
async def url(tmp_path):
    async with serving(tmp_path) as address:
        yield address


@pytest.fixture
async def party(url):
    """A co-op game, waiting for its first clue."""
    async with Party(url) as gathered:
        yield await gathered.gather("coop")

import pytest

from watchword.storage import open_store


@pytest.fixture
async def store(tmp_path, database):
    opened = await open_store(tmp_path, database)
    yield opened
    await opened.close()

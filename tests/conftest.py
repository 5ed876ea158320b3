import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from rig.postgres import Postgres  # noqa: E402
from rig.programs import POSTGRES  # noqa: E402
from watchword.storage import open_store  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # Computer players think at a low priority, and the other tests would starve them.
    if hasattr(os, "nice"):
        os.nice(19)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped under CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with Postgres(POSTGRES.find() or pytest.skip(POSTGRES.advice)) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    """What --database is for each kind of store: None, or an empty database's URL."""
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def store(tmp_path, database):
    opened = await open_store(tmp_path, database)
    yield opened
    await opened.close()

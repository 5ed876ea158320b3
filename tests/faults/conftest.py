import pytest

from tests.support.crowd import FLAGS
from tests.support.server import ServerProcess


@pytest.fixture
def pair(tmp_path, postgres):
    """Two servers that start together on an empty database."""
    database = postgres.new_database()
    flags = ("--database", database, "--pace", 0.2, *FLAGS)
    servers = [ServerProcess(tmp_path, *flags) for _ in range(2)]
    for server in servers:
        server.launch()
    try:
        yield [server.wait_until_ready() for server in servers], database
    finally:
        for server in servers:
            server.__exit__()

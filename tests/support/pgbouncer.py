"""A real PgBouncer in front of a database."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from rig.ports import free_port, wait_until_listening
from rig.programs import PGBOUNCER

SESSIONS = 4  # in transaction mode


@contextmanager
def pgbouncer(database, mode="session"):
    """Yields the URL that leads through it."""
    program = PGBOUNCER.find() or pytest.skip(PGBOUNCER.advice)
    behind, port = urlsplit(database).port, free_port()
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # which it refuses
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={behind} user=watchword\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
            f"default_pool_size = {SESSIONS if mode == 'transaction' else 30}\n"
        )
        with subprocess.Popen([program, settings], user="nobody" if as_root else None) as process:
            try:
                wait_until_listening(port, process)
                yield database.replace(f":{behind}/", f":{port}/")
            finally:
                process.kill()

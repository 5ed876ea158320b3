"""A real nginx, with deploy/nginx.conf, in front of a server."""

import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.programs import NGINX

LOCATIONS = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def nginx(folder, port, server_port):
    """Yields the game's URL, which has a sub-path."""
    with serving(folder, port, LOCATIONS.read_text().replace(":8000", f":{server_port}")):
        yield f"http://127.0.0.1:{port}/watchword"


@contextmanager
def serving(folder, port, locations):
    program = NGINX.find() or pytest.skip(NGINX.advice)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            access_log off;
            server {{ listen 127.0.0.1:{port}; {locations} }}
        }}"""
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not _listens(port):
                assert process.poll() is None
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

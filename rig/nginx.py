"""A real nginx, with deploy/nginx.conf, in front of a server."""

import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from unittest import SkipTest

from rig.ports import wait_until_listening
from rig.programs import NGINX

LOCATIONS = Path(__file__).parents[1] / "deploy" / "nginx.conf"


@contextmanager
def nginx(folder, port, *server_ports):
    """Yields the game's URL, which has a sub-path. Several servers take its example."""
    locations, upstream = LOCATIONS.read_text(), ""
    target = f"127.0.0.1:{server_ports[0]}"
    if len(server_ports) > 1:
        example = "\n".join(re.findall(r"^#   (.*)", locations, re.MULTILINE))
        servers = "".join(f"server 127.0.0.1:{each};" for each in server_ports)
        upstream, target = re.sub(r"(\s+server \S+;)+", servers, example), "watchword"
    with serving(folder, port, locations.replace("127.0.0.1:8000", target), upstream):
        yield f"http://127.0.0.1:{port}/watchword"


@contextmanager
def serving(folder, port, locations, upstream=""):
    if not (program := NGINX.find()):
        raise SkipTest(NGINX.advice)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        f"""
        daemon off; master_process off; pid nginx.pid; events {{ worker_connections 4000; }}
        http {{
            {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            access_log off;
            {upstream}
            server {{ listen 127.0.0.1:{port}; {locations} }}
        }}"""
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until_listening(port, process)
            yield
        finally:
            process.terminate()

"""A stand-in for a Cloudflare quick tunnel, by its documentation.

It has a name that the server was never told, leaves `Host` and `Origin` alone, connects from this
machine, and adds the visitor's address to whatever `X-Forwarded-For` they sent.
"""

from contextlib import contextmanager

from rig.nginx import serving
from rig.ports import free_port


@contextmanager
def tunnel(folder, target):
    """Yields its URL. Visitors are told apart by the loopback address that they connect from."""
    port = free_port()
    locations = f"""
        location / {{
            proxy_pass {target};
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto https;
        }}"""
    with serving(folder, port, locations):
        yield f"http://127.0.0.1:{port}"

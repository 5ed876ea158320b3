"""Where the server listens, and where others can reach it."""

import ipaddress
import socket


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)


def is_loopback(listener: socket.socket) -> bool:
    return _bound(listener).is_loopback


def local_url(listener: socket.socket) -> str:
    """For a browser on this machine."""
    address = _bound(listener)
    return _url("localhost" if address.is_unspecified else str(address), listener)


def lan_url(listener: socket.socket) -> str | None:
    """For the other devices on this machine's network. None if there is no such network."""
    address = _bound(listener)
    host = _own_address() if address.is_unspecified else str(address)
    return None if host is None or ipaddress.ip_address(host).is_loopback else _url(host, listener)


def _own_address() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This sends nothing: it asks which interface leads out. The address is for examples.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        pass
    try:
        return socket.gethostbyname(socket.gethostname())  # a network with no way out
    except OSError:
        return None


def _bound(listener: socket.socket) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    return ipaddress.ip_address(listener.getsockname()[0])


def _url(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"

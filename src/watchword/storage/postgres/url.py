"""A database's URL, as hosted databases hand it out. They write it for libpq, not for asyncpg."""

import logging
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from watchword.storage.store import StoreError

# asyncpg would pass these to the database as settings, and it would refuse the connection.
_FOR_OTHER_CLIENTS = (
    *("channel_binding", "connect_timeout", "fallback_application_name", "gssencmode"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("load_balance_hosts", "sslcompression", "sslsni", "tcp_user_timeout"),
    *("connection_limit", "pgbouncer", "pool_timeout", "supa"),  # Prisma's and Supabase's
)
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")

log = logging.getLogger(__name__)


def connection_options(url: str) -> dict[str, Any]:
    """The arguments of `asyncpg.connect`."""
    base, _, query = url.partition("?")
    given = dict(parse_qsl(query))
    options: dict[str, Any] = {}
    if system := given.get("sslrootcert") == "system":
        del given["sslrootcert"]
    for name in _FILES:
        if name in given:
            _check_file(name, given[name])
    if system:
        options["ssl"] = _trusting_the_system(given)
    elif given.get("channel_binding") == "require" and given.get("sslmode") != "verify-full":
        if given.get("sslmode") != "verify-ca":
            given["sslmode"] = "require"
        log.warning(
            "channel_binding is not supported. To be as sure of the database's identity, add"
            " sslrootcert=system to its URL, or sslmode=verify-full and your own sslrootcert."
        )
    kept = urlencode({k: value for k, value in given.items() if k not in _FOR_OTHER_CLIENTS})
    return options | {"dsn": f"{base}?{kept}"}


def _check_file(name: str, path: str) -> None:
    try:
        Path(path).open("rb").close()
        if name == "sslrootcert":
            ssl.create_default_context(cafile=path)
    except OSError as error:
        raise StoreError(f"Cannot read the database's {name}, {path}: {error.strerror}.") from None


def _trusting_the_system(given: dict[str, str]) -> ssl.SSLContext:
    """Anyone can get a certificate that the system trusts, so the host's name is always checked."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in given:
        context.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword", ""))
    return context

"""The programs that the tests need. scripts/test reads this before any package is installed."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


def _first(*names):
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def _newest(folder, pattern):
    return max(map(str, Path(folder).expanduser().glob(pattern)), default=None)


def find_chromium():
    return _first(
        os.environ.get("WATCHWORD_CHROMIUM"),
        *("chromium", "chromium-browser", "google-chrome"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        # Where Playwright keeps its own.
        _newest("~/.cache/ms-playwright", "chromium-*/*/chrome"),
        _newest("~/Library/Caches/ms-playwright", "chromium-*/*/*.app/Contents/MacOS/*"),
        _newest("~/AppData/Local/ms-playwright", "chromium-*/*/chrome.exe"),
    )


def find_postgres():
    """The folder of its programs."""
    initdb = _first("initdb", _newest("/usr/lib/postgresql", "*/bin/initdb"))
    return initdb and Path(initdb).resolve().parent


def find_nginx():
    return _first("nginx", "/usr/sbin/nginx")


def find_git():
    return _first("git")


class Program(NamedTuple):
    find: Callable
    debian: tuple[str, ...]
    advice: str


CHROMIUM = Program(
    find_chromium,
    ("chromium", "fonts-noto-core"),
    "Install Chromium or Chrome, or give its path in WATCHWORD_CHROMIUM.",
)
POSTGRES = Program(
    find_postgres,
    ("postgresql",),
    "Install PostgreSQL (apt install postgresql, or brew install postgresql).",
)
NGINX = Program(
    find_nginx, ("nginx-light",), "Install nginx (apt install nginx, or brew install nginx)."
)
PGBOUNCER = Program(
    lambda: _first("pgbouncer", "/usr/sbin/pgbouncer"),
    ("pgbouncer",),
    "Install PgBouncer (apt install pgbouncer, or brew install pgbouncer).",
)
GIT = Program(find_git, ("git",), "Install git.")
NODE = Program(lambda: _first("npm"), (), "Install Node.js 20 or later, which fetches axe-core.")

PROGRAMS = (CHROMIUM, POSTGRES, PGBOUNCER, NGINX, GIT, NODE)

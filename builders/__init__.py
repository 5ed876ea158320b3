"""Builds the data that Watchword ships. Each language's sources are in `languages/`."""

from pathlib import Path

SOURCES = Path(__file__).parent / "languages"

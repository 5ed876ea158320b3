"""The log, on standard error: plain lines, or one JSON object a line."""

import json
import logging
import traceback
from collections import defaultdict
from datetime import UTC, datetime

from watchword.server.guard import Allowance


class _Plain(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        line = f"{entry['time']} {entry['level'].upper()} {entry['message']}"
        return f"{line}\n{entry['trace']}" if "trace" in entry else line


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_entry(record))


class _Sparing(logging.Filter):
    """A warning that a visitor can bring about again and again must not fill the disk."""

    def __init__(self) -> None:
        self._by_source = defaultdict[tuple[str, int], Allowance](lambda: Allowance(20, 600))

    def filter(self, record: logging.LogRecord) -> bool:
        allowance = self._by_source[record.pathname, record.lineno]
        return record.levelno < logging.WARNING or allowance.take()


def set_up(as_json: bool, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Plain())
    handler.addFilter(_Sparing())
    # Only our own logger goes below warnings: at debug, websockets would log every message.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("watchword").setLevel(level.upper())
    logging.captureWarnings(True)


def _entry(record: logging.LogRecord) -> dict[str, str]:
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": record.getMessage(),
    }
    if record.exc_info and (error := record.exc_info[1]):
        # Where it happened and its kind, but not its message, which could quote a key or a token.
        entry["trace"] = "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__
    return entry

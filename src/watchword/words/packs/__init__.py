"""Word packs: ours, which lie beside this file, and those in a host's folder."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path

from watchword.words.lists import read_list

BOARD_SIZE = 25

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    language: str
    words: tuple[str, ...]


def load_packs(folder: Path | None = None) -> dict[str, Pack]:
    """Our packs and those in `folder`, by id."""
    paths = sorted(Path(__file__).parent.glob("*.txt"))
    if folder is not None and folder.is_dir():
        paths += sorted(folder.iterdir())
    packs = {}
    for path in paths:
        try:
            packs[path.stem] = _read_pack(path)
        except (OSError, ValueError) as error:
            log.warning("Skipped the word pack %r: %s", path.name, error)
    return packs


def _read_pack(path: Path) -> Pack:
    data = path.read_bytes()
    header = dict(re.findall(r"(?m)^# (\w+): (.*?)\s*$", data.decode("utf-8", "replace")))
    language = header.get("language", "en")
    words = read_list(data, language).words
    if len(words) < BOARD_SIZE:
        raise ValueError(f"It has {len(words)} words, and a board needs {BOARD_SIZE}.")
    return Pack(path.stem, header.get("name", path.stem), language, words)

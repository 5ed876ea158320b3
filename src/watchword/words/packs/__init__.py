"""Word packs: ours, which lie beside this file, and those in a host's folder."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from watchword.rules.board import FULL_BOARD
from watchword.words.lists import MAX_BYTES
from watchword.words.lists.reader import read_list
from watchword.words.pictures.drawings import drawings

_HEADER = re.compile(r"(?i)# (name|language|drawing|samples) ?: ?([^,;].*?)[,; ]*")
_LANGUAGE = re.compile(r"([a-zA-Z]{2})(?:[-_][a-zA-Z]{2})?")
_SAMPLES = 3

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    language: str
    words: tuple[str, ...]
    drawing: str | None = None  # a pack that has one is a theme
    samples: tuple[str, ...] = ()  # a few of a theme's words, to show what it is like


def load_packs(folder: Path | None = None) -> dict[str, Pack]:
    """Our packs and those in `folder`, by id. A host's pack replaces ours of the same id."""
    ours = sorted(Path(__file__).parent.glob("*.txt"), key=lambda path: path.stem)
    packs = {path.stem: _our_pack(path) for path in ours}
    return packs | _load(_files_in(folder) if folder else [])


def _our_pack(path: Path) -> Pack:
    """Ours are tidy, and the list reader would take most of a second over them all."""
    lines = path.read_text("utf-8").splitlines()
    header = _header(line for line in lines if line.startswith("#"))
    words = tuple(line for line in lines if not line.startswith("#"))
    return _with_drawing(Pack(path.stem, header["name"], header["language"], words), header)


def _files_in(folder: Path) -> list[Path]:
    try:
        # Systems and editors leave hidden, lock and backup files about.
        return sorted(
            path
            for path in folder.iterdir()
            if not path.is_dir() and not re.search(r"(?i)^[.~]|~$|^desktop\.ini$", path.name)
        )
    except FileNotFoundError:
        return []
    except OSError as error:
        log.warning("Skipped the folder of word packs: %s", error)
        return []


def _load(paths: list[Path]) -> dict[str, Pack]:
    packs: dict[str, Pack] = {}
    for path in paths:
        try:
            if path.stem in packs:
                raise ValueError("Another file has the same name. Rename one of them.")
            packs[path.stem] = _read_pack(path)
        except (OSError, ValueError) as error:
            log.warning("Skipped the word pack %r: %s", path.name, error)
    return packs


def _read_pack(path: Path) -> Pack:
    if not path.stem.isprintable():
        raise ValueError("Its name has characters that cannot be shown. Rename it.")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    name, _, suffix = path.stem.rpartition(".")
    if not name or not (language := _language(suffix)):
        name, language = path.stem, "en"
    # The stated language tells the code page, so it is looked for before the file is decoded.
    top = _header(data.decode("ascii", "ignore").replace("\0", "").replace('"', "").splitlines())
    language = _language(top.get("language", "")) or language
    listed = read_list(data, language)
    header = _header(drop.text for drop in listed.dropped if drop.why == "header")
    language = _language(header.get("language", "")) or language
    if len(listed.words) < FULL_BOARD:
        raise ValueError(f"A board needs {FULL_BOARD} words, and it has {len(listed.words)}.")
    return _with_drawing(Pack(path.stem, header.get("name", name), language, listed.words), header)


def _with_drawing(pack: Pack, header: dict[str, str]) -> Pack:
    if (drawing := header.get("drawing")) is None:
        return pack
    if drawing not in drawings():
        log.warning("The word pack %r is no theme, as there is no drawing %r.", pack.id, drawing)
        return pack
    named = tuple(word.strip() for word in header.get("samples", "").split(",") if word.strip())
    return replace(pack, drawing=drawing, samples=(named or pack.words)[:_SAMPLES])


def _header(lines: Iterable[str]) -> dict[str, str]:
    return {line[1].lower(): line[2] for line in map(_HEADER.fullmatch, lines) if line}


def _language(tag: str) -> str | None:
    match = _LANGUAGE.fullmatch(tag)
    return match[1].lower() if match else None

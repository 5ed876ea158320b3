"""Word packs: ours, which lie beside this file, and those in a host's folder."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from watchword.rules.board import FULL_BOARD
from watchword.words.lists import MAX_BYTES
from watchword.words.lists.reader import read_list
from watchword.words.pictures.drawings import drawings

_HEADER = re.compile(r"(?i)# (name|language|drawing) ?: ?([^,;].*?)[,; ]*")
_LANGUAGE = re.compile(r"([a-zA-Z]{2})(?:[-_][a-zA-Z]{2})?")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    language: str
    words: tuple[str, ...]
    drawing: str | None = None  # a pack that has one is a theme


def load_packs(folder: Path | None = None) -> dict[str, Pack]:
    """Our packs and those in `folder`, by id. A host's pack replaces ours of the same id."""
    ours = sorted(Path(__file__).parent.glob("*.txt"), key=lambda path: path.stem)
    packs = {path.stem: _our_pack(path) for path in ours}
    return packs | _load(_files_in(folder) if folder else [])


def samples(theme: Pack, packs: Iterable[Pack]) -> tuple[str, ...]:
    """A few short words that no other pack of its language has, so that they tell what it is."""
    others = (pack for pack in packs if pack.language == theme.language and pack is not theme)
    usual = {word for pack in others for word in pack.words}
    words = [word for word in theme.words if word not in usual and len(word) < 10] or theme.words
    return tuple(words[len(words) // 6 :: len(words) // 3 + 1])


def _our_pack(path: Path) -> Pack:
    """Ours are tidy, and the list reader would take most of a second over them all."""
    lines = path.read_text("utf-8").splitlines()
    header = _header(line for line in lines if line.startswith("#"))
    words = tuple(line for line in lines if not line.startswith("#"))
    return Pack(path.stem, header["name"], header["language"], words, header.get("drawing"))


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
    drawing = header.get("drawing")
    if drawing and drawing not in drawings():
        log.warning("The word pack %r is no theme, as there is no drawing %r.", path.name, drawing)
        drawing = None
    return Pack(path.stem, header.get("name", name), language, listed.words, drawing)


def _header(lines: Iterable[str]) -> dict[str, str]:
    return {line[1].lower(): line[2] for line in map(_HEADER.fullmatch, lines) if line}


def _language(tag: str) -> str | None:
    match = _LANGUAGE.fullmatch(tag)
    return match[1].lower() if match else None

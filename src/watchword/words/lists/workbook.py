"""Opens a spreadsheet, which is a zip of XML, and picks the sheets that hold the list.

We read the cells ourselves. Spreadsheet libraries build each sheet's whole rectangle, so that
two cells far apart, in a file of 5 KB, can cost a server gigabytes.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from . import ods, xlsx
from .characters import visible
from .result import (
    MAX_BYTES,
    MAX_CELLS,
    Cell,
    Row,
    UnreadableList,
    not_a_list,
    too_large,
    too_many_words,
)

_OTHER_ZIPS = {
    "word/": "a Word document",
    "ppt/": "a PowerPoint presentation",
    "Index/": "an Apple Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel workbook (xlsb)",
    "content.xml": "an OpenDocument text or presentation",
}
_NOTES_SHEET = re.compile(
    r"(?i)read ?me|about|info|instructions?|notes|hinweise|anleitung|notas|léeme|lisez-moi|pastabos"
)
_ALIGNED_COLUMNS = 10
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def read_workbook(data: bytes) -> list[list[Row]]:
    """The rows of each visible sheet, leaving out a sheet of notes beside the list."""
    try:
        parts = _unpack(data)
        sheets = _gather(_cells(parts))
    except UnreadableList:
        raise
    except _DAMAGE:
        raise UnreadableList(
            "not_a_list", "This spreadsheet or zip file is damaged. Save it again, as xlsx or CSV."
        ) from None
    lists = [cells for name, cells in sheets.items() if not _NOTES_SHEET.fullmatch(name)]
    return [_rows(cells) for cells in lists or sheets.values()]


def _unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(max(member.file_size, member.compress_size) for member in members) > MAX_BYTES:
            raise too_large("Unpacked, the file")
        parts = {}
        for member in members:
            # Other methods inflate all at once, whatever size the zip declares.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise not_a_list("a zip archive")
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
        return parts


def _cells(parts: dict[str, bytes]) -> Iterator[Cell]:
    if xlsx.WORKBOOK in parts:
        return xlsx.cells(parts)
    if parts.get("mimetype", b"").startswith(ods.MIME_TYPE):
        return ods.cells(parts)
    for prefix, what in _OTHER_ZIPS.items():
        if any(name.startswith(prefix) for name in parts):
            raise not_a_list(what)
    raise not_a_list("a zip archive", "Unpack it, and use the file inside.")


def _gather(cells: Iterator[Cell]) -> dict[str, list[Cell]]:
    sheets: dict[str, list[Cell]] = {}
    size = 0
    for count, cell in enumerate(cells, 1):
        # A workbook stores a text once, however many cells show it.
        size += len(cell.text)
        if size > MAX_BYTES:
            raise too_large("Unpacked, the file")
        if count > MAX_CELLS:
            raise too_many_words()
        sheets.setdefault(cell.sheet, []).append(cell)
    return sheets


def _rows(cells: list[Cell]) -> list[Row]:
    """Empty columns go, and each stretch of empty rows becomes one."""
    columns = {column: i for i, column in enumerate(sorted({cell.column for cell in cells}))}
    rows: list[Row] = []
    previous = -2
    for cell in sorted(cells):
        if cell.row != previous:
            rows += [[]] if cell.row == previous + 1 else [[], []]
            previous = cell.row
        # Only the first columns need to line up, for the sake of a numbering column.
        rows[-1] += [""] * (min(columns[cell.column], _ALIGNED_COLUMNS) - len(rows[-1]))
        rows[-1].append(visible(cell.text))
    return rows

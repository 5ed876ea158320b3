"""Guards the size of a spreadsheet, which is a zip of XML, and picks the sheets with the list."""

import io
import re
import zipfile
from collections.abc import Iterator

from . import ods, xlsx
from .characters import visible
from .result import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, Row, UnreadableList, not_a_list, too_large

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
# A column of 10,000 words from LibreOffice unpacks to 2 MB, and tables have more columns.
_MOST_UNPACKED = 20 * MAX_BYTES
_MOST_TAGS = 5 * MAX_CELLS
# Empty rows and cells count too, and a text that is stored once counts wherever it shows.
_MOST_CONTENT = 4 * MAX_BYTES


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def read_workbook(data: bytes) -> list[list[Row]]:
    """The rows of each visible sheet, leaving out a sheet of notes beside the list."""
    try:
        sheets = _gather(_rows(_unpack(data)))
    except UnreadableList:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise UnreadableList(
            "not_a_list", "This spreadsheet or zip file is damaged. Save it again, as xlsx or CSV."
        ) from None
    lists = [rows for name, rows in sheets.items() if not _NOTES_SHEET.fullmatch(name)]
    return lists or list(sheets.values())


def _unpack(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(max(member.file_size, member.compress_size) for member in members) > _MOST_UNPACKED:
            raise too_large("Unpacked, the file is over 20 MB")
        parts = {}
        for member in members:
            # Other methods inflate all at once, whatever size the zip declares.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise not_a_list("a zip archive")
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MOST_TAGS:
        raise too_large()
    return parts


def _rows(parts: dict[str, bytes]) -> Iterator[tuple[str, Row]]:
    if xlsx.WORKBOOK in parts:
        return xlsx.rows(parts)
    if parts.get("mimetype", b"").startswith(ods.MIME_TYPE):
        return ods.rows(parts)
    for prefix, what in _OTHER_ZIPS.items():
        if any(name.startswith(prefix) for name in parts):
            raise not_a_list(what)
    raise not_a_list("a zip archive", "Unpack it, and use the file inside.")


def _gather(rows: Iterator[tuple[str, Row]]) -> dict[str, list[Row]]:
    """Each stretch of empty rows becomes one."""
    sheets: dict[str, list[Row]] = {}
    size = count = 0
    for name, row in rows:
        size += 1 + len(row) + sum(map(len, row))
        count += len(row) - row.count("")
        if size > _MOST_CONTENT or count > MAX_CELLS:
            raise too_large()
        if any(row):
            cells = [*row[:MAX_COLUMNS], *filter(None, row[MAX_COLUMNS:])]
            sheets.setdefault(name, []).append([cell and visible(cell) for cell in cells])
        elif name in sheets and sheets[name][-1]:
            sheets[name].append([])
    return sheets

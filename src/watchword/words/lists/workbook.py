"""Guards the size of a spreadsheet, which is a zip of XML, and picks the sheets with the list."""

import io
import re
import zipfile
from collections.abc import Iterator

from . import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Row, ods, xlsx
from .characters import visible
from .columns import NAMES
from .refusals import UnreadableList, not_a_list, too_large, too_many

_NOTES_SHEET = re.compile(NAMES["wordings"]["notes"], re.IGNORECASE)
_LIKE_A_WORD = re.compile(r" *(?=[^。、]{1,30}$)(\S+ ){0,2}\S*[^\s.!:] *")
_FILLED_ROW = re.compile(rb"</(?:c|table:table-cell)>(?:<[^<>]*/>)*+</(?:table:table-)?row>")
# A column of 10,000 words from LibreOffice unpacks to 2 MB, and tables have more columns.
_MOST_UNPACKED = 20 * MAX_BYTES
_MOST_TAGS = 5 * MAX_CELLS
# Empty rows and cells count too, and a text that is stored once counts wherever it shows.
_MOST_CONTENT = 4 * MAX_BYTES


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any."""
    try:
        return _gather(_rows(_unpack(data)))
    except UnreadableList:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise not_a_list("a damaged spreadsheet or zip", "Save it again, as xlsx or CSV.") from None


def holds_notes(name: str, rows: list[Row]) -> bool:
    """By its name, or as half of its rows have a sentence and no word."""
    worded = [any(map(_LIKE_A_WORD.fullmatch, row)) for row in rows if row]
    return bool(_NOTES_SHEET.match(name)) or sum(worded) * 2 <= len(worded)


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
    if any(len(_FILLED_ROW.findall(part)) > MAX_ROWS for part in parts.values()):
        raise too_many()  # at once, since parsing as far as the limit takes a second
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > _MOST_TAGS:
        raise too_large()
    return parts


def _rows(parts: dict[str, bytes]) -> Iterator[tuple[str, Row]]:
    if xlsx.WORKBOOK in parts:
        return xlsx.rows(parts)
    if parts.get("mimetype", b"").startswith(ods.MIME_TYPE):
        return ods.rows(parts)
    raise not_a_list("a Word document" if "word/document.xml" in parts else "a zip or Numbers file")


def _gather(rows: Iterator[tuple[str, Row]]) -> dict[str, list[Row]]:
    """Each stretch of empty rows becomes one."""
    sheets: dict[str, list[Row]] = {}
    size = count = 0
    for name, row in rows:
        size += 1 + len(row) + sum(map(len, row))
        count += len(row) - row.count("")
        if size > _MOST_CONTENT or count > MAX_CELLS or len(sheets.get(name, ())) > MAX_ROWS:
            raise too_many() if size <= _MOST_CONTENT else too_large()
        if any(row):
            cells = [*row[:MAX_COLUMNS], *filter(None, row[MAX_COLUMNS:])]
            sheets.setdefault(name, []).append([cell and visible(cell) for cell in cells])
        elif name in sheets and sheets[name][-1]:
            sheets[name].append([])
    return sheets

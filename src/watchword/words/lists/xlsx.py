"""The cells of an Excel workbook, as Excel shows them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time

from . import MAX_BYTES, Row
from .refusals import too_large

WORKBOOK = "xl/workbook.xml"
# Excel's "Strict" files differ in their namespaces, and openpyxl knows only the usual ones.
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(\w+)/")

# openpyxl warns of each feature that it would lose in saving.
warnings.filterwarnings("ignore", module="openpyxl")


class _Metered(io.BytesIO):
    """The parts, zipped again. Sheets can share a part, so its size does not bound the work."""

    def __init__(self, parts: dict[str, bytes]) -> None:
        with zipfile.ZipFile(self, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, _STRICT.sub(rb"schemas.openxmlformats.org/\1/2006/", part))
        self._allowance = 2 * self.tell() + MAX_BYTES

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        self._allowance -= len(data)
        if self._allowance < 0:
            raise too_large()
        return data


def rows(parts: dict[str, bytes]) -> Iterator[tuple[str, Row]]:
    import openpyxl  # here, since most servers never see a workbook

    book = openpyxl.load_workbook(_Metered(parts), read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        for row in sheet.iter_rows() if sheet.sheet_state == "visible" else ():
            shown = ["" if c.value is None else _shown(c.value, c.number_format) for c in row]
            yield sheet.title, shown


def _shown(value: object, number_format: str) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if number_format.endswith("%"):
            return f"{value * 100:.15g}%"
        case int() | float():
            # Bond is 007 only by his format.
            return f"{value:.15g}".zfill(len(number_format) if set(number_format) == {"0"} else 0)
        case date():
            return f"{value:%Y-%m-%d}"
        case time():
            return f"{value:%H:%M}"
    return re.sub(r"_x([0-9A-Fa-f]{4})_", lambda escape: chr(int(escape[1], 16)), str(value))

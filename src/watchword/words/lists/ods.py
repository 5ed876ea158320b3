"""The cells of an OpenDocument spreadsheet, as LibreOffice saves it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from .result import Cell
from .xml_part import parse

MIME_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"


def cells(parts: dict[str, bytes]) -> Iterator[Cell]:
    """A cell that is marked as repeating comes once, since a repeat is no new word."""
    content = parse(parts["content.xml"])
    hidden = {
        style.get("name")
        for style in content.iterfind("automatic-styles/style")
        if style.find("table-properties[@display='false']") is not None
    }
    for table in content.iterfind("body/spreadsheet/table"):
        if table.get("style-name", "") in hidden:
            continue
        for row_number, row in enumerate(table.iter("table-row")):
            column = 0
            for cell in row:
                if text := "\n".join(map(_text, cell.iterfind("p"))):
                    yield Cell(table.get("name", ""), row_number, column, text)
                column += int(cell.get("number-columns-repeated", 1))


def _text(element: Element) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)

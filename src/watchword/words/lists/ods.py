"""The cells of an OpenDocument spreadsheet, as LibreOffice saves it."""

from collections.abc import Iterator

from defusedxml.ElementTree import fromstring

from . import MAX_COLUMNS, Row

MIME_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"


def rows(parts: dict[str, bytes]) -> Iterator[tuple[str, Row]]:
    """A cell that is marked as repeating comes once, since a repeat is no new word."""
    content = fromstring(parts["content.xml"], forbid_dtd=True)
    for element in content.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = " " if element.tag in ("s", "tab", "line-break") else element.text
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    hidden = {
        style.get("name")
        for style in content.iterfind("automatic-styles/style")
        if style.find("table-properties[@display='false']") is not None
    }
    for table in content.iterfind("body/spreadsheet/table"):
        if table.get("style-name", "") in hidden:
            continue
        for row in table.iter("table-row"):
            cells: Row = []
            for cell in row:
                repeats = min(int(cell.get("number-columns-repeated", 1)), MAX_COLUMNS)
                lines = ("".join(line.itertext()) for line in cell.iterfind("p"))
                cells += ["\n".join(lines)] + [""] * (repeats - 1)
            yield table.get("name", ""), cells

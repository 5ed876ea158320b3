"""The cells of an Excel workbook, as Excel shows them."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from .result import Cell
from .xml_part import parse

WORKBOOK = "xl/workbook.xml"

# Excel's numbered formats, as far as they change what a number means.
_BUILT_IN_FORMATS = {
    **dict.fromkeys(("9", "10"), "0%"),
    **dict.fromkeys(("14", "15", "16", "17", "22"), "yyyy-mm-dd"),
    **dict.fromkeys(("18", "19", "20", "21", "45", "46", "47"), "hh:mm"),
}
_DAY_ZERO = datetime(1899, 12, 30)
_LAST_DAY = 2_958_465
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


def cells(parts: dict[str, bytes]) -> Iterator[Cell]:
    links = parse(parts["xl/_rels/workbook.xml.rels"])
    paths = {link.get("Id"): _path(link) for link in links}
    by_kind = {link.get("Type", "").rpartition("/")[2]: _path(link) for link in links}
    shared, styles = (
        parse(parts.get(by_kind.get(kind, ""), b"<none/>")) for kind in ("sharedStrings", "styles")
    )
    strings = [_text(item) for item in shared.iter("si")]
    formats = _number_formats(styles)
    names = {
        paths[sheet.get("id")]: sheet.get("name", "")
        for sheet in parse(parts[WORKBOOK]).iterfind("sheets/sheet")
        if sheet.get("state", "visible") == "visible"
    }
    for path, name in names.items():
        row_number = 0
        for row in parse(parts[path]).iterfind("sheetData/row"):
            row_number = int(row.get("r", row_number + 1))
            column = 0
            for cell in row.iterfind("c"):
                # Read in base 36, a column's letters keep their order.
                letters = cell.get("r", "").rstrip("0123456789")
                column = int(letters, 36) if letters else column + 1
                if text := _shown(cell, strings, formats):
                    yield Cell(name, row_number, column, text)


def _path(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.get("Target", ""))).lstrip("/")


def _text(item: Element) -> str:
    """Plain, or in differently styled runs. Pronunciation guides lie elsewhere."""
    text = "".join(run.text or "" for run in (*item.iterfind("t"), *item.iterfind("r/t")))
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)


def _number_formats(styles: Element) -> dict[str, str]:
    """By the number of the style, without quoted text and colours."""
    codes = _BUILT_IN_FORMATS | {
        item.get("numFmtId", ""): re.sub(r'"[^"]*"|\[.*?]|\\.', "", item.get("formatCode", "")[:50])
        for item in styles.iterfind("numFmts/numFmt")
    }
    return {
        str(number): codes.get(style.get("numFmtId", "0"), "").lower()
        for number, style in enumerate(styles.iterfind("cellXfs/xf"))
    }


def _shown(cell: Element, strings: list[str], formats: dict[str, str]) -> str:
    if (inline := cell.find("is")) is not None:
        return _text(inline)
    if not (value := cell.findtext("v")):
        return ""
    match cell.get("t", "n"):
        case "s":
            return strings[int(value)]
        case "b":
            return "TRUE" if value == "1" else "FALSE"
        case "n":
            return _number(float(value), formats.get(cell.get("s", "0"), ""))
        case _:
            return value


def _number(value: float, code: str) -> str:
    if re.search("[dyh]", code) and 0 <= value <= _LAST_DAY:
        moment = _DAY_ZERO + timedelta(seconds=round(value * 86_400))
        return f"{moment:%Y-%m-%d}" if re.search("[dy]", code) else f"{moment:%H:%M}"
    if code.endswith("%"):
        return f"{value * 100:.15g}%"
    # Bond is 007 only by his format.
    return f"{value:.15g}".zfill(len(code) if set(code) == {"0"} else 0)

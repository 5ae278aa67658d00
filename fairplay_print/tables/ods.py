"""The values in an OpenDocument spreadsheet."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from .archive import Archive
from .cells import Fault, Filler, Sheet, as_shown

_ROW_GROUPS = ("table-header-rows", "table-row-group", "table-rows")
_MOST_SPACES = 100


def read_ods(archive: Archive) -> list[Sheet]:
    content = archive.xml("content.xml")
    hidden = {
        style.get("name")
        for style in content.iterfind("automatic-styles/style")
        if style.find("table-properties[@display='false']") is not None
    }
    sheets, filler = [], Filler()
    for table in content.iterfind("body/spreadsheet/table"):
        sheet = Sheet(archive.file, table.get("name", "")[:60], table.get("style-name", "") in hidden)
        sheets.append(sheet)
        if not sheet.is_hidden:
            _fill(sheet, table, filler)
    return sheets


def _fill(sheet: Sheet, table: Element, filler: Filler) -> None:
    """Empty rows and cells are repeated to the sheet's edge, so they are only counted."""
    first = 1
    for row in _rows(table):
        repeats, column = max(int(row.get("number-rows-repeated", 1)), 1), 1
        for cell in row:
            width = max(int(cell.get("number-columns-repeated", 1)), 1)
            text, fault = _value(cell) if cell.tag == "table-cell" else ("", None)
            for index in range(repeats * width if fault or text.strip() else 0):
                filler.put(sheet, first + index // width, column + index % width, text, fault)
            column += width
        first += repeats


def _rows(group: Element) -> Iterator[Element]:
    for child in group:
        if child.tag == "table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _value(cell: Element) -> tuple[str, Fault | None]:
    kind, paragraphs = cell.get("value-type"), cell.findall("p")
    text = "\n".join(map(_text, paragraphs))
    if cell.get("calcext:value-type") == "error":
        return text, Fault.ERROR
    if kind in ("date", "time"):
        return text, Fault.DATE
    if kind in ("float", "percentage", "currency"):
        return as_shown(cell.attrib["value"]), None
    if kind is None and "formula" in cell.attrib and not paragraphs:
        return "", Fault.UNCOMPUTED
    return cell.get("string-value") or text, None


def _text(element: Element) -> str:
    if element.tag == "s":
        return " " * min(int(element.get("c", 1)), _MOST_SPACES)
    own = {"tab": "\t", "line-break": "\n"}.get(element.tag, element.text or "")
    return own + "".join(_text(child) + (child.tail or "") for child in element)

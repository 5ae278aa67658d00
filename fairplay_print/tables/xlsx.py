"""The values in an .xlsx workbook.

The libraries for this fill in the gaps between far-apart cells, and give errors or missing results as empty.
"""

import posixpath
import re
from xml.etree.ElementTree import Element

from .archive import Archive
from .cells import Fault, Filler, Sheet, as_shown

_REFERENCE = re.compile(r"([A-Z]{1,3})\d+")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERALS_OF_A_FORMAT = re.compile(r'"[^"]*"|[\\_*].|\[[^\]\[]*\]|general', re.IGNORECASE)


def read_xlsx(archive: Archive) -> list[Sheet]:
    path = next(path for kind, path in _links(archive, "").values() if kind == "officeDocument")
    workbook, links = archive.xml(path), _links(archive, path)
    parts = dict(links.values())
    shared = archive.xml(parts["sharedStrings"]) if archive.has(parts.get("sharedStrings", "")) else ()
    strings = [_text(item) for item in shared if item.tag == "si"]
    dates = _date_styles(archive.xml(parts["styles"])) if archive.has(parts.get("styles", "")) else set()
    sheets, filler = [], Filler()
    for entry in workbook.iterfind("sheets/sheet"):
        kind, part = links[entry.attrib["id"]]
        sheet = Sheet(archive.file, entry.attrib["name"][:60], entry.get("state", "visible") != "visible")
        sheets.append(sheet)
        if kind == "worksheet" and not sheet.is_hidden:
            _fill(sheet, archive.xml(part), strings, dates, filler)
    return sheets


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and path of what a part refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _date_styles(styles: Element) -> set[int]:
    is_date = dict.fromkeys(_BUILT_IN_DATES, True)
    for each in styles.iterfind("numFmts/numFmt"):
        code = _LITERALS_OF_A_FORMAT.sub("", each.get("formatCode", "")[:255])
        is_date[int(each.attrib["numFmtId"])] = bool(re.search("[dmyhs]", code, re.IGNORECASE))
    used = (int(style.get("numFmtId", 0)) for style in styles.iterfind("cellXfs/xf"))
    return {index for index, number in enumerate(used) if is_date.get(number)}


def _fill(sheet: Sheet, xml: Element, strings: list[str], dates: set[int], filler: Filler) -> None:
    number = 0
    for row in xml.iterfind("sheetData/row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row.findall("c"):
            column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
            if len(cell):
                filler.put(sheet, number, column, *_value(cell, strings, dates))


def _column(reference: str) -> int:
    if not (match := _REFERENCE.fullmatch(reference)):
        raise ValueError(reference)
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(match[1][::-1]))


def _value(cell: Element, strings: list[str], dates: set[int]) -> tuple[str, Fault | None]:
    kind, stored = cell.get("t", "n"), cell.findtext("v")
    if (inline := cell.find("is")) is not None:
        return _text(inline), None
    if not stored:
        gives_empty_text = kind == "str" and stored is not None
        return "", Fault.UNCOMPUTED if cell.find("f") is not None and not gives_empty_text else None
    if kind == "s":
        return strings[int(stored)], None
    if kind == "e":
        return stored, Fault.ERROR
    if kind == "b":
        return "FALSE" if stored == "0" else "TRUE", None
    if kind == "d" or (kind == "n" and int(cell.get("s", 0)) in dates):
        return stored, Fault.DATE
    return as_shown(stored) if kind == "n" else _unescaped(stored), None


def _text(item: Element) -> str:
    """Its runs, without the readings that Japanese Excel keeps beside them."""
    runs = (part if part.tag == "t" else part.find("t") for part in item if part.tag in ("t", "r"))
    return _unescaped("".join(run.text or "" for run in runs if run is not None))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)

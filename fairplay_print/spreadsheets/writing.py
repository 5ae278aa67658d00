"""A table as a workbook that is pleasant to work in, or as CSV."""

import csv
import textwrap
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from io import BytesIO, StringIO
from pathlib import PurePath

from ..base.frozen import frozen
from ..base.phrases import Phrase, tr
from ..base.problem import Place
from .cells import guarded
from .formats import WRITTEN, named_format

Values = Mapping[str, str | int]
_WIDEST = 55
_LINE_HEIGHT = 15
_SLACK = 7
_PADDING = 3
_TALLEST = 400
_SPARE_ROWS = 500


@frozen()
class Column:
    """`choices` are offered as a list, and any other value is let through, for the import to judge."""

    name: str
    note: Phrase
    choices: Sequence[str] = ()
    is_number: bool = False
    is_for_reading: bool = False
    is_hidden: bool = False
    right_to_left: bool = False
    least_width: int = 8


STAMP_COLUMN = Column(
    "exported",
    tr("The program's mark of what this row held when it was exported. Leave it as it is."),
    is_for_reading=True,
    is_hidden=True,
)


def table_bytes(file: str, sheet: str, columns: Sequence[Column], rows: Sequence[Values]) -> bytes:
    """In the format that the file's ending names."""
    ending = PurePath(file).suffix.lower()
    if ending not in WRITTEN:
        raise Place(file).refuse(
            tr("This would be {file}, which cannot be exported.", file=named_format(file)),
            tr("End its name in .xlsx or .csv. Every spreadsheet program opens those."),
        )
    return _csv(columns, rows) if ending == ".csv" else _xlsx(sheet, columns, rows)


def _csv(columns: Sequence[Column], rows: Sequence[Values]) -> bytes:
    """Excel needs the mark to take it for UTF-8. LibreOffice would split an unquoted text at its ';'."""
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(column.name for column in columns)
    for row in rows:
        values = (row.get(column.name, "") for column in columns)
        writer.writerow(guarded(value) if isinstance(value, str) else value for value in values)
    return text.getvalue().encode("utf-8-sig", "replace")


def _xlsx(name: str, columns: Sequence[Column], rows: Sequence[Values]) -> bytes:
    from xlsxwriter import Workbook

    file = BytesIO()
    book = Workbook(file, {"in_memory": True})
    book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})  # The same table, the same bytes.
    sheet = book.add_worksheet(name)
    heading = book.add_format({"bold": True, "font_color": "#FFFFFF", "bg_color": "#23262B"})
    widths = [_width(column, rows) for column in columns]
    for index, column in enumerate(columns):
        style = book.add_format(_style(column))
        sheet.set_column(index, index, widths[index], style, {"hidden": column.is_hidden})
        sheet.write_string(0, index, column.name, heading)
        height = _LINE_HEIGHT * (_lines(str(column.note), 40) + 2) * 4 // 3
        sheet.write_comment(0, index, str(column.note), {"width": 300, "height": height})
        if column.choices:
            offer = {"validate": "list", "source": list(column.choices), "show_error": False}
            sheet.data_validation(1, index, len(rows) + _SPARE_ROWS, index, offer)
        for number, row in enumerate(rows, 1):
            if not isinstance(value := row.get(column.name, ""), str):
                sheet.write_number(number, index, value, style)
            elif value:
                # Reading takes a guard off, so a text that only looks guarded needs one.
                sheet.write_string(number, index, guarded(value) if value[0] == "'" else value, style)
    for number, row in enumerate(rows, 1):
        sheet.set_row(number, _height(row, columns, widths))
    sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    sheet.freeze_panes(1, 1)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    book.close()
    return file.getvalue()


def _style(column: Column) -> dict[str, object]:
    style: dict[str, object] = {"valign": "top", "bottom": 1, "bottom_color": "#D9D9D9"}
    # The format Text keeps what is typed from becoming a formula or a date.
    style |= {"align": "center"} if column.is_number else {"num_format": "@", "text_wrap": True}
    if column.is_for_reading:
        style |= {"font_color": "#444444", "bg_color": "#F3F3F3"}
    if column.right_to_left:
        style |= {"reading_order": 2, "align": "right"}
    return style


def _width(column: Column, rows: Sequence[Values]) -> int:
    """With room for the filter's button beside the heading."""
    lengths = (len(line) + 2 for row in rows for line in str(row.get(column.name, "")).split("\n"))
    return min(max(len(column.name) + 5, column.least_width, *lengths), _WIDEST)


def _height(row: Values, columns: Sequence[Column], widths: Sequence[int]) -> int:
    """LibreOffice does not fit rows when it opens a file. A long text gets room for a longer translation."""
    lines = (
        _lines(str(row.get(column.name, "")), min(width, _WIDEST - _SLACK))
        for column, width in zip(columns, widths, strict=True)
        if not column.is_hidden
    )
    return min(max(lines) * _LINE_HEIGHT + _PADDING, _TALLEST)


def _lines(text: str, width: int) -> int:
    return sum(len(textwrap.wrap(line, width)) or 1 for line in text.split("\n"))

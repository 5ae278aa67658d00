"""Finding the tables in a file by their headings, among whatever else people keep there."""

import re
import struct
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TypeVar
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from ..project.files.nodes import as_word
from ..project.phrases import first_few
from ..project.problem import Place, Problems
from .archive import Archive
from .cells import MAX_FILE_BYTES, Cell, CellPlace, Sheet, letters, too_much
from .delimited import read_delimited
from .formats import ZIP, other_format
from .ods import read_ods
from .xlsx import read_xlsx

T = TypeVar("T")

_MOST_PROBLEMS = 100
_SAVE_AS = "Save it as .xlsx, .ods or .csv."
_DAMAGE = (BadZipFile, zlib.error, struct.error, ExpatError, EOFError, StopIteration)
_NONSENSE = (ValueError, LookupError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class Headings:
    """`names` gives each column the other names that it goes by, and `suffice` tells a header from a row.

    `sheet` is the sheet that we write, which is read alone if it is there. `hint` says what a header needs.
    """

    names: Mapping[str, Sequence[str]]
    suffice: Callable[[Collection[str]], bool]
    sheet: str
    hint: str


@dataclass(frozen=True)
class Row:
    """`cells` is by column, with the empty ones too. `label` is as a note names the row."""

    cells: dict[str, Cell]
    place: CellPlace
    label: str

    def value(self, column: str) -> str:
        return self.cells[column].value() if column in self.cells else ""


@dataclass
class Table:
    """`headings` has each column's heading as it was written. `passed_over` is in phrases, for one note."""

    sheet: str
    headings: dict[str, str]
    rows: list[Row] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)


def read_tables(
    data: bytes, file: str, headings: Headings, problems: Problems, may_be_western: bool = True
) -> tuple[list[Table], list[str]]:
    """At least one table, and the other sheets as phrases for the note."""
    known = {_word(name): column for column, others in headings.names.items() for name in (*others, column)}
    if len(data) > MAX_FILE_BYTES:
        raise too_much(file, f"{MAX_FILE_BYTES / 1e6:g} MB")
    if other := other_format(data, file):
        raise Place(file).refuse(f"This is {other}, which cannot be imported.", _SAVE_AS)
    if data.startswith(ZIP):
        sheets = _workbook(data, file)
    else:
        sheets = [read_delimited(data, file, lambda text: _word(text) in known, may_be_western, problems)]
    headed = [(sheet, row) for sheet in sheets if (row := _header(sheet, known, headings))]
    if not headed:
        raise Place(file).refuse("No row has the headings that are needed.", headings.hint)
    headed = [each for each in headed if as_word(each[0].name) == as_word(headings.sheet)] or headed
    read = {id(sheet) for sheet, _ in headed}
    return (
        [_table(sheet, row, known, problems) for sheet, row in headed],
        [f"sheet '{each.name}'" for each in sheets if id(each) not in read and (each.rows or each.is_hidden)],
    )


def until_hopeless(rows: Iterable[T], problems: Problems) -> Iterator[T]:
    """Hints take time to find, and nobody reads thousands."""
    for row in rows:
        if problems.reports >= _MOST_PROBLEMS:
            problems.raise_errors()
        yield row


def note_of(passed_over: Sequence[str]) -> str:
    return f"Passed over: {first_few(passed_over, 12)}."


def _workbook(data: bytes, file: str) -> list[Sheet]:
    try:
        archive = Archive(data, file)
        return read_ods(archive) if archive.has("content.xml") else read_xlsx(archive)
    except (*_DAMAGE, *_NONSENSE):
        raise Place(file).refuse(
            "The file is damaged, or is not a workbook.", f"Open it in a spreadsheet program. {_SAVE_AS}"
        ) from None


def _word(heading: str) -> str:
    return re.sub(r"[\W_]+", "", as_word(heading[:60]))


def _header(sheet: Sheet, known: Mapping[str, str], headings: Headings) -> int | None:
    """The first row with the most headings: a title above it may have some by chance."""
    found = {
        number: {known[word] for cell in cells.values() if (word := _word(cell.text)) in known}
        for number, cells in sorted(sheet.rows.items())
    }
    enough = [number for number, columns in found.items() if headings.suffice(columns)]
    return max(enough, key=lambda number: len(found[number]), default=None)


def _columns(header: Mapping[int, Cell], known: Mapping[str, str], problems: Problems) -> dict[str, int]:
    """Beside a column under our own name, one under another of its names is the user's."""
    words = {index: _word(cell.text) for index, cell in sorted(header.items())}
    columns: dict[str, int] = {}
    for index, word in words.items():
        column = known.get(word)
        if column is None or (word != _word(column) and _word(column) in words.values()):
            continue
        if column in columns:
            raise header[index].place.refuse(
                f"This column and column {letters(columns[column])} both give '{column}'.",
                "Remove or rename one of them.",
            )
        columns[column] = index
    lacking = [word for word, column in known.items() if column not in columns]
    for index, word in words.items():
        if word not in known and (close := get_close_matches(word, lacking, n=1, cutoff=0.8)):
            problems.add(
                header[index].place.warning(
                    f"The column '{header[index].text[:40]}' is not read.", f"Did you mean '{close[0]}'?"
                )
            )
    return columns


def _table(sheet: Sheet, top: int, known: Mapping[str, str], problems: Problems) -> Table:
    header, where = sheet.rows[top], f" of sheet '{sheet.name}'" if sheet.name else ""
    columns = _columns(header, known, problems)
    table = Table(sheet.name, {column: header[index].text for column, index in columns.items()})
    used = {index for number, cells in sheet.rows.items() if number >= top for index in cells}
    for index in sorted(used - set(columns.values())):
        name = f"'{header[index].text[:40]}'" if index in header else letters(index)
        table.passed_over.append(f"column {name}")
    for number, cells in sorted(sheet.rows.items()):
        label, filled = f"row {number}{where}", [index for index in columns.values() if index in cells]
        if number < top or not filled:
            table.passed_over.append(label)
        elif len(filled) > 1 and all(_word(cells[i].text) == _word(header[i].text) for i in filled):
            continue  # The header, perhaps repeated for a printed page.
        elif sheet.widths and max(cells) > sheet.widths[top]:
            problems.add(
                cells[max(cells)].place.error(
                    "The row has more cells than the header, so its values may have slipped.",
                    "Put quotes around a cell that holds a comma, or give this column a heading.",
                )
            )
        else:
            width = sheet.widths.get(number, max(used))
            row = {
                column: cells.get(index) or Cell("", sheet.place(number, index))
                for column, index in columns.items()
                if index <= width
            }
            table.rows.append(Row(row, cells[min(filled)].place, label))
    return table

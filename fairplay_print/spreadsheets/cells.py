"""Cells that know where they stand, whatever kind of file they come from."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

import webencodings

from ..base.frozen import frozen
from ..base.phrases import Phrase, sentences, tr
from ..base.problem import Place, Problem, ProblemError
from ..base.subjects import CellAddress
from .runs import StyledText, marked_up, plain, unstruck

MAX_FILE_BYTES = 5_000_000
MAX_ROWS = 10_000
MAX_COLUMNS = 200
MAX_CELLS = 100_000
MAX_CELL_LENGTH = 20_000
MAX_CHARACTERS = 5_000_000
SAVE_AS_UTF_8 = tr("Save the file as an .xlsx workbook, or as 'CSV UTF-8'.")

# What a spreadsheet program would take for a formula, a number, a date or a truth.
_NOT_TEXT = re.compile(r"'*([=+@-].*|[\d\s.,:/%$€£()eE-]*\d[%€)]?|true|false)", re.DOTALL | re.IGNORECASE)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LOST_LETTER = re.compile(r"\?[^\W\d]|\?{3}")
_SCIENTIFIC = re.compile(r"\d([.,]\d{1,15})?[eE][+-]\d\d")
_LINE_END = re.compile("\r\n|[\r\x0b\u2028\u2029]")
_ERROR = re.compile(r"#(N/A|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!|NAME\?)|Err:\d{3}")


class Fault(Enum):
    """Why a cell has no value that can be trusted, and the remedy."""

    ERROR = tr("It shows the error {text}."), tr("Mend its formula, or type the value.")
    UNCOMPUTED = (
        tr("It has a formula, but the file does not hold its result."),
        tr("Open the file in a spreadsheet program and save it again, or type the value."),
    )
    DATE = (
        tr("It has become a date or a time."),
        tr("Set the cell's format to Text or Number, and type the value again."),
    )
    FORMATTED = (
        tr("It is the number {text}, which its format shows in another way."),
        tr("Set the cell's format to Text, and type it as it should be printed."),
    )
    STRUCK = tr("It is struck out."), tr("Delete it, or take the line through it away.")


class Content(NamedTuple):
    """What a file holds in a cell: the text that is shown, and the `stored` number behind that, if any."""

    runs: Sequence[StyledText]
    fault: Fault | None = None
    stored: str = ""


# Its rows and its columns.
Area = tuple[range, range]


@frozen()
class CellPlace(Place):
    """`line` is the row of a workbook, and the line of a text file. `cell` is as a spreadsheet names it."""

    sheet: str = ""
    cell: str = ""

    @property
    def address(self) -> CellAddress:
        return CellAddress(self.cell, self.sheet)

    def error(self, cause: Phrase, remedy: Phrase) -> Problem:
        return super().error(tr("In {cell}: {cause}", cell=self.address, cause=cause), remedy)

    def warning(self, cause: Phrase, remedy: Phrase) -> Problem:
        return super().warning(tr("In {cell}: {cause}", cell=self.address, cause=cause), remedy)


@frozen(slots=True)
class Cell:
    """`text` is as the sheet shows it, with ** around bold words; if there are any, `unmarked` is without.

    `stored` is the number behind it. `code_page` is the file's encoding, if that cannot hold every character.
    """

    text: str
    place: CellPlace
    fault: Fault | None = None
    code_page: str = ""
    stored: str = ""
    unmarked: str = ""

    @property
    def is_lossy(self) -> bool:
        return bool(self.code_page)

    def value(self) -> str:
        """Only a cell that is asked for is refused, so that a user's own columns may hold anything."""
        if fault := self.fault or (Fault.ERROR if _ERROR.fullmatch(self.text) else None):
            message, hint = fault.value
            raise self.place.refuse(message.filled(text=self.text[:20]), hint)
        if control := _CONTROL.search(self.text):
            raise self.place.refuse(
                tr("It holds the invisible control character U+{code:04X}.", code=ord(control[0])),
                tr("Retype it."),
            )
        return self.unmarked or self.text

    def number(self) -> str:
        """Its value, with 1.2E+01 or '12 pcs' as 12."""
        if self.stored and self.fault in (None, Fault.FORMATTED):
            return self.stored
        return as_shown(self.text.replace(",", ".")) if _SCIENTIFIC.fullmatch(self.text) else self.value()

    def words(self) -> str:
        """Its value as new words to print."""
        if self.is_lossy and _LOST_LETTER.search(self.text):
            raise self.place.refuse(
                tr("Letters seem to have become '?' in '{text}'.", text=self.text[:40]),
                sentences(tr("Retype them."), SAVE_AS_UTF_8),
            )
        return self.value() and self.text

    def says(self, text: str) -> bool:
        """Whether it is this text, or what the file's encoding has left of it."""
        own, text = self.stored if self.fault is Fault.FORMATTED else self.value() and self.text, tidied(text)
        if not self.is_lossy or len(own) != len(text):
            return own == text
        return all(
            mine == other or (mine in "?- " and not webencodings.encode(other, self.code_page, "ignore"))
            for mine, other in zip(own, text, strict=True)
        )


@dataclass
class Worksheet:
    """Only the cells that hold something, by row and column from 1.

    Delimited text has no `name`, and has `widths`: how many fields each row was written with.
    """

    file: str
    name: str = ""
    is_hidden: bool = False
    code_page: str = ""
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    widths: dict[int, int] = field(default_factory=dict)
    lines: dict[int, int] = field(default_factory=dict)

    def place(self, row: int, column: int) -> CellPlace:
        return CellPlace(self.file, self.lines.get(row, row), self.name, f"{letters(column)}{row}")


class Filler:
    """Puts cells into the sheets of one file, and refuses as soon as a limit is passed."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def put(self, sheet: Worksheet, row: int, column: int, content: Content) -> None:
        runs, fault, stored = content
        whole = plain(runs)
        # A further run costs as much as a cell, also one of spaces.
        self._count(sheet, max(len(runs) - 1, 0), len(whole))
        if not (fault or whole.strip()):
            return
        place = sheet.place(row, column)
        if row > MAX_ROWS or column > MAX_COLUMNS:
            raise place.refuse(
                tr(
                    "It lies past the limit of {rows:,} rows and {columns} columns.",
                    rows=MAX_ROWS,
                    columns=MAX_COLUMNS,
                ),
                tr("Delete it, or move it nearer to the top left."),
            )
        if len(whole) > MAX_CELL_LENGTH:
            raise place.refuse(
                tr("It is over {most:,} characters long.", most=MAX_CELL_LENGTH), tr("Shorten it.")
            )
        self._count(sheet, 1, 0)
        if not plain(kept := unstruck(runs)).strip() and whole.strip():
            # That may mean "leave this as it is" as well as "take this out".
            kept, fault = list(runs), Fault.STRUCK
        text, unmarked = marked_up(kept), plain(kept)
        unmarked = "" if text == unmarked else unguarded(tidied(unmarked))
        cell = Cell(unguarded(tidied(text)), place, fault, sheet.code_page, stored, unmarked)
        sheet.rows.setdefault(row, {})[column] = cell

    def merge(self, sheet: Worksheet, areas: Iterable[Area]) -> None:
        """A merged cell serves each row that it spans, if that holds more. What it covers is not read."""
        end = max(sheet.rows, default=0) + 1
        shared = []
        for rows, columns in areas:
            first = sheet.rows.get(rows.start, {}).get(columns.start)
            for row in range(rows.start, min(rows.stop, end)):
                cells = sheet.rows.get(row, {})
                covered = [column for column in cells if column in columns and cells[column] is not first]
                self._count(sheet, 1, len(cells) + len(first.text if first else ""))
                for column in covered:
                    del cells[column]
                if first and row > rows.start:
                    shared.append((row, columns.start, first))
        sheet.rows = {row: cells for row, cells in sheet.rows.items() if cells}
        for row, column, first in shared:
            if row in sheet.rows:
                sheet.rows[row][column] = replace(first, place=sheet.place(row, column))

    def _count(self, sheet: Worksheet, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            raise too_much(
                sheet.file,
                tr(
                    "{cells:,} cells or {characters:,} characters", cells=MAX_CELLS, characters=MAX_CHARACTERS
                ),
            )


def too_much(file: str, limit: Phrase) -> ProblemError:
    return Place(file).refuse(
        tr("The file holds more than the limit of {limit}.", limit=limit),
        tr("Copy just the table into a new file."),
    )


def tidied(text: str) -> str:
    lines = _LINE_END.sub("\n", text.replace("\ufeff", "")).strip().split("\n")
    return unicodedata.normalize("NFC", "\n".join(line.strip() for line in lines))


def guarded(text: str) -> str:
    """With the apostrophe that makes a spreadsheet program leave it as text."""
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.fullmatch(text) else text


def as_shown(number: str | float) -> str:
    """A stored number to the 15 digits that spreadsheets show, so that 2.9999999999999996 is 3."""
    return f"{float(number):.15g}"


def letters(column: int) -> str:
    name = ""
    while column > 0:
        column, rest = divmod(column - 1, 26)
        name = chr(ord("A") + rest) + name
    return name

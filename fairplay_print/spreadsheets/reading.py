"""Finding the tables in a file by their headings, among whatever else people keep there."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import TypeVar

from ..base.frozen import frozen
from ..base.phrases import Phrase, listed, tr
from ..base.problem import Place, Problem, ProblemError, Problems, did_you_mean, was_meant
from ..base.subjects import quoted
from ..project.files.nodes import as_word
from .cells import Cell, CellPlace, Worksheet, letters
from .sheets import read_sheets

T = TypeVar("T")

_MOST_PROBLEMS = 100


@frozen()
class Reading:
    """What the user has said of a file: the encoding of its text, and the sheet that is meant."""

    encoding: str | None = None
    sheet: str | None = None


UNSAID = Reading()


class WhichSheetError(ProblemError):
    def __init__(self, file: str, sheets: Sequence[str]) -> None:
        self.sheets = tuple(sheets)
        names = listed(map(quoted, sheets), most=12)
        message = tr("The sheets {names} give some of the same rows.", names=names)
        remedy = tr("Say which of them to import.").in_terminal(
            "Say which of them to import, with --sheet NAME."
        )
        super().__init__([Place(file).error(message, remedy)])


@frozen()
class Headings:
    """`names` gives each column the other names that it goes by, and `suffice` tells a header from a row.

    `sheet` is the sheet that we write, which is read alone if it is there. `remedy` says what a header needs.
    """

    names: Mapping[str, Sequence[str]]
    suffice: Callable[[Collection[str]], bool]
    sheet: str
    remedy: Phrase


@frozen()
class Row:
    """`cells` is by column, with the empty ones too. `label` is as a note names the row."""

    cells: dict[str, Cell]
    place: CellPlace
    label: Phrase

    def value(self, column: str) -> str:
        return self.cells[column].value() if column in self.cells else ""


@dataclass
class HeadedRows:
    """`headings` has each column's heading as it was written. `passed_over` is in phrases, for one note.

    `top` is the header's row, and `slipped` are the rows with too many cells.
    Its `problems` count only once it is known not to be a table of the user's own.
    """

    sheet: str
    headings: dict[str, str]
    rows: list[Row] = field(default_factory=list)
    passed_over: list[Phrase] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    top: int = 0
    slipped: list[list[Cell]] = field(default_factory=list)


def read_tables(
    data: bytes, file: str, headings: Headings, reading: Reading
) -> tuple[list[HeadedRows], list[Phrase]]:
    """At least one table, and the other sheets as phrases for the note."""
    known = {_word(name): column for column, others in headings.names.items() for name in (*others, column)}
    sheets = read_sheets(data, file, lambda text: _word(text) in known, reading.encoding)
    wanted = [sheet for sheet in sheets if (reading.sheet or sheet.name).lower() == sheet.name.lower()]
    if reading.sheet and not wanted:
        names = [sheet.name for sheet in sheets if sheet.name]
        raise Place(file).refuse(
            tr("The file has no sheet '{sheet}'.", sheet=reading.sheet[:60]),
            did_you_mean(reading.sheet, names) if names else tr("Only a workbook has sheets."),
        )
    headed = [(sheet, row) for sheet in wanted if (row := _header(sheet, known, headings))]
    if not headed:
        raise Place(file).refuse(tr("No row has the headings that are needed."), headings.remedy)
    headed = [each for each in headed if as_word(each[0].name) == as_word(headings.sheet)] or headed
    read = {id(sheet) for sheet, _ in headed}
    return (
        [_table(sheet, row, known) for sheet, row in headed],
        [
            tr("sheet '{name}'", name=each.name)
            for each in sheets
            if id(each) not in read and (each.rows or each.is_hidden)
        ],
    )


def refuse_rivals(file: str, named: Mapping[str, Collection[str]]) -> None:
    """`named` has what each sheet's rows are about. Two versions of one table are for the user to choose."""
    counts = Counter(name for names in named.values() for name in set(names))
    if rivals := [sheet for sheet, names in named.items() if any(counts[name] > 1 for name in names)]:
        raise WhichSheetError(file, rivals)


def until_hopeless(rows: Iterable[T], problems: Problems, most: int = _MOST_PROBLEMS) -> Iterator[T]:
    """Hints take time to find, and nobody reads thousands."""
    for row in rows:
        if problems.reports >= most:
            problems.raise_errors()
        yield row


def note_of(passed_over: Sequence[Phrase]) -> Phrase:
    return tr("Passed over: {list}.", list=listed(passed_over, most=12))


def _word(heading: str) -> str:
    return re.sub(r"[\W_]+", "", as_word(heading[:60]))


def _header(sheet: Worksheet, known: Mapping[str, str], headings: Headings) -> int | None:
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
            problems.add(
                header[index].place.error(
                    tr(
                        "This column and column {other} both give '{heading}'.",
                        other=letters(columns[column]),
                        heading=column,
                    ),
                    tr("Remove or rename one of them."),
                )
            )
        columns.setdefault(column, index)
    lacking = [word for word, column in known.items() if column not in columns]
    for index, word in words.items():
        if word not in known and (close := get_close_matches(word, lacking, n=1, cutoff=0.8)):
            problems.add(
                header[index].place.warning(
                    tr("The column '{header}' is not read.", header=header[index].text[:40]),
                    was_meant(close[0]),
                )
            )
    return columns


def _table(sheet: Worksheet, top: int, known: Mapping[str, str]) -> HeadedRows:
    problems = Problems()
    header = sheet.rows[top]
    columns = _columns(header, known, problems)
    table = HeadedRows(sheet.name, {column: header[index].text for column, index in columns.items()}, top=top)
    used = {index for number, cells in sheet.rows.items() if number >= top for index in cells}
    for index in sorted(used - set(columns.values())):
        name = f"'{header[index].text[:40]}'" if index in header else letters(index)
        table.passed_over.append(tr("column {name}", name=name))
    for number, cells in sorted(sheet.rows.items()):
        label = (
            tr("row {number} of sheet '{sheet}'", number=number, sheet=sheet.name)
            if sheet.name
            else tr("row {number}", number=number)
        )
        filled = [index for index in columns.values() if index in cells]
        if number < top or not filled:
            table.passed_over.append(label)
        elif len(filled) > 1 and all(_word(cells[i].text) == _word(header[i].text) for i in filled):
            continue  # The header, perhaps repeated for a printed page.
        elif sheet.widths and max(cells) > sheet.widths[top]:
            problems.add(
                cells[max(cells)].place.error(
                    tr("The row has more cells than the header, so its values may have slipped."),
                    tr("Put quotes around a cell that holds a comma, or give this column a heading."),
                )
            )
            table.slipped.append([cells[index] for index in sorted(cells)])
        else:
            width = sheet.widths.get(number, max(used))
            row = {
                column: cells.get(index) or Cell("", sheet.place(number, index))
                for column, index in columns.items()
                if index <= width
            }
            table.rows.append(Row(row, cells[min(filled)].place, label))
    table.problems = list(problems)
    return table

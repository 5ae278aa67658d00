"""Which piece each row of a spreadsheet is about."""

import re
from collections.abc import Collection, Iterator

from ...base.frozen import frozen
from ...base.phrases import Phrase, listed, sentences, tr, verbatim
from ...base.problem import Place, Problems, did_you_mean
from ...base.subjects import PieceId, quoted
from ...project.files.nodes import Node, as_word
from ...project.model import KIND_NAMES
from ...spreadsheets.cells import Cell
from ...spreadsheets.reading import (
    HeadedRows,
    Headings,
    Reading,
    Row,
    read_tables,
    refuse_rivals,
    until_hopeless,
)
from ...spreadsheets.writing import STAMP_COLUMN
from ..edit.piece_fields import kind_of
from .columns import FIELDS, KINDS, SHEET, Piece, Wording

_NAMING = ("id", "piece", "name")
SHORTHAND = ("effect", "steps")
_OF_CARS = ("number", "colour", "body")
_SERIAL = re.compile(r"(#|[a-z]|[A-Z]{1,5}|\w+[-. ])?\d+[a-z]?")
_TOTAL = re.compile(
    r"(grand|sub)?(totals?|sum|summe|gesamt|totale|razem|suma)(of)?(all|cards|tiles|cars|pieces)?"
)


def _suffice(found: Collection[str]) -> bool:
    return any(name in found for name in _NAMING) and len({*found} - {"kind", STAMP_COLUMN.name}) > 1


_HEADINGS = Headings(
    dict.fromkeys(("id", "kind", *FIELDS, *SHORTHAND, STAMP_COLUMN.name), ())
    | {
        "piece": ("pieces", "card", "cards", "tile", "tiles", "item"),
        "name": ("card name", "tile name", "piece name"),
        "count": ("copies", "qty", "quantity", "amount", "counts", "how many", "number of copies"),
        "colour": ("color",),
        "traits": ("trait",),
    },
    _suffice,
    SHEET,
    tr("Above the pieces, head one column 'piece' and another 'count'."),
)


@frozen()
class RowMatch:
    """`piece` is None for a new one. `named_by` is the column that told which it is."""

    row: Row
    id: str
    kind: str
    piece: Piece | None
    named_by: str


def match_rows(
    data: bytes, file: str, reading: Reading, wording: Wording, problems: Problems
) -> tuple[list[RowMatch], list[Phrase]]:
    """Also returns what was passed over."""
    tables, passed_over = read_tables(data, file, _HEADINGS, reading)
    index = _Index(wording)
    for table in tables:
        _pass_over_serial_numbers(table, index)
    chosen = _about_the_deck(tables, index)
    passed_over += [tr("sheet '{name}'", name=table.sheet) for table in tables if table not in chosen]
    refuse_rivals(file, {table.sheet: [piece.id for piece in index.named_in(table)] for table in chosen})
    matches: dict[str, RowMatch] = {}
    for table in chosen:
        problems.add(*table.problems)
        if any(problem.severity == "error" for problem in table.problems):
            continue
        _pass_over_car_columns(table, index)
        passed_over += table.passed_over
        for row in until_hopeless(table.rows, problems):
            with problems.gather():
                if (match := _match(row, table, index)) is None:
                    passed_over.append(row.label)
                elif (first := matches.setdefault(match.id.lower(), match)) is not match:
                    raise row.cells[match.named_by].place.refuse(
                        tr(
                            "'{name}' stands twice: here, and in {cell}.",
                            name=match.id,
                            cell=first.row.cells[first.named_by].place.address,
                        ),
                        tr("Remove one of the rows, or give it an id of its own."),
                    )
    if not (matches or problems.has_errors):
        raise Place(file).refuse(tr("The file holds no pieces."), tr("Fill in the rows under its headings."))
    return list(matches.values()), passed_over


class _Index:
    def __init__(self, wording: Wording) -> None:
        self.ids = {piece.id.lower(): piece for piece in wording.game.pieces}
        self.names: dict[str, dict[str, Piece]] = {}
        self.spellings: list[str] = []
        for piece in wording.game.pieces:
            for name in sorted(wording.spellings(piece, "name"), reverse=True):
                self.names.setdefault(_loosely(name), {})[piece.id] = piece
                if _loosely(name) not in map(_loosely, self.spellings[-1:]):
                    self.spellings.append(name)

    def by_id(self, text: str) -> list[Piece]:
        piece = self.ids.get(text.lower()) or self.ids.get(as_word(text))
        return [piece] if piece else []

    def by_name(self, cell: Cell) -> list[Piece]:
        """Excel's older CSV writes '?' for the minus sign."""
        text = cell.text.replace("?", "") if cell.is_lossy else cell.text
        return list((self.names.get(_loosely(cell.text)) or self.names.get(_loosely(text), {})).values())

    def of_row(self, row: Row) -> Piece | None:
        cells = (row.cells[name] for name in _NAMING if name in row.cells)
        return next((piece for cell in cells for piece in self.by_id(cell.text) or self.by_name(cell)), None)

    def named_in(self, table: HeadedRows) -> list[Piece]:
        return [piece for row in table.rows if (piece := self.of_row(row))]


def _about_the_deck(tables: list[HeadedRows], index: _Index) -> list[HeadedRows]:
    """A sheet of ideas or sums may mention a piece. Most rows of the deck's are pieces."""

    def is_mostly_pieces(table: HeadedRows) -> bool:
        rows = [row for row in table.rows if sum(bool(cell.text) for cell in row.cells.values()) > 1]
        return 2 * sum(bool(index.of_row(row) or _kind_in(row)) for row in rows) > len(rows)

    def adds_pieces(table: HeadedRows) -> bool:
        return bool(_kind_of_table(table) and {*table.headings} & {"does", "effect", "traits"})

    return (
        [table for table in tables if is_mostly_pieces(table) or _as_kind(table.sheet) or adds_pieces(table)]
        or [table for table in tables if index.named_in(table)]
        or tables
    )


def _as_kind(text: str) -> str:
    """The kind that a word such as 'Cards' names, if any."""
    word = as_word(text).removesuffix("s")
    return word if word in KINDS else ""


def _kind_in(row: Row) -> str:
    return _as_kind(row.cells["kind"].text) if "kind" in row.cells else ""


def _pass_over(table: HeadedRows, column: str) -> None:
    table.passed_over.append(tr("column {name}", name=quoted(table.headings.pop(column)[:40])))
    for row in table.rows:
        row.cells.pop(column, None)


def _pass_over_serial_numbers(table: HeadedRows, index: _Index) -> None:
    """Beside a column of names, an 'ID' of 1, 2, 3 or C-01 is the user's own."""
    ids = [cell.text for row in table.rows if (cell := row.cells.get("id")) and cell.text]
    has_names = {*table.headings} & {"piece", "name"} and STAMP_COLUMN.name not in table.headings
    are_serial = 2 * sum(bool(_SERIAL.fullmatch(each)) for each in ids) > len(ids)
    if has_names and are_serial and not any(map(index.by_id, ids)):
        _pass_over(table, "id")


def _pass_over_car_columns(table: HeadedRows, index: _Index) -> None:
    """In a list of one's own, a card's 'Color', 'Number' or 'Body' is not the one that cars have."""
    if STAMP_COLUMN.name in table.headings:
        return

    def kind(row: Row) -> str:
        piece = index.of_row(row)
        return _kind_in(row) or (kind_of(piece) if piece else _kind_of_table(table))

    others = [row for row in table.rows if kind(row) != "car"]
    numbered = [cell for row in others if (cell := row.cells.get("number")) and cell.text]
    if numbered and not {*table.headings} - {*_NAMING, "kind", *_OF_CARS}:
        raise numbered[0].place.refuse(
            tr(
                "The column '{headings}' may give how many copies, or a serial number.",
                headings=table.headings["number"][:40],
            ),
            tr("If it is how many copies, head it 'count'."),
        )
    for column in (column for column in _OF_CARS if column in table.headings):
        if len(others) == len(table.rows):
            _pass_over(table, column)
        for row in others:
            if (cell := row.cells.pop(column, None)) and cell.text:
                table.passed_over.append(verbatim(cell.place.address))


def _loosely(name: str) -> str:
    """Nobody types the minus sign of 'Wrong Way −2'."""
    return re.sub(r"[\s_*−–-]+", "", as_word(name))


def _kind_of_table(table: HeadedRows) -> str:
    """From a heading such as 'Card', or a sheet called 'Tiles'."""
    return _as_kind(table.headings.get("piece", "")) or _as_kind(table.sheet)


def _candidates(row: Row, column: str, index: _Index) -> Iterator[list[Piece]]:
    cell = row.cells[column]
    if column == "name":
        yield index.by_name(cell)
    yield index.by_id(cell.text)
    if column == "piece" or "name" not in row.cells:
        yield index.by_name(cell)


def _match(row: Row, table: HeadedRows, index: _Index) -> RowMatch | None:
    """None for a total, a caption or a remark."""
    filled = [name for name, cell in row.cells.items() if cell.text or cell.fault]
    column = next((name for name in _NAMING if name in filled), None)
    if column is None:
        if set(filled) <= {"count", "kind", "text", STAMP_COLUMN.name}:
            return None
        raise row.place.refuse(tr("This row does not say which piece it is."), tr("Give it an id."))
    text, place = row.value(column), row.cells[column].place
    found = next(filter(None, _candidates(row, column, index)), [])
    is_total = (
        _TOTAL.fullmatch(re.sub(r"[\W_]+", "", text.lower())) and as_word(row.value("kind")) not in KINDS
    )
    if not found and (is_total or filled == [column]):
        return None
    kind = Node(row.value("kind").lower().removesuffix("s"), row.cells.get("kind", row).place, "kind")
    given = kind.choice(KINDS) if kind.value else ""
    if len(found) > 1:
        found = [piece for piece in found if kind_of(piece) == (given or _kind_of_table(table))] or found
    if len(found) > 1:
        raise place.refuse(
            tr(
                "'{name}' is the name of {ids}.",
                name=text[:60],
                ids=listed((piece.id for piece in found), "and"),
            ),
            tr("Give its id instead."),
        )
    if found and given not in ("", kind_of(found[0])):
        raise kind.place.refuse(
            tr(
                "{piece} is a {kind}, not a {other}.",
                piece=PieceId(found[0].id),
                kind=KIND_NAMES[kind_of(found[0])],
                other=KIND_NAMES[given],
            ),
            tr("Give a new {kind_names} an id of its own.", kind_names=KIND_NAMES[given]),
        )
    if found:
        return RowMatch(row, found[0].id, kind_of(found[0]), found[0], column)
    namesakes = index.by_name(row.cells["name"]) if column == "id" and "name" in row.cells else []
    if namesakes and not given:
        raise place.refuse(
            tr(
                "There is no card, tile or car '{text}', but this row has the name of {id}.",
                text=text[:60],
                id=namesakes[0].id,
            ),
            tr("If these ids are your own, rename their column. To add a piece, give its 'kind'."),
        )
    says_what_it_is = set(filled) - {*_NAMING, "count"}
    if not (new_kind := given or (_kind_of_table(table) if says_what_it_is else "")):
        raise place.refuse(
            tr("There is no card, tile or car '{text}'.", text=text[:60]),
            sentences(
                did_you_mean(text, [*index.spellings, *index.ids]),
                tr("To add a piece, say what it is in a column 'kind'."),
            ),
        )
    new_id = text if column == "id" else "_".join(re.findall(r"\w+", text.lower()))[:64]
    return RowMatch(row, new_id, new_kind, None, column)

"""What a row changes in its piece. The readers of the content files judge its values."""

from collections.abc import Iterator
from dataclasses import field, replace

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Place, ProblemError, Problems
from ...base.subjects import PieceId
from ...graphics.art.library import plain_art
from ...i18n.messages.locale_files import EVERY_NUMBER, Message
from ...i18n.messages.own_words import key_of
from ...i18n.messages.validation import Validator
from ...project.files.nodes import Node
from ...project.files.yaml_values import Value
from ...project.loading import Project
from ...project.model import KIND_NAMES, Card, Trait
from ...project.piece_entries import entry_of, read_card, read_cars, read_pieces, read_tile
from ...project.steps.parsing import StepParser
from ...spreadsheets.cells import Cell
from ...spreadsheets.merging import Merger, Verdict, html_warning
from ...spreadsheets.writing import STAMP_COLUMN
from ..exchange import Difference, Doubt
from .columns import FIELDS, WORDS, Piece, Wording, as_cell, settings_of
from .matching import SHORTHAND, RowMatch
from .versions import Versions

_KEYS = {
    "card": ("name", "count", "does", "text", "colour", "art", "crop", *SHORTHAND),
    "tile": ("name", "count", "does", "text", "traits", "shape", "art", "crop"),
    "car": ("name", "count", "number", "colour", "body", "art", "crop"),
}
_NEEDED = {"card": ("count", "does"), "tile": ("count",), "car": ("colour",)}
# An empty cell removes these. The others cannot be without a value, so they keep theirs.
_REMOVABLE = ("traits", "shape", "art", "crop")


@frozen()
class Edit:
    """A difference, and the keys of the piece's entry that make it, where None deletes.

    Words that the English locale gives by the piece's id are changed there, under the key `message`.
    `keeps_name` says that the user's own list has the piece's name beside its new steps.
    """

    difference: Difference
    kind: str
    values: "dict[str, Value | None]" = field(default_factory=dict)
    message: str = ""
    keeps_name: bool = False

    def asking(self, conflict: str, doubt: Doubt) -> "Edit":
        return replace(self, difference=replace(self.difference, conflict=conflict, doubt=doubt))


class RowReader:
    def __init__(
        self, project: Project, wording: Wording, matches: list[RowMatch], merger: Merger, problems: Problems
    ) -> None:
        self.sides = Versions(project.folder, merger, wording, matches)
        self.folder, self.wording, self.problems = project.folder, wording, problems
        self.validator = Validator(project, wording.catalog.chain[-1])
        tiles = [*(tile.id for tile in wording.game.tiles), *(m.id for m in matches if m.kind == "tile")]
        self.parser = StepParser(Trait, tiles)

    def edits(self, match: RowMatch) -> list[Edit]:
        """Raises with all that is wrong in the row."""
        verdict = Verdict.TAKE if match.piece else self.sides.of_row(match)
        if verdict is Verdict.KEEP:
            return []
        found = Problems()
        cells: dict[str, Node] = {}
        for name in (name for name in (*FIELDS, *SHORTHAND) if name in match.row.cells):
            with found.gather():
                cells |= self._setting(match, name)
        found.raise_errors()
        piece = self._read(match, cells)
        if "art" in cells and piece.art:
            self._look_for_picture(piece.art, cells["art"].place)
        edits = [
            *self._settings(match, piece),
            *(self._words(match, piece, cells.get(name), name) for name in WORDS),
        ]
        made = [edit for edit in edits if edit]
        return [edit.asking(match.id, "deleted") for edit in made] if verdict is Verdict.ASK else made

    def _look_for_picture(self, name: str, place: Place) -> None:
        """Only a warning, as people bring the pictures after the sheet."""
        try:
            plain_art(self.folder).picture(name, place)
        except ProblemError as refusal:
            self.problems.add(*(replace(problem, severity="warning") for problem in refusal.problems))

    def _setting(self, match: RowMatch, name: str) -> dict[str, Node]:
        cell, piece = match.row.cells[name], match.piece
        text = cell.number() if name in ("count", "number", "steps") else cell.value()
        if name not in _KEYS[match.kind]:
            if text:
                raise cell.place.refuse(
                    tr("A {kind_names} has no '{name}'.", kind_names=KIND_NAMES[match.kind], name=name),
                    tr("Empty this cell."),
                )
            return {}
        if name == "count" and not text and match.kind != "car":
            raise cell.place.refuse(
                tr("{piece} has no count.", piece=PieceId(match.id)),
                tr("Give one. 0 takes it out of the game."),
            )
        if name in WORDS:
            if self.sides.was_standard(match, name):
                stays = piece and (not self.wording.own(piece, name) or self._is_older(match, name, ""))
                return {} if stays else {name: Node("", cell.place, name)}
            if piece and (name == match.named_by or self._is_as_printed(cell, piece, name)):
                return {}
            return (
                {} if self._is_older(match, name, cell.text) else {name: Node(cell.words(), cell.place, name)}
            )
        if piece and (cell.says(settings_of(piece).get(name, "")) or self._is_older(match, name, text)):
            return {}
        is_removed = name in _REMOVABLE or (name, match.kind) in (("does", "tile"), ("colour", "card"))
        value = text.strip("[]") if name in ("traits", "crop") else text
        return {name: Node(value, cell.place, name)} if text or is_removed else {}

    def _is_as_printed(self, cell: Cell, piece: Piece, name: str) -> bool:
        """Other spaces do not make standard words the piece's own."""
        spellings = self.wording.spellings(piece, name)
        is_respaced = not self.wording.own(piece, name) and cell.text.split() in map(str.split, spellings)
        return is_respaced or any(map(cell.says, spellings))

    def _is_older(self, match: RowMatch, name: str, text: str) -> bool:
        """Asked before the cell is read, since what it says may no longer be possible in the project."""
        return self.sides.of_value(match, name, text) is Verdict.KEEP

    def _read(self, match: RowMatch, cells: dict[str, Node]) -> Piece:
        place = match.row.cells[match.named_by].place
        old = entry_of(match.piece) if match.piece else {}
        if "does" in cells or ("effect" in cells and old.get("effect") != cells["effect"].value):
            old = {key: value for key, value in old.items() if key not in ("does", *SHORTHAND)}
        nodes = {
            key: Node(as_cell(value), place, key) for key, value in old.items() if key in _KEYS[match.kind]
        }
        nodes = {key: node for key, node in (nodes | cells).items() if node.value}
        for key in _NEEDED[match.kind]:
            if key not in nodes and not (key == "does" and "effect" in nodes):
                raise match.row.cells.get(key, match.row).place.refuse(
                    tr(
                        "The new {kind} '{id}' needs a value for '{key}'.",
                        kind=KIND_NAMES[match.kind],
                        id=match.id,
                        key=key,
                    ),
                    tr("Give it in a column '{key}'.", key=key),
                )
        root, found = Node({match.id: Node(nodes, place, match.id)}, place), Problems()
        pieces: tuple[Piece, ...]
        if match.kind == "car":
            pieces = read_cars(root, found)
        else:
            read = read_card if match.kind == "card" else read_tile
            pieces = read_pieces(root, lambda *entry: read(self.parser, *entry), found)
        found.raise_errors()
        self.problems.add(*found)
        return pieces[0]

    def _settings(self, match: RowMatch, piece: Piece) -> Iterator[Edit]:
        old, new, entry = settings_of(match.piece) if match.piece else {}, settings_of(piece), entry_of(piece)
        if not match.piece:
            yield Edit(Difference(piece.id, "kind", "", match.kind), match.kind)
            # What the row leaves unsaid stays unsaid: a car's number and body follow from its place.
            new = {key: value for key, value in new.items() if key == "does" or match.row.value(key)}
        for name in (name for name in FIELDS if old.get(name) != new.get(name)):
            values: dict[str, Value | None] = {name: entry.get(name)}
            if name == "does" and isinstance(piece, Card):
                values = {key: entry.get(key) for key in (*SHORTHAND, "does")}
            if difference := self._difference(match, name, old.get(name, ""), new.get(name, "")):
                yield Edit(difference, match.kind, values, keeps_name=self._keeps_name(match))

    def _keeps_name(self, match: RowMatch) -> bool:
        """A name with a distance in it is in doubt, whoever wrote it."""
        cell = match.row.cells.get("name")
        if not (cell and cell.text) or any(map(str.isdigit, cell.text)):
            return False
        return STAMP_COLUMN.name not in match.row.cells

    def _words(self, match: RowMatch, piece: Piece, cell: Node | None, name: str) -> Edit | None:
        if cell is None and (match.piece or match.named_by != "piece" or name != "name"):
            return None
        wording, old = self.wording, self.wording.own(match.piece, name) if match.piece else ""
        cell = cell or Node(match.row.value("piece"), match.row.cells["piece"].place)
        new = " ".join(cell.scalar().split("\n")) if name == "name" else cell.scalar()
        by_id = wording.message(piece, name)
        is_just_its_id = match.named_by == "piece" and new == piece.id
        if new and not by_id and (new in wording.standard(piece, name) or is_just_its_id):
            new = ""
        if new == old:
            return None
        printed = wording.cell(match.piece, name) if match.piece else ""
        if not (difference := self._difference(match, name, printed, new)):
            return None
        if warning := html_warning(new, old, cell.place):
            self.problems.add(warning)
            difference = replace(difference, conflict=f"{match.id} {name}", doubt="html")
        if new:
            message = Message(
                key_of(piece, name), wording.catalog.language.tag, {EVERY_NUMBER: new}, cell.place
            )
            allowed = ["steps"] if getattr(piece, "distance", 0) else []
            found = self.validator.check([message]) if by_id else self.validator.check_own(message, allowed)
            self.problems.add(*found)
        if by_id:
            return Edit(difference, match.kind, {} if new else {name: None}, by_id.key)
        return Edit(difference, match.kind, {name: new or None})

    def _difference(self, match: RowMatch, name: str, old: str, new: str) -> Difference | None:
        verdict = self.sides.of_value(match, name, new)
        conflict = f"{match.id} {name}" if verdict is Verdict.ASK else None
        return None if verdict is Verdict.KEEP else Difference(match.id, name, old, new, conflict)

"""Which side has changed a piece's value since the export: the file, the project, or both."""

from collections import Counter

from ...project.files.folder import BUILT_IN, Folder
from ...project.loading import read_project
from ...project.piece_entries import entry_of
from ...spreadsheets.cells import tidied
from ...spreadsheets.merging import Merger, Verdict
from ...spreadsheets.stamps import Stamp, stamp_of
from ...spreadsheets.writing import STAMP_COLUMN
from .columns import FIELDS, WORDS, Wording, stamps_in, standard_stamp
from .matching import RowMatch

_NOTHING = stamp_of("")


class Versions:
    """`newer` gathers the names of what the project alone has changed."""

    def __init__(self, folder: Folder, merger: Merger, wording: Wording, matches: list[RowMatch]) -> None:
        self._merger, self._wording = merger, wording
        self._rows_by_stamp = Counter(map(_stamp_cell, matches))
        self._has_work = _has_work(folder, wording)
        self.newer: list[str] = []

    def of_row(self, match: RowMatch) -> Verdict:
        """For a piece that the project lacks: it is new, or was deleted."""
        stamp = self._stamp(match, "count")
        fields = [name for name in FIELDS if name in match.row.cells]
        is_untouched = stamp and all(self._is_as_exported(match, name) for name in fields)
        file = stamp.marks if stamp and is_untouched else stamp_of(match.kind)
        verdict = self._merger.verdict(f"{match.id} kind", stamp, file, _NOTHING, self._has_work)
        self.newer += [match.id] * (verdict is Verdict.KEEP)
        return verdict

    def of_value(self, match: RowMatch, name: str, value: str) -> Verdict:
        """For a value of the file's that is not the project's."""
        piece, stamp = match.piece, self._stamp(match, name)
        is_untouched = self._is_as_exported(match, name) or self.was_standard(match, name)
        file = stamp.marks if stamp and is_untouched else stamp_of(tidied(value))
        is_standard = piece and name in WORDS and not self._wording.own(piece, name)
        project = self._wording.stamp(piece, name) if piece and not is_standard else _NOTHING
        verdict = self._merger.verdict(f"{match.id} {name}", stamp, file, project, self._has_work)
        if name == "text" and value and not is_untouched and f"{match.id} does" in self.newer:
            # It was written for steps that the piece no longer has.
            return verdict if verdict is Verdict.KEEP else Verdict.ASK
        if piece is None or (is_standard and verdict is Verdict.ASK and not is_untouched):
            return Verdict.TAKE  # Standard words are nobody's work.
        self.newer += [f"{match.id} {name}"] * (verdict is Verdict.KEEP)
        return verdict

    def was_standard(self, match: RowMatch, name: str) -> bool:
        """Words that the export made up and nobody has touched, even in a row that was copied or changed."""
        stamp = stamps_in(_stamp_cell(match)).get(name)
        return stamp is not None and stamp.marks in map(standard_stamp, _readings(match, name))

    def _is_as_exported(self, match: RowMatch, name: str) -> bool:
        stamp = self._stamp(match, name)
        if stamp is None or (name == "does" and any(map(match.row.value, ("effect", "steps")))):
            return False
        return any(stamp.marks in (stamp_of(text), standard_stamp(text)) for text in _readings(match, name))

    def _stamp(self, match: RowMatch, name: str) -> Stamp | None:
        """A row that was copied has another's stamp. Of its own piece, nothing was exported."""
        cell = _stamp_cell(match)
        stamps = stamps_in(cell)
        if name not in stamps:
            return None
        if "id" in stamps:
            is_copy = stamps["id"].marks != stamp_of(match.id.lower())
        else:
            is_copy = match.piece is None and self._rows_by_stamp[cell] > 1
        return Stamp(_NOTHING, stamps[name].origin) if is_copy else stamps[name]


def _stamp_cell(match: RowMatch) -> str:
    cell = match.row.cells.get(STAMP_COLUMN.name)
    return cell.text if cell else ""


def _readings(match: RowMatch, name: str) -> list[str]:
    """What the cell may have held before a spreadsheet program saved it."""
    if (cell := match.row.cells.get(name)) is None:
        return []
    restored = (cell.text.replace(lost, "−") for lost in "?-" if cell.is_lossy)
    return [*filter(None, (cell.stored, cell.unmarked if name not in WORDS else "")), cell.text, *restored]


def _has_work(folder: Folder, wording: Wording) -> bool:
    """In a clone the built-in files are the project's, so there is no standard deck to compare with."""
    pieces, standard = wording.game.pieces, read_project(Folder(BUILT_IN), {}).game.pieces
    return folder.root == BUILT_IN or (
        {piece.id: entry_of(piece) for piece in pieces} != {piece.id: entry_of(piece) for piece in standard}
        or any(wording.own(piece, name) for piece in pieces for name in WORDS)
    )

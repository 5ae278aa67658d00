"""Exporting the deck, seeing what a spreadsheet would change, and changing it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...project.files.yaml_values import Value
from ...project.loading import Project, require_valid
from ...project.problem import Problems
from ...tables.reading import until_hopeless
from ...tables.stamps import STAMP_COLUMN
from ...tables.writing import table_bytes
from ..commands import command_for
from ..edit.changing import Change, changing
from ..edit.counts import refuse_unless_playable
from ..exchange import Answers, Exported, Imported, Plan, save_export
from .columns import COLUMNS, KINDS, SHEET, Wording, rows_of
from .edits import Edit, RowReader
from .matching import match_rows


def export_deck(project: Project, file: str) -> bytes:
    """As .xlsx or .csv, by the file's ending."""
    return table_bytes(file, SHEET, (*COLUMNS, STAMP_COLUMN), list(rows_of(_wording(require_valid(project)))))


def save_deck(project: Project, path: Path) -> Exported:
    backup = save_export(project.folder, path, export_deck(project, str(path)), partial(plan_deck, project))
    return Exported(path, command_for(project.folder, "spreadsheet", "import", path), backup)


def plan_deck(project: Project, data: bytes, file: str) -> Plan:
    """Writes nothing and raises nothing: what is wrong is among the plan's problems.

    A difference's field is a column. A new piece starts with a difference in its "kind".
    """
    problems, plan, trial = Problems(), Plan(), Change(project.folder)
    with problems.gather():
        plan, edits = _planned(trial.project(), data, file, problems)
        problems.raise_errors()
        _make(trial, edits, problems)
    return replace(plan, problems=tuple(problems))


def apply_deck(project: Project, data: bytes, file: str, answers: Answers) -> Imported:
    """Checks the result first; a refusal changes nothing."""
    with changing(project.folder) as change:
        problems = Problems()
        plan, edits = _planned(change.project(), data, file, problems)
        problems.raise_errors()
        kept = plan.declined(answers)
        edits = [edit for edit in edits if edit.difference.conflict not in kept]
        _make(change, edits, problems)
    left = plan.left | {"kept": tuple(sorted(kept))}
    done = Plan(tuple(edit.difference for edit in edits), left, plan.passed_over, tuple(problems))
    return Imported(
        done, change.saved, tuple(project.folder.root / name for name in change.edited), change.started
    )


def _wording(project: Project) -> Wording:
    """Faults in the words are for a build to report: a spreadsheet may be how they get mended."""
    return Wording(load_catalog(project, ENGLISH, Problems()), project.game)


def _planned(project: Project, data: bytes, file: str, problems: Problems) -> tuple[Plan, list[Edit]]:
    wording = _wording(require_valid(project))
    matches, passed_over = match_rows(data, file, wording, problems)
    reader = RowReader(project, wording, matches, problems)
    edits: list[Edit] = []
    for match in until_hopeless(matches, problems):
        with problems.gather():
            edits += reader.edits(match)
    named, changed = {match.id for match in matches}, {edit.difference.subject for edit in edits}
    left = {
        "absent": tuple(piece.id for piece in project.game.pieces if piece.id not in named),
        "unchanged": tuple(match.id for match in matches if match.id not in changed),
    }
    return Plan(tuple(edit.difference for edit in edits), left, tuple(passed_over)), edits


def _make(change: Change, edits: list[Edit], problems: Problems) -> None:
    for kind in KINDS:
        if values := _values(edit for edit in edits if edit.kind == kind):
            change.update(f"content/{kind}s.yaml", values)
    for edit in edits:
        if edit.message:
            change.set_message(ENGLISH, edit.message, edit.difference.new)
    if edits:
        problems.add(*refuse_unless_playable(change.project()))


def _values(edits: Iterable[Edit]) -> "dict[tuple[str | int, ...], Value | None]":
    return {(edit.difference.subject, key): value for edit in edits for key, value in edit.values.items()}

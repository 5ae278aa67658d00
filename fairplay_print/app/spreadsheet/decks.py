"""Exporting the deck, seeing what a spreadsheet would change, and changing it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...base.problem import Problem, ProblemError, Problems
from ...base.subjects import Command
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import load_catalog
from ...project.files.yaml_values import Value
from ...project.loading import Project, require_valid
from ...spreadsheets.merging import Merger
from ...spreadsheets.reading import UNSAID, Reading, until_hopeless
from ...spreadsheets.writing import STAMP_COLUMN, table_bytes
from ..edit.changing import Change, changing
from ..edit.counts import refuse_unless_playable
from ..exchange import Answers, Difference, Exported, Imported, ImportPlan, save_export
from ..imported import RECORD, merger_for, origin_of, remember
from .columns import COLUMNS, KINDS, SHEET, Wording, rows_of
from .edits import Edit, RowReader
from .matching import match_rows
from .new_steps import ask_about_outdated, changes_a_rule, settle_outdated

_WHAT = "deck"


def export_deck(project: Project, file: str) -> bytes:
    """As .xlsx or .csv, by the file's ending."""
    rows = rows_of(_wording(require_valid(project)), origin_of(project.folder))
    return table_bytes(file, SHEET, (*COLUMNS, STAMP_COLUMN), list(rows))


def save_deck(project: Project, path: Path) -> Exported:
    backup = save_export(project.folder, path, export_deck(project, str(path)), partial(plan_deck, project))
    return Exported(path, Command.of("spreadsheet", "import", path), backup)


def plan_deck(project: Project, data: bytes, file: str, reading: Reading = UNSAID) -> ImportPlan:
    """Writes nothing and raises nothing: what is wrong is among the plan's problems.

    A difference's field is a column. A new piece starts with a difference in its "kind".
    """
    problems, trial = Problems(), Change(project.folder)
    try:
        merger = merger_for(project.folder, _WHAT, file)
        plan, edits = _planned(trial.project(), data, file, reading, merger, problems)
    except ProblemError as refusal:
        return ImportPlan.refused(refusal, problems)
    with problems.gather():
        problems.raise_errors()
        _make(trial, edits, file)
        # The answers may yet make it playable.
        with suppress(ProblemError) if plan.conflicts else nullcontext():
            problems.add(*_judged(trial, file) if edits else ())
    return replace(plan, problems=tuple(problems))


def apply_deck(
    project: Project, data: bytes, file: str, answers: Answers, reading: Reading = UNSAID
) -> Imported:
    """Checks the result first; a refusal changes nothing."""
    with changing(project.folder) as change:
        problems, before, merger = Problems(), change.project(), merger_for(project.folder, _WHAT, file)
        plan, edits = _planned(before, data, file, reading, merger, problems)
        problems.raise_errors()
        kept = plan.declined(answers)
        edits = [edit for edit in edits if edit.difference.conflict not in kept]
        taken = [edit.difference for edit in edits]
        _make(change, edits, file)
        taken += settle_outdated(change, before, _wording(before), edits, kept)
        if edits:
            problems.add(*_judged(change, file))
            names = [f"{edit.difference.subject} {edit.difference.field}" for edit in edits]
            remember(change, _WHAT, file, merger, names)
    done = ImportPlan(
        tuple(taken), plan.left | {"kept": tuple(sorted(kept))}, plan.passed_over, tuple(problems)
    )
    files = tuple(project.folder.root / name for name in change.edited if name != RECORD)
    return Imported(done, change.saved, files, change.started)


def _wording(project: Project) -> Wording:
    """Faults in the words are for a build to report: a spreadsheet may be how they get mended."""
    return Wording(load_catalog(project, ENGLISH, Problems()), project.game)


def _planned(
    project: Project, data: bytes, file: str, reading: Reading, merger: Merger, problems: Problems
) -> tuple[ImportPlan, list[Edit]]:
    wording = _wording(require_valid(project))
    matches, passed_over = match_rows(data, file, reading, wording, problems)
    reader = RowReader(project, wording, matches, merger, problems)
    edits: list[Edit] = []
    for match in until_hopeless(matches, problems):
        with problems.gather():
            edits += reader.edits(match)
    questions: list[Difference] = []
    if not problems.has_errors and any(map(changes_a_rule, edits)):
        _make(trial := Change(project.folder), edits, file)
        edits, questions = ask_about_outdated(trial, project, wording, edits)
    named, changed = {match.id for match in matches}, {edit.difference.subject for edit in edits}
    left = {
        "absent": tuple(piece.id for piece in project.game.pieces if piece.id not in named),
        "unchanged": tuple(match.id for match in matches if match.id not in changed),
        "newer": tuple(reader.sides.newer),
    }
    return ImportPlan((*(edit.difference for edit in edits), *questions), left, tuple(passed_over)), edits


def _make(change: Change, edits: list[Edit], file: str) -> None:
    for kind in KINDS:
        if values := _values(edit for edit in edits if edit.kind == kind):
            change.update(f"content/{kind}s.yaml", values)
    for edit in edits:
        if edit.message:
            change.set_message(ENGLISH, edit.message, edit.difference.new)
    with _as_faults_of(file):
        require_valid(change.project())


def _judged(change: Change, file: str) -> tuple[Problem, ...]:
    with _as_faults_of(file):
        return refuse_unless_playable(change.project())


@contextmanager
def _as_faults_of(file: str) -> Iterator[None]:
    """A fault of the whole deck has no row, and its line would be one of a file that was never saved."""
    try:
        yield
    except ProblemError as refusal:
        raise ProblemError(replace(each, file=file, line=None) for each in refusal.problems) from None


def _values(edits: Iterable[Edit]) -> "dict[tuple[str | int, ...], Value | None]":
    return {(edit.difference.subject, key): value for edit in edits for key, value in edit.values.items()}

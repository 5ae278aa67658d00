"""Showing what an import changes, and asking about its conflicts."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

import click

from ..base.phrases import listed, sentences, terminal
from ..base.problem import NOWHERE, ProblemError
from .asking import has_terminal
from .common import printable, report

if TYPE_CHECKING:
    from ..app.exchange import Answers, Difference, Exported, Imported, ImportPlan
    from ..spreadsheets.reading import Reading

F = TypeVar("F", bound=Callable[..., Any])

_DOUBTS = {
    "changed": "The project's may be newer than the file's.",
    "deleted": "The project has no such piece now, and may have deleted it.",
    "outdated": "The piece's steps change, so its words may no longer be true.",
    "clash": "The project has another piece with this id. Unless the file's replaces it, both are kept.",
    "html": "This looks like HTML, and would be printed as it stands.",
}
MERGE_OPTIONS = (
    click.option("--dry-run", is_flag=True, help="Say what would change, and save nothing."),
    click.option(
        "--prefer",
        type=click.Choice(["file", "project"], case_sensitive=False),
        help="Answer every question so, such as on a value that both have changed.",
    ),
)
_OPTIONS = (
    *MERGE_OPTIONS,
    click.option(
        "--encoding", metavar="NAME", help="Of a CSV file that is not Unicode, such as windows-1250."
    ),
    click.option("--sheet", metavar="NAME", help="Read only this sheet of a workbook."),
)


def import_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def announce_export(done: "Exported") -> None:
    if done.backup:
        click.echo(
            f"The earlier {done.path} may hold work that was never imported, so it is kept as {done.backup}."
        )
    click.echo(f"Wrote {done.path}. To read it back, run: {done.command}")


def planned(
    make: Callable[["Reading"], "ImportPlan"], encoding: str | None, sheet: str | None
) -> tuple["ImportPlan", "Reading"]:
    """A plan without errors. It asks which sheet is meant, where that is unclear."""
    from ..spreadsheets.reading import Reading

    plan = make(reading := Reading(encoding, sheet))
    if plan.sheets and has_terminal():
        click.echo(printable(plan.problems[-1].message), err=True)
        names = click.Choice(plan.sheets, case_sensitive=False)
        sheet = click.prompt("Which is meant?", type=names, show_choices=False, err=True)
        plan = make(reading := Reading(encoding, sheet))
    if plan.needs_encoding:
        *others, last = plan.problems
        naming = terminal("Or name its encoding, as in --encoding windows-1252 for Western Europe.")
        raise ProblemError([*others, replace(last, remedy=sentences(last.remedy, naming))])
    plan.raise_errors()
    return plan, reading


def ask(plan: "ImportPlan", prefer: str | None) -> "Answers":
    """With no terminal and no preference, it refuses."""
    conflicts = plan.conflicts
    if prefer or not conflicts:
        return dict.fromkeys(conflicts, prefer == "file")
    if not has_terminal():
        for differences in conflicts.values():
            _show_question(differences)
        refusal = NOWHERE.error(
            terminal(
                "Nothing was saved, since these need an answer: {names}.", names=listed(conflicts, most=12)
            ),
            terminal("Run this in a terminal to be asked, or add --prefer file or --prefer project."),
        )
        raise ProblemError([*plan.problems, refusal])
    answers, answer = {}, ""
    for name, differences in conflicts.items():
        if answer not in ("all", "none"):
            _show_question(differences)
            answer = click.prompt(
                "Use the new words? y(es), n(o), all, none"
                if all(each.doubt == "outdated" and each.field in ("name", "text") for each in differences)
                else "Take the file's? y(es), n(o), all, none",
                type=click.Choice(["y", "yes", "n", "no", "all", "none"], case_sensitive=False),
                default="no",
                show_choices=False,
                err=True,
            )
        answers[name] = answer in ("y", "yes", "all")
    return answers


def _show_question(differences: list["Difference"]) -> None:
    click.echo(_DOUBTS[differences[0].doubt], err=True)
    for each in differences:
        side = "new:    " if each.doubt == "outdated" else "file:   "
        lines = f"  {_title(each)}\n    project: {_value(each.old)}\n    {side} {_new(each)}"
        click.echo(printable(lines), err=True)


def show_plan(plan: "ImportPlan", is_dry: bool) -> None:
    show_remarks(plan)
    for each in plan.differences:
        change = f"{_value(each.old)} → {_new(each)}" if each.old else _new(each)
        line = f"{each.subject}: new {each.new}" if each.field == "kind" else f"{_title(each)}: {change}"
        click.echo(printable(line + (" (needs an answer)" if each.conflict and is_dry else "")))
    if not plan.differences:
        click.echo("Nothing changed.")
    elif is_dry:
        click.echo("Nothing was saved.")


def show_remarks(plan: "ImportPlan") -> None:
    from ..spreadsheets.reading import note_of

    report(plan.problems)
    if plan.passed_over:
        click.echo(printable(note_of(plan.passed_over)), err=True)
    if plan.rejected:
        skipped = dict.fromkeys(each.key[:60] or f"line {each.place.line}" for each in plan.rejected)
        click.echo(printable(f"Skipped for their errors, and still in the file: {listed(skipped, most=12)}."))
    if absent := plan.left.get("absent"):
        click.echo(f"Not in the file, and left as they are: {', '.join(absent)}.")
    if newer := plan.left.get("newer"):
        click.echo(f"Changed only in the project, and left as they are: {listed(newer, most=12)}.")
    if fuzzy := plan.left.get("fuzzy"):
        click.echo(f"Left out, since the file marks them as needing work: {listed(fuzzy, most=12)}.")


def show_saved(done: "Imported") -> None:
    from ..project.files.text_files import shown

    if kept := done.plan.left.get("kept"):
        click.echo(f"Kept the project's: {', '.join(kept)}.")
    if done.started:
        click.echo("There was no project here, so one was started: see the folder content/.")
    if done.files:
        click.echo(f"Saved {', '.join(map(shown, done.files))}.")


def _title(difference: "Difference") -> str:
    return f"{difference.subject} {difference.field}".strip()


def _new(difference: "Difference") -> str:
    is_standard = difference.doubt == "outdated" and not difference.new
    return "(the standard words)" if is_standard else _value(difference.new)


def _value(text: str) -> str:
    return " ↵ ".join(text.splitlines()) or "(none)"

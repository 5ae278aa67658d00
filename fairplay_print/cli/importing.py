"""Showing what an import changes, and asking about its conflicts."""

import sys
from typing import TYPE_CHECKING

import click

from ..project.phrases import plural
from .common import printable, report

if TYPE_CHECKING:
    from ..app.exchange import Answers, Difference, Exported, Imported, Plan

dry_run_option = click.option("--dry-run", is_flag=True, help="Say what would change, and save nothing.")


def announce_export(done: "Exported") -> None:
    if done.backup:
        click.echo(
            f"The earlier {done.path} may hold work that was never imported, so it is kept as {done.backup}."
        )
    click.echo(f"Wrote {done.path}. To read it back, run: {done.command}")


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(plan: "Plan") -> "Answers":
    """With no terminal, the file's values are taken."""
    answers: dict[str, bool] = {}
    conflicts = plan.conflicts
    answer = "" if has_terminal() else "all"
    if conflicts and not answer:
        click.echo(f"The project may be newer than the file in {plural(len(conflicts), 'place')}.", err=True)
    for name, differences in conflicts.items():
        if answer not in ("all", "none"):
            for each in differences:
                lines = f"\n{_title(each)}\n  project: {_value(each.old)}\n  file:    {_value(each.new)}"
                click.echo(printable(lines), err=True)
            answer = click.prompt(
                "Take the file's? y(es), n(o), all, none",
                type=click.Choice(["y", "yes", "n", "no", "all", "none"], case_sensitive=False),
                default="no",
                show_choices=False,
                err=True,
            )
        answers[name] = answer in ("y", "yes", "all")
    return answers


def show_plan(plan: "Plan", last_line: str) -> None:
    show_remarks(plan)
    for each in plan.differences:
        change = f"{_value(each.old)} → {_value(each.new)}" if each.old else _value(each.new)
        line = f"{each.subject}: new {each.new}" if each.field == "kind" else f"{_title(each)}: {change}"
        click.echo(printable(line + (" (the project's may be newer)" if each.conflict else "")))
    if last_line:
        click.echo(last_line)


def show_remarks(plan: "Plan") -> None:
    from ..tables.reading import note_of

    report(plan.problems)
    if plan.passed_over:
        click.echo(printable(note_of(plan.passed_over)), err=True)
    if absent := plan.left.get("absent"):
        click.echo(f"Not in the file, and left as they are: {', '.join(absent)}.")


def show_saved(done: "Imported") -> None:
    from ..project.files.text_files import shown

    if kept := done.plan.left.get("kept"):
        click.echo(f"Kept the project's: {', '.join(kept)}.")
    if overruled := done.plan.conflicts:
        click.echo(f"Taken from the file, though the project's may have been newer: {', '.join(overruled)}.")
    if done.started:
        click.echo("There was no project here, so one was started: see the folder content/.")
    if done.files:
        click.echo(f"Saved {', '.join(map(shown, done.files))}.")


def _title(difference: "Difference") -> str:
    return f"{difference.subject} {difference.field}".strip()


def _value(text: str) -> str:
    return " ↵ ".join(text.splitlines()) or "(none)"

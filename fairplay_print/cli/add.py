from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..base.subjects import Command
from .common import open_for_printing, printable, project_option, report
from .importing import MERGE_OPTIONS, ask, show_plan, show_saved

if TYPE_CHECKING:
    from ..app.edit.extras import AddedExtras, Extra
    from ..project.loading import Project


@click.command("add")
@project_option
@click.option("--all", "everything", is_flag=True, help="Every extra.")
@MERGE_OPTIONS[0]
@MERGE_OPTIONS[1]
@click.argument("names", metavar="[EXTRA…|FILE.fairplay]", nargs=-1)
def command(
    folder: Path | None, everything: bool, dry_run: bool, prefer: str | None, names: tuple[str, ...]
) -> None:
    """Add extra cards and tiles, or someone's expansion; or list the extras.

    They are copied into content/, where you can change them. To invent your own, see docs/house-rules.md.

    \b
    Examples:
      fairplay-print add
      fairplay-print add oil_slick swap_places
      fairplay-print add --all
      fairplay-print add expansion.fairplay --dry-run
    """
    from ..app.edit.extras import add_extras, list_extras

    if everything and names:
        raise click.UsageError("Give either some extras or --all.")
    has_file = any("." in name for name in names)
    if has_file and len(names) > 1:
        raise click.UsageError("Give one expansion's file alone.")
    if (dry_run or prefer) and not has_file:
        raise click.UsageError("--dry-run and --prefer are for an expansion's file.")
    project = open_for_printing(folder)
    if has_file:
        _add_expansion(project, Path(names[0]), dry_run, prefer)
    elif everything or names:
        _announce(add_extras(project, names or None))
    else:
        _list(list_extras(project))


def _add_expansion(project: "Project", file: Path, dry_run: bool, prefer: str | None) -> None:
    from ..app.exchange import read_given
    from ..app.expansions.adding import add_expansion, plan_expansion
    from ..app.project_file import MAX_PACKED_BYTES

    data, name = read_given(project.folder, file, MAX_PACKED_BYTES)
    plan = plan_expansion(project, data, name)
    plan.raise_errors()
    if dry_run or not plan.differences:
        show_plan(plan, is_dry=True)
        return
    done = add_expansion(project, data, name, ask(plan, prefer))
    show_plan(done.plan, is_dry=False)
    show_saved(done)


def _list(extras: list["Extra"]) -> None:
    for extra in extras:
        have = f"  (you have {extra.in_box})" if extra.in_box else ""
        click.echo(printable(f"{extra.piece.id:<16}{_pieces(extra)}{have}"))
        for line in extra.text.splitlines():
            click.echo(printable(f"{'':<16}  {line}"))
    click.echo(
        printable(f"\nAdd some with '{Command.of('add', 'oil_slick', 'swap_places')}', or all with --all.")
    )


def _announce(done: "AddedExtras") -> None:
    from ..project.files.text_files import shown
    from ..wording.findings import minutes_in_words

    report(done.warnings)
    if done.started:
        click.echo("There was no project here, so one was started: see the folder content/.")
    for extra in done.kept:
        click.echo(
            printable(f"{extra.name} is in the game already, {extra.in_box} of it; 'set' changes that.")
        )
    for extra in done.added:
        click.echo(printable(f"Added {_pieces(extra)}."))
    if done.added and done.after:
        was = f"; it took {minutes_in_words(done.before)}" if done.before else ""
        click.echo(f"With {done.players} players a game now takes about {minutes_in_words(done.after)}{was}.")
    if done.files:
        click.echo(f"Saved {', '.join(map(shown, done.files))}.")
        click.echo("'balance' shows what this does to the game, and 'reprint' prints the difference.")


def _pieces(extra: "Extra") -> str:
    from ..app.edit.piece_fields import kind_of

    return f"{extra.piece.count} {extra.name} {kind_of(extra.piece)}{'s' * (extra.piece.count != 1)}"

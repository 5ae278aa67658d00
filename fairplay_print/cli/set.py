from pathlib import Path
from typing import TYPE_CHECKING

import click

from .common import parse_changes, project_option, report

if TYPE_CHECKING:
    from ..app.edit.counts import SavedCounts
    from ..project.model import Changes


@click.command("set")
@project_option
@click.argument("counts", metavar="ID=COUNT…", nargs=-1, required=True, callback=parse_changes)
def command(folder: Path | None, counts: "Changes") -> None:
    """Change how many copies a card or tile has, the hand size or the die.

    Only the numbers in the content files change. The result is checked first.

    \b
    Examples:
      fairplay-print set shortcut=5 road=12
      fairplay-print set puncture=0
      fairplay-print set hand_size=4 die=1,2,3,4,5,6
    """
    from ..app.edit.counts import set_counts
    from ..project.loading import load

    announce(set_counts(load(folder), counts))


def announce(saved: "SavedCounts") -> None:
    from ..project.files.text_files import shown

    report(saved.warnings)
    if saved.started:
        click.echo("There was no project here, so one was started: see the folder content/.")
    for name, (old, new) in saved.changes.items():
        click.echo(f"{name}: {old} → {new}" if old != new else f"{name}: {old} already")
    if saved.files:
        click.echo(f"Saved {', '.join(map(shown, saved.files))}.")
        click.echo("'balance' shows what this does to the game, and 'reprint' prints the difference.")

from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..project.phrases import plural
from .common import (
    echo_json,
    json_option,
    open_project,
    printable,
    progress,
    project_option,
    report,
    set_option,
    wrong_calls,
)
from .playing import bots_option, jobs_option, players_option, seed_option

if TYPE_CHECKING:
    from ..playtest.tuning.tuner import Tuning
    from ..project.loading import Project
    from ..project.model import Changes


@click.command("tune")
@project_option
@click.option("--minutes", type=float, required=True, metavar="M", help="The median playing time to aim for.")
@players_option
@bots_option
@seed_option
@jobs_option
@set_option
@click.option("--write", is_flag=True, help="Save the counts, and those of --set, if they reach the target.")
@json_option
def command(
    folder: Path | None,
    minutes: float,
    players: int | None,
    bots: tuple[str, ...],
    seed: int,
    jobs: int | None,
    counts: "Changes",
    write: bool,
    as_json: bool,
) -> None:
    """Find a small change of counts that gives the playing time you want.

    It keeps every kind of card and tile, and prefers taking pieces out of the box to printing new ones.
    It exits with 1 if the time is out of reach.

    \b
    Examples:
      fairplay-print tune --minutes 25 --players 4
      fairplay-print tune --minutes 55 --write
    """
    from ..app.build.prepared_kit import pieces_per_sheet
    from ..app.edit.counts import set_counts
    from ..app.play.seats import seats
    from ..app.play.sentences import left_out
    from ..playtest.tuning.tuner import tune
    from .set import announce

    if not (isfinite(minutes) and minutes > 0):
        raise click.BadParameter("Give a number above 0.", param_hint="'--minutes'")
    project = open_project(folder, counts)
    with wrong_calls():
        players = seats(project.game, players, bots)
    with progress() as task:
        task.begin("Trying counts")
        tuning = tune(
            project.game,
            minutes=minutes,
            players=players,
            bots=bots,
            seed=seed,
            jobs=jobs,
            progress=task.advance,
            per_sheet=pieces_per_sheet(project),
        )
    if note := left_out(project):
        click.echo(printable(note), err=as_json)
    new_counts = {**counts, **tuning.counts}
    if not as_json:
        _announce(tuning, project)
    saved = set_counts(project, new_counts) if write and tuning.reached and new_counts else None
    if as_json:
        report(saved.warnings if saved else ())
        echo_json({**tuning.as_json(), "written": saved is not None})
    elif saved:
        click.echo()
        announce(saved)
    elif tuning.changes:
        pairs = " ".join(f"{piece}={count}" for piece, count in new_counts.items())
        how = "add --write, or run" if tuning.reached else "run"
        click.echo(f"\nNothing was saved. To use these counts, {how}:\n  fairplay-print set {pairs}")
    if not tuning.reached:
        raise SystemExit(1)


def _announce(tuning: "Tuning", project: "Project") -> None:
    from ..app.play.sentences import bots_in_words, minutes_in_words, piece_names

    table = f"{tuning.players} players and {bots_in_words(tuning.bots)}"
    now = f"With {table}, the median is now {minutes_in_words(tuning.before.value)}."
    if not tuning.reached:
        verdict = (
            f"{tuning.target:g} minutes is out of reach while every kind of card and tile stays in play."
        )
        click.echo(f"{now}\n{verdict}" + (" This comes nearest:" if tuning.changes else ""))
    elif tuning.changes:
        click.echo(f"{now} For {tuning.target:g} minutes:")
    else:
        click.echo(f"{now} That is near enough to {tuning.target:g}, so nothing needs to change.")
    if not tuning.changes:
        return

    names = piece_names(project)
    for piece, (old, new) in tuning.changes.items():
        verb = "print" if new > old else "take out"
        click.echo(printable(f"  {verb} {abs(new - old)} {names.get(piece, piece)} ({old} → {new})"))
    sheets = [
        f"{plural(number, 'sheet')} of {pieces}"
        for number, pieces in ((tuning.card_sheets, "cards"), (tuning.tile_sheets, "tiles"))
        if number
    ]
    click.echo(f"That takes {' and '.join(sheets)}." if sheets else "Nothing needs printing.")
    minutes = tuning.minutes
    click.echo(
        f"On {tuning.games:,} fresh games, the median is then {minutes.value:.1f} minutes "
        f"(95% interval: {minutes.low:.1f} to {minutes.high:.1f})."
    )

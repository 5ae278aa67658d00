from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .common import (
    echo_json,
    json_option,
    open_project,
    out_option,
    print_options,
    printable,
    progress,
    project_option,
    report,
    set_option,
    wrong_calls,
)
from .playing import bots_option, jobs_option, seed_option

if TYPE_CHECKING:
    from ..app.reprint.editions import Edition
    from ..project.loading import Project
    from ..project.model import Changes, Game


@click.command("balance")
@project_option
@click.option("--against", metavar="CODE|MANIFEST|DIR", help="The baseline: an edition, or another project.")
@set_option
@click.option(
    "--players",
    type=int,
    multiple=True,
    metavar="N",
    help="Only with this many; may be repeated.  [default: each number that the game is for]",
)
@click.option(
    "--games",
    type=click.IntRange(1, 10**12),
    metavar="N",
    help="For each deck and number of players.  [default: 3000, or fewer if they are slow]",
)
@bots_option
@seed_option
@jobs_option
@click.option("--lang", metavar="L", help="The language of balance.pdf.  [default: en]")
@print_options("paper", "low_ink")
@out_option
@json_option
def command(
    folder: Path | None,
    against: str | None,
    counts: "Changes",
    players: tuple[int, ...],
    games: int | None,
    bots: tuple[str, ...],
    seed: int,
    jobs: int | None,
    lang: str | None,
    out: Path | None,
    as_json: bool,
    **printing: Any,
) -> None:
    """See what a change does to the game, before you cut any paper.

    Bots play your deck beside a baseline. Without --against, that is the project without --set; else the
    edition that 'reprint' would start from; else the built-in deck. Charts go to output/<lang>/balance.pdf.

    \b
    Examples:
      fairplay-print balance --set shortcut=9
      fairplay-print balance --against 7K2Q --players 4
      fairplay-print balance --bots bluffer --json
    """
    from ..app.balance.compare import compare_decks, refuse_wrong_seats
    from ..app.balance.report import BalanceReport
    from ..app.balance.sentences import describe
    from ..app.options import Options
    from ..app.play.sentences import left_out, piece_names
    from ..project.files.text_files import shown

    unchanged = open_project(folder)
    project = unchanged.with_changes(counts)
    game = project.game
    with wrong_calls():
        refuse_wrong_seats(game, players, bots)
    if against is not None:
        label, baseline = _named_baseline(project, against, out)
    elif counts:
        label, baseline = "the project without --set", unchanged.game
    else:
        label, baseline = _usual_baseline(project, out, lang)
    charts = BalanceReport(project, lang or "en", Options(**printing))

    with progress() as task:
        comparison = compare_decks(
            game, baseline, task, players=players, games=games, bots=bots, seed=seed, jobs=jobs
        )
    try:
        path = charts.write(comparison, baseline, out)
    finally:  # The games took a while, so their result is told even if the PDF is refused.
        if as_json:
            echo_json({"against": label, **comparison.as_json()})
        else:
            click.echo(printable("\n".join(describe(comparison, label, piece_names(project)))))
    if note := left_out(project):
        click.echo(printable(f"\n{note}"), err=as_json)
    report(problem for problem in charts.problems if problem not in project.problems)
    click.echo(f"\n{shown(path)} shows this in charts.", err=as_json)


def _named_baseline(project: "Project", against: str, out: Path | None) -> tuple[str, "Game"]:
    from ..app.output import output_folder
    from ..app.reprint.editions import find_edition
    from ..project.files.folder import Folder

    if Folder(Path(against)).is_project:
        return f"the project in {against}", open_project(Path(against)).game
    return _deck_of(find_edition(output_folder(project, out), against))


def _usual_baseline(project: "Project", out: Path | None, lang: str | None) -> tuple[str, "Game"]:
    from ..app.reprint.changes import likely_editions
    from ..project.files.folder import BUILT_IN
    from ..project.loading import load
    from ..project.problem import Problems
    from .reprint import choose_edition

    problems = Problems()
    editions = likely_editions(project, out, lang, problems)
    report(problems)
    if editions:
        return _deck_of(choose_edition(editions, "--against"))
    if project.folder.root == BUILT_IN:
        click.echo(
            "In a clone the built-in deck is your own. Build first, or give --set or --against.", err=True
        )
    return "the built-in deck", load(BUILT_IN).game


def _deck_of(edition: "Edition") -> tuple[str, "Game"]:
    from ..project.problem import NOWHERE

    if edition.game is None:
        raise NOWHERE.refuse(
            f"The manifest of edition {edition.code} does not say how its pieces play.",
            "Give --against the folder of the project that it was built from.",
        )
    return f"edition {edition.code}", edition.game

import sys
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..project.phrases import first_few
from .common import (
    open_for_printing,
    out_option,
    print_options,
    printable,
    project_option,
    report,
    set_option,
)

if TYPE_CHECKING:
    from ..app.reprint.changes import Reprint
    from ..app.reprint.editions import Edition
    from ..project.model import Changes

_WHERE_THE_CODE_IS = "The code is on your last reprint's slip, or else in your rulebook's footer."


@click.command("reprint")
@project_option
@click.option(
    "--since", metavar="CODE|MANIFEST", help="The edition that you own; its code is in the margins."
)
@click.option("--rulebook", is_flag=True, help="Add the rulebook.")
@click.option("--lang", metavar="L", help="[default: that edition's]")
@print_options()
@set_option
@out_option
def command(
    folder: Path | None,
    since: str | None,
    rulebook: bool,
    lang: str | None,
    counts: "Changes",
    out: Path | None,
    **printing: Any,
) -> None:
    """Print only what changed since the kit that you own.

    Language, paper and print options are that edition's, unless you give others.

    \b
    Examples:
      fairplay-print reprint
      fairplay-print reprint --since 7K2Q --rulebook
    """
    from ..app.options import Options
    from ..app.output import output_folder
    from ..app.reprint.changes import likely_editions, reprint
    from ..app.reprint.editions import find_edition
    from ..project.loading import require_valid
    from ..project.problem import NOWHERE, Problems

    project, options = require_valid(open_for_printing(folder, counts)), Options(**printing)
    if since:
        owned = find_edition(output_folder(project, out), since, lang)
    else:
        problems = Problems()
        editions = likely_editions(project, out, lang, problems, options)
        report(problems)
        if not editions:
            raise NOWHERE.refuse(
                "No kit has been built here, so there is nothing to compare with.",
                "Run 'build' for a whole kit, or give --since the manifest.json of the kit that you own.",
            )
        owned = choose_edition(editions, "--since")
    _announce(reprint(project, owned, lang, options, out, rulebook), rulebook)


def choose_edition(editions: list["Edition"], flag: str) -> "Edition":
    """The only one, or the user's answer; without a terminal to ask on, a wrong call."""
    if len(editions) == 1:
        return editions[0]
    listing = printable(
        "".join(f"\n  {new}{_news(old, new)}" for old, new in pairwise([editions[0], *editions]))
    )
    if not _can_ask():
        raise click.UsageError(
            f"Say with {flag} which edition you own. {_WHERE_THE_CODE_IS} Oldest first:{listing}"
        )
    click.echo(
        f"These editions were built here, oldest first. {_WHERE_THE_CODE_IS}{listing}",
        err=True,
    )
    by_code = {edition.code: edition for edition in editions}
    code = click.prompt(
        "Which one do you own?", type=click.Choice(list(by_code), case_sensitive=False), err=True
    )
    return by_code[code]


def _news(old: "Edition", new: "Edition") -> str:
    """What tells an edition from the one listed before it."""
    before, after = ({stock.id: stock for stock in each.stock if stock.kind != "box"} for each in (old, new))
    changes = [
        f"{name} redrawn" if was.count == now.count else f"{name} {was.count} → {now.count}"
        for name in after
        if name in before and (was := before[name]) != (now := after[name])
    ]
    changes += [f"{'new' if name in after else 'no'} {name}" for name in sorted(before.keys() ^ after.keys())]
    return f": {first_few(changes, 4)}" if changes else ""


def _can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _announce(done: "Reprint", with_rulebook: bool) -> None:
    from ..app.build.print_advice import how_to_print
    from ..project.files.text_files import shown

    report(done.warnings)
    if not done.add and not done.remove:
        click.echo(f"No piece has changed since edition {done.old.code}, so there is none to reprint.")
    else:
        click.echo(f"To turn edition {done.old.code} into {done.new.code}:")
    for verb, stocks in (("add", done.add), ("take out", done.remove)):
        for stock in stocks:
            click.echo(printable(f"  {verb} {stock.count} {stock.name}"))
    if {stock.id for stock in done.add} & {stock.id for stock in done.remove}:
        click.echo("Pieces that are both added and taken out look different now.")
    if done.rules_changed:
        click.echo(
            "A rule's wording has changed" + ("." if with_rulebook else "; --rulebook prints the new rules.")
        )
    if "reprint.pdf" in done.sheets:
        click.echo(f"\n{how_to_print(done.folder, 'reprint.pdf', done.sheets, done.new.options)}")
    if any(stock.kind in ("card", "tile") for stock in done.add):
        click.echo("Use the same paper as before, or opaque sleeves.")
    if "reprint-slip.pdf" in done.sheets:
        click.echo(f"{shown(done.folder / 'reprint-slip.pdf')} shows this with pictures.")

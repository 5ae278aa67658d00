from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .common import open_for_printing, out_option, plural, progress, project_option, report, set_option
from .print_options import F, print_options

if TYPE_CHECKING:
    from ..app.build.exports import Export
    from ..project.model import Changes

_NOT_EXPORTED = (
    "The cars, the die and the rules are not among them: 'build --only cars,rulebook' makes those."
)
_SERVICE_ADVICE = f"quantities.csv says how many of each to order, and with which back.\n{_NOT_EXPORTED}"


def _shared_options(function: F) -> F:
    lang_option = click.option(
        "--lang", default="en", metavar="L|all", show_default=True, help="The language of the pieces."
    )
    return project_option(lang_option(set_option(out_option(function))))


def _parse_base_url(_context: click.Context, _parameter: click.Parameter, written: str | None) -> str | None:
    from ..export.tabletop.assets import parse_base_url

    try:
        return None if written is None else parse_base_url(written)
    except ValueError as hint:
        raise click.BadParameter(f"{written!r}. {hint}") from None


@click.group("export")
def command() -> None:
    """Make images, an expansion, web rules, or files for a print shop.

    There are also those for two print services and a virtual table.

    They go to output/<lang>/<format>/.

    \b
    Examples:
      fairplay-print export png --dpi 150
      fairplay-print export pdf
      fairplay-print export tgc --lang fr
      fairplay-print export tts
      fairplay-print export expansion
    """


@command.command("png")
@_shared_options
@click.option("--dpi", type=click.IntRange(30, 2400), default=300, show_default=True, help="Pixels per inch.")
@print_options("low_ink", "second_lang", "card_size", "tile_size", "rounded")
def png(dpi: int, **arguments: Any) -> None:
    """An image of each design, and of each back.

    \b
    Examples:
      fairplay-print export png
      fairplay-print export png --dpi 600 --card-size bridge --rounded
    """
    from ..app.build.exports import export_png

    _run(partial(export_png, dpi=dpi), **arguments)
    click.echo("quantities.csv says how many of each the game has, and with which back.")


@command.command("pdf")
@_shared_options
@print_options("second_lang", "bleed", "card_size", "tile_size")
def pdf(**arguments: Any) -> None:
    """PDFs for a print shop: one piece a page, with bleed.

    The bleed is 3 mm unless you say otherwise. Each page has a TrimBox and a BleedBox.

    \b
    Examples:
      fairplay-print export pdf
      fairplay-print export pdf --bleed 1/8in --card-size 2.5x3.5in
    """
    from ..app.build.exports import export_pdf

    _run(export_pdf, **arguments)
    click.echo("Order one copy of each file, on both sides: every front is followed by its back.")
    click.echo(_NOT_EXPORTED)


def _add_service(service: str, name: str) -> None:
    text = f"""Images to upload to {name}.

    Their sizes come from content/presets.yaml.

    \b
    Examples:
      fairplay-print export {service}
      fairplay-print export {service} --lang fr --set shortcut=5
    """

    @command.command(service, help=text)
    @_shared_options
    @print_options("second_lang")
    def for_service(**arguments: Any) -> None:
        from ..app.build.exports import export_for_service

        _run(partial(export_for_service, service), **arguments)
        click.echo(_SERVICE_ADVICE)


_add_service("tgc", "The Game Crafter")
_add_service("mpc", "MakePlayingCards")


@command.command("tts")
@_shared_options
@click.option(
    "--base-url",
    metavar="URL",
    callback=_parse_base_url,
    help="The folder on the web where you will put the files, so that other players see them.",
)
@print_options("second_lang", "card_size", "tile_size")
def tts(base_url: str | None, **arguments: Any) -> None:
    """A saved object for Tabletop Simulator.

    It sets up the table: cards, tiles, cars, die, player aids and rules.

    \b
    Examples:
      fairplay-print export tts
      fairplay-print export tts --base-url https://example.org/fair-play/
    """
    from ..app.build.exports import export_tts
    from ..export.tabletop.table import saved_object_name

    exports = _run(partial(export_tts, base_url=base_url), **arguments)
    name = saved_object_name(exports[0].language if len(exports) == 1 else "<lang>")
    click.echo(f"Copy {name}.json and {name}.png to Tabletop Simulator's folder Saves/Saved Objects.")
    if base_url:
        click.echo(f"Put the other files at {base_url}")
    else:
        click.echo("Leave the other files where they are. Only this computer sees them; see --base-url.")


@command.command("html")
@_shared_options
def html(**arguments: Any) -> None:
    """The rules as a web page, for a phone or a screen reader.

    index.html holds its pictures too, and needs no script.

    \b
    Examples:
      fairplay-print export html
      fairplay-print export html --lang all
    """
    from ..app.build.exports import export_html

    _run(export_html, **arguments)
    click.echo("Open index.html in a browser, or send it: it needs no other file.")


@command.command("expansion")
@_shared_options
@print_options("paper", "sides", "low_ink", "card_size", "tile_size")
def expansion(**arguments: Any) -> None:
    """Just your new pieces, for owners of the standard game.

    It writes their sheets, a leaflet, and a file that adds them to someone's own project.

    \b
    Examples:
      fairplay-print export expansion
      fairplay-print export expansion --paper letter --sides fold
    """
    from ..app.expansions.export import export_expansion

    _run(export_expansion, **arguments)
    click.echo("Your friend prints expansion.pdf and leaflet.pdf, at 100%.")
    click.echo("They open expansion.fairplay under My box in the studio, or give it to 'add'.")


def _run(
    export: Callable[..., "Export"],
    folder: Path | None,
    lang: str,
    counts: "Changes",
    out: Path | None,
    **look: Any,
) -> list["Export"]:
    from ..app.build.exports import export_languages
    from ..project.files.text_files import shown
    from ..project.print_options import Options

    project = open_for_printing(folder, counts)
    export = partial(export, project, options=Options(**look), out=out)
    with progress() as task:
        exports, problems, failed = export_languages(project, lang, export, task)
    report(problems)
    for done in exports:
        click.echo(f"Wrote {plural(len(done.files), 'file')} to {shown(done.folder)}/")
    if failed:
        if len(exports) + len(failed) > 1:
            click.echo(f"Not exported: {', '.join(failed)}.", err=True)
        raise SystemExit(1)
    return exports

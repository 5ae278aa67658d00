from pathlib import Path

import click

from .common import open_project, project_option
from .importing import announce_export, ask, dry_run_option, show_plan, show_saved


@click.group("spreadsheet")
def command() -> None:
    """Edit the cards, tiles and cars in Excel, LibreOffice or Google Sheets.

    \b
    Examples:
      fairplay-print spreadsheet export deck.xlsx
      fairplay-print spreadsheet import deck.xlsx
    """


@command.command("export")
@project_option
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export(folder: Path | None, file: Path) -> None:
    """Write the cards, tiles and cars as .xlsx or .csv.

    \b
    Examples:
      fairplay-print spreadsheet export deck.xlsx
    """
    from ..app.spreadsheet.decks import save_deck

    announce_export(save_deck(open_project(folder), file))


@command.command("import")
@project_option
@dry_run_option
@click.argument("file", type=click.Path(path_type=Path))
def import_(folder: Path | None, dry_run: bool, file: Path) -> None:
    """Read an .xlsx, .ods or .csv file into the content files.

    Two columns, headed 'piece' and 'count', are enough. Rows that differ are changed, new ones are added,
    and pieces that the file lacks are left. A file with an error changes nothing.

    \b
    Examples:
      fairplay-print spreadsheet import deck.xlsx --dry-run
      fairplay-print spreadsheet import counts.csv
    """
    from ..app.exchange import read_given
    from ..app.spreadsheet.decks import apply_deck, plan_deck

    project = open_project(folder)
    data, name = read_given(project.folder, file)
    plan = plan_deck(project, data, name)
    plan.raise_errors()
    if dry_run or not plan.differences:
        show_plan(plan, "Nothing was saved." if plan.differences else "Nothing differs from the project.")
        return
    done = apply_deck(project, data, name, ask(plan))
    show_plan(done.plan, "")
    show_saved(done)

"""Writing the printer's test sheet."""

from dataclasses import replace
from pathlib import Path

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import NOWHERE, Problem, Problems
from ...kit.output import publish
from ...kit.prepared_kit import open_context, printing_of
from ...kit.printouts import Printout, printout_of
from ...layout.context import DrawContext
from ...layout.reports.feeding import draw_feed_test
from ...layout.reports.printer_test import LEAST_SIZE, Calibration, draw_calibration
from ...press.calibration import print_calibration
from ...press.paper import Printing
from ...press.print_jobs import BACKS_SUFFIX, Part, PrintJob, jobs_for
from ...press.sheets import Leaf, Page
from ...project.loading import Project
from ...project.print_choices import Sides
from ...project.print_options import DEFAULTS, Options, explicit
from ...render.pdf.document import render
from .putting_back import putting_back

CALIBRATION = "calibration"
FEED_TEST = "feed-test"


@frozen()
class Calibrated:
    """What `calibrate` wrote. `sheets` gives each PDF in `folder` the paper that it takes."""

    folder: Path
    sheets: dict[str, int]
    warnings: tuple[Problem, ...]
    printout: Printout


def calibrate(
    project: Project, *, lang: str, options: Options, out: Path | None = None, as_download: bool = False
) -> Calibrated:
    """Writes calibration.pdf to <out>/<lang>/, and for a one-sided printer feed-test.pdf.

    A front end that hands them out `as_download` gives them longer names and asks for the results itself, so
    the sheets then show no commands. Raises ProblemError, and then writes nothing.
    """
    problems = Problems()
    context, options = open_context(project, lang, options, problems)
    options = _on_both_sides(options)
    printing, jobs = printing_of(options), []
    problems.raise_errors()
    with problems.gather():
        title = context.say("parts.calibration")
        sheet = printer_test_sheet(context, options, not as_download)
        parts = [Part(title, [print_calibration(sheet, printing)])]
        jobs = jobs_for(context, CALIBRATION, title, parts, printing)
        if printing.sides == Sides.MANUAL:
            jobs += [*_feed_test(context, printing, as_download), *putting_back(context, printing, jobs)]
    problems.add(*context.catalog.untranslated())
    problems.raise_errors()
    files = {job.file: render(job.document) for job in jobs}
    earlier = [f"{name}{suffix}.pdf" for name in (CALIBRATION, FEED_TEST) for suffix in ("", BACKS_SUFFIX)]
    folder = publish(project, out, context.catalog.language.tag, files, earlier)
    sheets = {job.file: job.sheets for job in jobs}
    return Calibrated(folder, sheets, tuple(problems), printout_of(CALIBRATION, jobs, printing))


def printer_test_sheet(context: DrawContext, options: Options, with_commands: bool = True) -> Calibration:
    options = _on_both_sides(options)
    printing = printing_of(options)
    if printing.printable.width < LEAST_SIZE[0] or printing.printable.height < LEAST_SIZE[1]:
        raise NOWHERE.refuse(
            tr("The test sheet does not fit on {paper} paper.", paper=printing.paper),
            tr("Use larger paper, or less margin.").in_terminal("Use larger paper, or less --margin.")
            if printing.margin
            else tr("Use A5 (148x210) or larger."),
        )
    flags = "".join(
        f"--{name} {value} "
        for name in ("paper", "sides", "flip", "margin", "stacks", "feeds")
        if (value := explicit(options).get(name)) != explicit(DEFAULTS).get(name)
    )
    return draw_calibration(
        context,
        printing.page,
        printing.printable,
        printing.back_offset,
        flags if with_commands else None,
        printing.is_american,
        twice=printing.sides == Sides.MANUAL,
    )


def _on_both_sides(options: Options) -> Options:
    """The project may print its kit on one side; this sheet needs both."""
    return options if printing_of(options).two_sided else replace(options, sides=Sides.DUPLEX)


def _feed_test(context: DrawContext, printing: Printing, as_download: bool) -> list[PrintJob]:
    second_file = f"{'…-' * as_download}{FEED_TEST}{BACKS_SUFFIX}.pdf"
    sheet, star = draw_feed_test(context, printing.page, printing.printable, second_file, not as_download)
    title = context.say("feed.title")
    return jobs_for(context, FEED_TEST, title, [Part(title, [Leaf(Page(sheet), Page(star))])], printing)

"""Exporting a game as images, for a print shop or service, or for a virtual table."""

import io
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import Problem, ProblemError, Problems
from ...base.tasks import Task
from ...export.png import png_files
from ...export.presets import read_preset
from ...export.print_shop import USUAL_BLEED, missing_bleed, print_shop_files
from ...export.safe_zone import Size, text_that_is_cut, within_safe_zone
from ...export.services import service_files, unconfirmed_sizes
from ...export.tabletop.assets import local_url
from ...export.tabletop.package import CACHED_URL, packaged
from ...export.tabletop.table import table_files
from ...export.writing import write_export
from ...kit.output import output_folder
from ...kit.prepared_kit import PreparedKit
from ...layout.pieces.drawing import Piece, draw_pieces
from ...project.loading import Project
from ...project.print_choices import Cutter
from ...project.print_options import NO_SECOND_LANG, Options
from ...render.pdf.document import Document
from ...render.png import Files
from .languages import languages_in

_USUAL_DPI = 300


@frozen()
class Export:
    """What was written to `folder`. An export that raises ProblemError writes nothing."""

    folder: Path
    language: str
    files: tuple[str, ...]
    warnings: tuple[Problem, ...]
    second_lang: str | None = None


def export_png(
    project: Project, *, lang: str, options: Options, dpi: int, out: Path | None, task: Task | None = None
) -> Export:
    prepared = _prepare(project, lang, options, task)
    files: Files = {}
    with prepared.problems.gather():
        files = png_files(prepared.pieces, dpi, bool(prepared.options.rounded))
    return write_files(prepared, output_folder(project, out, prepared.language, "png"), files)


def export_pdf(
    project: Project, *, lang: str, options: Options, out: Path | None, task: Task | None = None
) -> Export:
    """Unless `options` give the bleed, it is the usual one, or printer.yaml's if that is more."""
    prepared = _prepare(project, lang, options, task)
    bleed = prepared.printing.bleed
    if options.bleed is None:
        bleed = max(bleed, USUAL_BLEED)
    files: Files = {}
    with prepared.problems.gather():
        files = print_shop_files(prepared.context, prepared.pieces, bleed)
        prepared.problems.add(*missing_bleed(prepared.pieces, bleed))
    return write_files(prepared, output_folder(project, out, prepared.language, "pdf"), files)


def export_for_service(
    service: str, project: Project, *, lang: str, options: Options, out: Path | None, task: Task | None = None
) -> Export:
    problems = Problems()
    problems.add(*project.problems)
    preset = None
    with problems.gather():
        preset = read_preset(project.folder, service, problems)
    if preset is None:
        raise problems.refusal()
    card_size = "{:.3f}x{:.3f}".format(*preset.card.cut_size)
    options = replace(options, card_size=card_size, tile_size=round(preset.tile.cut_size[0], 3))
    prepared = _prepare(replace(project, problems=tuple(problems)), lang, options, task)
    prepared.approve()

    def lay_out(card_size: Size, tile_size: float) -> Sequence[Piece]:
        game = replace(project.game, card_size=card_size, tile_size=tile_size)
        pieces = draw_pieces(prepared.context.for_project(replace(project, game=game), prepared.problems))
        prepared.approve()
        return pieces

    pieces = within_safe_zone(prepared.pieces, preset, lay_out)
    prepared.problems.add(*text_that_is_cut(pieces, preset), *unconfirmed_sizes(preset))
    return write_files(
        prepared, output_folder(project, out, prepared.language, service), service_files(pieces, preset)
    )


def export_tts(
    project: Project,
    *,
    lang: str,
    options: Options,
    base_url: str | None,
    out: Path | None,
    task: Task | None = None,
) -> Export:
    """Without `base_url`, which ends in a slash, the saved object points at the files where they lie."""
    prepared = _prepare(project, lang, options, task)
    context, page = prepared.context, prepared.printing.page
    folder = output_folder(project, out, prepared.language, "tts")
    files: Files = {}
    with prepared.problems.gather():
        pages = [each for book in prepared.rulebooks(page.width, page.height) for each in book.pages]
        title = context.say("parts.document", part=context.say("parts.rulebook"))
        rulebook = Document(
            pages, str(title), prepared.language, author=context.game.author, version=context.game.version
        )
        files = table_files(context, prepared.pieces, rulebook, base_url or local_url(folder))
    return write_files(prepared, folder, files)


def export_html(
    project: Project, *, lang: str, options: Options, out: Path | None, task: Task | None = None
) -> Export:
    """It bears the code of the kit as the project prints it."""
    from ...export.web.rules import rules_page

    prepared = _prepare(project, lang, replace(options, second_lang=NO_SECOND_LANG), task)
    prepared.set_printed_code(PreparedKit(project, lang, Options(), out=out).code)
    page = b""
    with prepared.problems.gather():
        page = rules_page(prepared.context, prepared.facts)
    return write_files(
        prepared, output_folder(project, out, prepared.language, "html"), {"index.html": lambda: page}
    )


def export_as_zip(project: Project, lang: str, kind: str, task: Task) -> tuple[bytes, Export]:
    """With the usual options. It names no folder of this computer."""
    if kind == "png":
        export = export_png(project, lang=lang, options=Options(), dpi=_USUAL_DPI, out=None, task=task)
    elif kind == "pdf":
        export = export_pdf(project, lang=lang, options=Options(), out=None, task=task)
    elif kind == "tts":
        # Not in output/, where a table that the command made may be in use.
        with TemporaryDirectory() as out:
            export = export_tts(
                project, lang=lang, options=Options(), base_url=CACHED_URL, out=Path(out), task=task
            )
            return zipped(packaged(contents_of(export), export.language)), export
    else:
        export = export_for_service(kind, project, lang=lang, options=Options(), out=None, task=task)
    return zipped(contents_of(export)), export


def contents_of(export: Export) -> dict[str, bytes]:
    return {name: (export.folder / name).read_bytes() for name in export.files}


def zipped(files: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def _prepare(project: Project, lang: str, options: Options, task: Task | None) -> PreparedKit:
    """In colour unless asked, whatever printer.yaml says of printing at home. No edition is kept."""
    options = replace(options, low_ink=bool(options.low_ink), large_print=False, cutter=Cutter.NONE)
    prepared = PreparedKit(project, lang, options, draft=True, task=task)
    prepared.examine()
    return prepared


def write_files(prepared: PreparedKit, folder: Path, files: Files) -> Export:
    prepared.approve()
    prepared.task.begin(tr("Drawing the pictures"), len(files))

    def counted(make: Callable[[], bytes]) -> bytes:
        prepared.task.advance()
        return make()

    prepared.problems.add(
        *write_export(folder, {name: partial(counted, make) for name, make in files.items()})
    )
    return Export(folder, prepared.language, tuple(files), tuple(prepared.problems), prepared.second_lang)


def export_languages(
    project: Project, lang: str, export: Callable[..., Export], task: Task
) -> tuple[list[Export], list[Problem], list[str]]:
    """One language, or "all": the exports, all problems, and the languages refused, which stop no other."""
    tags = languages_in(project, lang)
    exports, failed, problems = [], [], Problems()
    task.begin(tr("Exporting"), len(tags) if len(tags) > 1 else None)
    for tag in tags:
        try:
            exports.append(export(lang=tag))
            problems.add(*exports[-1].warnings)
        except ProblemError as refusal:
            failed.append(tag)
            problems.add(*refusal.problems)
        task.advance()
    return exports, list(problems), failed

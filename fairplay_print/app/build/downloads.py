"""What is built, as files to hand over rather than as a folder to look in."""

import io
import zipfile
from dataclasses import dataclass, field
from pathlib import Path

from ...press.jobs import BACKS_SUFFIX, Job
from ...project.loading import Project
from ...project.problem import NOWHERE, Problem
from ..options import Options
from ..output import output_folder
from ..reprint.plan import Plan
from ..reprint.records import EDITIONS, last_edition
from ..reprint.writing import write_reprint
from ..tasks import Task
from .exports import Export, export_for_service, export_pdf, export_png, export_tts
from .kit import approved_jobs, write_kit
from .parts import FILES
from .prepared_kit import PreparedKit
from .printer_test import calibrate
from .putting_back import PUTTING_BACK

_DPI = 300
_SIDES = {"duplex": "both-sides", "manual": "one-side-twice", "fold": "folded", "single": "fronts-only"}


@dataclass(frozen=True)
class Download:
    """`files` are names and bytes, and `sheets` the paper that each PDF takes.

    `edition` is the name under which what they print can be owned. Of the first file's `pages`,
    counted from 1, only the `pages_of_pieces` have a ruler and want thick card.
    """

    files: tuple[tuple[str, bytes], ...]
    warnings: tuple[Problem, ...] = ()
    sheets: dict[str, int] = field(default_factory=dict)
    options: Options | None = None
    edition: str = ""
    folder: Path | None = None
    pages_of_pieces: range = range(0)
    pages: int = 0


def kit_download(project: Project, lang: str, part: str, task: Task) -> Download:
    """A whole kit is built whichever part is wanted, so that its edition is one that can be owned."""
    prepared = PreparedKit(project, lang, Options(), task=task)
    jobs = approved_jobs(prepared, FILES)
    kit = write_kit(prepared, jobs, None, "build")
    if f"{part}.pdf" not in kit.sheets:
        raise NOWHERE.refuse(
            "This kit has no such part.", "A box that is too large for the paper is left out."
        )
    backs = f"{part}{BACKS_SUFFIX}.pdf"
    names = (f"{part}.pdf", backs, f"{PUTTING_BACK}.pdf") if backs in kit.sheets else (f"{part}.pdf",)
    sheets = {name: kit.sheets[name] for name in names if name in kit.sheets}
    return Download(
        _pdfs_in(kit.folder, sheets, _prefix(lang, kit.edition, kit.options)),
        kit.warnings,
        sheets,
        kit.options,
        _record_of(project, kit.edition),
        pages_of_pieces=_pages_of_pieces(jobs[part][0]),
        pages=len(jobs[part][0].pages),
    )


def reprint_download(plan: Plan) -> Download:
    written, project = write_reprint(plan), plan.prepared.project
    return Download(
        _pdfs_in(
            written.folder, written.sheets, _prefix(plan.new.language, plan.new.code, plan.prepared.options)
        ),
        plan.warnings,
        written.sheets,
        plan.prepared.options,
        _record_of(project, plan.new.code),
        pages_of_pieces=_pages_of_pieces(plan.jobs[0]) if plan.jobs else range(0),
        pages=len(plan.jobs[0].pages) if plan.jobs else 0,
    )


def _pages_of_pieces(job: Job) -> range:
    numbers = [number for number, page in enumerate(job.pages, 1) if page.placements]
    if not numbers:
        return range(0)
    # On both sides, the last sheet's back may be blank.
    last = numbers[-1] + (numbers[-1] % 2 if job.document.flip else 0)
    return range(numbers[0], min(last, len(job.pages)) + 1)


def _record_of(project: Project, code: str) -> str:
    """A code may have several printings, and the one just made is meant."""
    last = last_edition(output_folder(project, None, EDITIONS))
    return last.name if last and last.code == code else code


def printer_test_download(project: Project, lang: str) -> Download:
    prefix = f"fair-play-{lang}-"
    made = calibrate(project, lang=lang, download_prefix=prefix)
    return Download(_pdfs_in(made.folder, made.sheets, prefix), made.warnings, made.sheets, made.options)


def export_download(project: Project, lang: str, kind: str, task: Task) -> Download:
    """As one zip file."""
    task.begin("Drawing the pictures")
    export: Export
    if kind == "png":
        export = export_png(project, lang=lang, options=Options(), dpi=_DPI, out=None, task=task)
    elif kind == "pdf":
        export = export_pdf(project, lang=lang, options=Options(), out=None, task=task)
    elif kind == "tts":
        export = export_tts(project, lang=lang, options=Options(), base_url=None, out=None, task=task)
    else:
        export = export_for_service(project, kind, lang=lang, out=None, task=task)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in export.files:
            archive.writestr(name, (export.folder / name).read_bytes())
    return Download(((f"{kind}-{lang}.zip", file.getvalue()),), export.warnings, folder=export.folder)


def _prefix(lang: str, edition: str, options: Options) -> str:
    """All downloads lie in one place, where someone who has changed their mind must find the right one."""
    ink = "low-ink-" if options.low_ink else ""
    return f"fair-play-{lang}-{edition}-{str(options.paper).lower()}-{_SIDES[str(options.sides)]}-{ink}"


def _pdfs_in(folder: Path, sheets: dict[str, int], prefix: str) -> tuple[tuple[str, bytes], ...]:
    return tuple((prefix + name, (folder / name).read_bytes()) for name in sheets)

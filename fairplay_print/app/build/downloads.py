"""What is built, as files to hand over rather than as a folder to look in."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...press.jobs import BACKS_SUFFIX, Job, Part, jobs_for
from ...project.loading import Project
from ...project.problem import NOWHERE, Problem
from ..options import Options
from ..output import output_folder
from ..reprint.plan import Plan
from ..reprint.records import EDITIONS, last_edition
from ..reprint.writing import write_reprint
from ..tasks import Task
from .exports import Export, export_for_service, export_pdf, export_png, export_tts
from .kit import approved_jobs, rendered, write_kit
from .parts import FILES, Parts
from .prepared_kit import PreparedKit
from .printer_test import calibrate
from .putting_back import PUTTING_BACK

_DPI = 300
_SIDES = {"duplex": "both-sides", "manual": "one-side-twice", "fold": "folded", "single": "fronts-only"}


@dataclass(frozen=True)
class Download:
    """`files` are names and bytes, and `sheets` the paper that each PDF takes.

    `edition` is the name under which what they print can be owned. Of the first file's `pages`,
    counted from 1, only the `pages_of_pieces` have a ruler and want thick card. `sides` is how that file is
    printed: a box has no backs whatever the options say, and a booklet always has them.
    """

    files: tuple[tuple[str, bytes], ...]
    warnings: tuple[Problem, ...] = ()
    sheets: dict[str, int] = field(default_factory=dict)
    options: Options | None = None
    edition: str = ""
    folder: Path | None = None
    pages_of_pieces: range = range(0)
    pages: int = 0
    sides: str = "single"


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
    files = {name: (kit.folder / name).read_bytes() for name in sheets}
    made = _download(prepared, kit.edition, jobs[part], files, sheets)
    return replace(made, warnings=kit.warnings, edition=_record_of(project, kit.edition))


def sheet_download(project: Project, lang: str, part: str, index: int, task: Task) -> Download:
    """One sheet of a part, just as it is in the kit, in place of one that was spoilt. Nothing is kept."""
    prepared = PreparedKit(project, lang, Options(), task=task)
    whole = Parts(prepared).part(part)
    prepared.approve()
    sheet = Part(whole.title, [whole.leaves[index]])
    jobs = jobs_for(prepared.context, f"{part}-sheet-{index + 1}", whole.title, [sheet], prepared.printing)
    sheets = {job.file: job.sheets for job in jobs}
    return _download(prepared, prepared.code, jobs, rendered(jobs, task), sheets)


def reprint_download(plan: Plan) -> Download:
    written = write_reprint(plan)
    files = {name: (written.folder / name).read_bytes() for name in written.sheets}
    made = _download(plan.prepared, plan.new.code, plan.jobs, files, written.sheets)
    return replace(made, warnings=plan.warnings, edition=_record_of(plan.prepared.project, plan.new.code))


def _download(
    prepared: PreparedKit, code: str, jobs: Sequence[Job], files: dict[str, bytes], sheets: dict[str, int]
) -> Download:
    """All downloads lie in one place, where someone who has changed their mind must find the right one."""
    options, sides = prepared.options, _sides_of(jobs, prepared.options)
    ink = "low-ink-" if options.low_ink else ""
    prefix = f"fair-play-{prepared.language}-{code}-{str(options.paper).lower()}-{_SIDES[sides]}-{ink}"
    return Download(
        tuple((prefix + name, data) for name, data in files.items()),
        sheets=sheets,
        options=options,
        pages_of_pieces=_pages_of_pieces(jobs[0]) if jobs else range(0),
        pages=len(jobs[0].pages) if jobs else 0,
        sides=sides,
    )


def _sides_of(jobs: Sequence[Job], options: Options) -> str:
    if any(job.document.flip for job in jobs):
        return "duplex"
    if any(job.file.endswith(f"{BACKS_SUFFIX}.pdf") for job in jobs):
        return "manual"
    placed = {placement.side for job in jobs for page in job.pages for placement in page.placements}
    return "fold" if options.sides == "fold" and "back" in placed else "single"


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
    files = tuple((prefix + name, (made.folder / name).read_bytes()) for name in made.sheets)
    return Download(files, made.warnings, made.sheets, made.options, sides=str(made.options.sides))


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

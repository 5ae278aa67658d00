"""What is built, as files to hand over rather than as a folder to look in."""

import io
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field, replace
from hashlib import blake2b

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import Problem
from ..base.tasks import Task
from ..editions.records import EDITIONS, last_edition
from ..kit.output import output_folder
from ..kit.parts import FILES, KIT, Parts
from ..kit.prepared_kit import PreparedKit
from ..kit.printouts import Printout, printout_of
from ..kit.tuck_boxes import larger_papers
from ..press.cut_files import CUTS
from ..press.print_jobs import Part, PrintJob, jobs_for
from ..project.loading import Project
from ..project.print_choices import Sides
from ..project.print_options import Options
from .build.exports import contents_of, export_as_zip, export_html, zipped
from .build.kit import approved_jobs, write_kit
from .build.printer_test import calibrate
from .build.putting_back import PUTTING_BACK
from .build.writing import cut_files, rendered
from .expansions.export import export_expansion
from .reprint.chosen_pieces import PIECES, ChosenPieces
from .reprint.plan import ReprintPlan
from .reprint.writing import write_reprint

_SIDES = {
    Sides.DUPLEX: "both-sides",
    Sides.MANUAL: "one-side-twice",
    Sides.FOLD: "folded",
    Sides.SINGLE: "fronts-only",
}


@frozen()
class Download:
    """`files` are names and bytes. `sheets` has the paper that each PDF takes, by its name in output/.

    `edition` is the name under which what they print can be owned. A tuck box that was left out would fit
    on the `larger_papers`. With `among_others`, its pieces join those of a box that is already printed.
    """

    files: tuple[tuple[str, bytes], ...]
    warnings: tuple[Problem, ...] = ()
    sheets: dict[str, int] = field(default_factory=dict)
    printout: Printout | None = None
    among_others: bool = False
    edition: str = ""
    larger_papers: Sequence[str] = ()


def kit_download(project: Project, lang: str, part: str, options: Options, task: Task) -> Download:
    """A part is no kit, and is never taken for the box that someone has printed."""
    prepared = PreparedKit(project, lang, options, task=task)
    jobs = approved_jobs(prepared, FILES if part == KIT else [part])
    papers = larger_papers(prepared) if part == "box" else []
    if not jobs[part]:
        return Download((), tuple(prepared.problems), larger_papers=papers)
    kit = write_kit(prepared, jobs, None, "build" if part == KIT else "part")
    wanted = [*jobs[part], *(jobs[PUTTING_BACK] if kit.printouts[part].backs else [])]
    sheets = {job.file: job.sheets for job in wanted}
    files = {name: (kit.folder / name).read_bytes() for name in sheets}
    made = _download(prepared, kit.edition, part, jobs[part], files, sheets)
    return replace(
        made, warnings=kit.warnings, edition=_record_of(project, kit.edition), larger_papers=papers
    )


def sheet_download(prepared: PreparedKit, part: str, index: int) -> Download:
    """One sheet of a part, just as it is in the kit, in place of one that was spoilt. Nothing is kept."""
    whole = Parts(prepared).part(part)
    prepared.approve()
    sheet = Part(whole.title, [whole.leaves[index]])
    jobs = jobs_for(prepared.context, f"{part}-sheet-{index + 1}", whole.title, [sheet], prepared.printing)
    sheets = {job.file: job.sheets for job in jobs}
    files = rendered(jobs, prepared.task)
    return _download(prepared, prepared.code, part, jobs, files, sheets, among_others=True)


def reprint_download(plan: ReprintPlan) -> Download:
    written = write_reprint(plan)
    files = {name: (written.folder / name).read_bytes() for name in written.sheets}
    made = _download(plan.prepared, plan.new.code, "reprint", plan.jobs, files, written.sheets, True)
    return replace(made, warnings=plan.warnings, edition=written.name)


def pieces_download(chosen: ChosenPieces, counts: Mapping[str, int], sets: Collection[int]) -> Download:
    jobs, prepared = chosen.jobs(counts, sets), chosen.prepared
    folder, sheets = chosen.write(jobs, None), {job.file: job.sheets for job in jobs}
    files = {name: (folder / name).read_bytes() for name in sheets}
    code = chosen.box.code if chosen.box else PIECES
    made = _download(prepared, code, PIECES, jobs, files, sheets, among_others=bool(chosen.box))
    return replace(made, warnings=tuple(prepared.problems))


def printer_test_download(project: Project, lang: str, options: Options) -> Download:
    made = calibrate(project, lang=lang, options=options, as_download=True)
    files = {name: (made.folder / name).read_bytes() for name in made.sheets}
    prefix = f"fair-play-{lang}-{_stamp(files.values())}-"
    return Download(_prefixed(prefix, files), made.warnings, made.sheets, made.printout)


def export_download(project: Project, lang: str, kind: str, task: Task, paper: str | None = None) -> Download:
    task.begin(tr("Drawing the pictures"))
    if kind == "html":
        export = export_html(project, lang=lang, options=Options(), out=None, task=task)
        (page,) = contents_of(export).values()
        return Download(((f"{_named(lang, None)}-{_stamp([page])}-rules.html", page),), export.warnings)
    if kind == "expansion":
        export = export_expansion(project, lang=lang, options=Options(paper=paper), out=None, task=task)
        data = zipped(contents_of(export))
    else:
        data, export = export_as_zip(project, lang, kind, task)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:  # Its own bytes change with the time of day.
        stamp = _stamp(f"{each.filename} {each.CRC}".encode() for each in archive.infolist())
    return Download(((f"{_named(lang, export.second_lang)}-{stamp}-{kind}.zip", data),), export.warnings)


def _download(
    prepared: PreparedKit,
    code: str,
    part: str,
    jobs: Sequence[PrintJob],
    files: dict[str, bytes],
    sheets: dict[str, int],
    among_others: bool = False,
) -> Download:
    printout = printout_of(part, jobs, prepared.printing) if jobs else None
    sides = _SIDES[printout.printing.sides if printout else Sides.SINGLE]
    paper, ink = prepared.printing.paper, "low-ink-" if prepared.options.low_ink else ""
    name = _named(prepared.language, prepared.second_lang)
    prefix = f"{name}-{code}-{_stamp(files.values())}-{paper}-{sides}-{ink}"
    if cuts := cut_files(jobs, prepared.task):
        files, sheets = files | {f"{CUTS}.zip": zipped(cuts)}, sheets | {CUTS: 0}
    return Download(_prefixed(prefix, files), sheets=sheets, printout=printout, among_others=among_others)


def _prefixed(prefix: str, files: Mapping[str, bytes]) -> tuple[tuple[str, bytes], ...]:
    return tuple((prefix + name, data) for name, data in files.items())


def _named(lang: str, second_lang: str | None) -> str:
    return f"fair-play-{lang}-and-{second_lang}" if second_lang else f"fair-play-{lang}"


def _stamp(contents: Iterable[bytes]) -> str:
    """All downloads lie in one place. Files that go together share a stamp, and any change gives another."""
    return blake2b(b"".join(contents), digest_size=3).hexdigest()


def _record_of(project: Project, code: str) -> str:
    """A code may have several printings, and the one just made is meant."""
    last = last_edition(output_folder(project, None, EDITIONS))
    return last.name if last and last.code == code else code

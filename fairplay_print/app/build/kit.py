"""Checking and building a kit."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...i18n.language import ENGLISH
from ...press.jobs import BACKS_SUFFIX, Job
from ...project.files.json_files import json_bytes
from ...project.loading import Project
from ...project.problem import NOWHERE, Problem, ProblemError, did_you_mean
from ...render.pdf.content import Painter
from ...render.pdf.document import render
from ..options import Options
from ..output import output_folder, publish
from ..reprint.editions import edition_path
from ..tasks import Task
from .manifest import MANIFEST, edition_of, manifest
from .parts import FILES, KIT, Parts, lay_out_everything
from .prepared_kit import PreparedKit


@dataclass(frozen=True)
class Kit:
    """What `build` wrote. `sheets` gives each PDF in `folder` the paper that it takes."""

    folder: Path
    language: str
    edition: str
    options: Options
    sheets: dict[str, int]
    warnings: tuple[Problem, ...]


def check(
    project: Project, *, lang: str = ENGLISH, options: Options | None = None, task: Task | None = None
) -> list[Problem]:
    """Every error and warning in the files, the deck and the layout. Nothing is written."""
    try:
        prepared = PreparedKit(project, lang, options or Options(), thorough=True, task=task)
    except ProblemError as refusal:
        return list(refusal.problems)
    lay_out_everything(prepared)
    return [*prepared.problems, *prepared.context.catalog.untranslated()]


def build(
    project: Project,
    *,
    lang: str = ENGLISH,
    options: Options | None = None,
    only: Collection[str] | None = None,
    out: Path | str | None = None,
    strict: bool = False,
    task: Task | None = None,
) -> Kit:
    """Writes the PDFs and the manifest to <out>/<lang>/. Raises ProblemError, and then writes nothing."""
    names = chosen_files(only)
    prepared = PreparedKit(project, lang, options or Options(), task=task)
    parts = Parts(prepared)
    jobs = {name: parts.jobs(name) for name in names}
    prepared.approve(strict)
    # A look at one part does not change how the kit that someone owns was printed.
    keep = KIT in names or not edition_path(output_folder(project, out), edition_of(prepared)).exists()
    return write_kit(prepared, jobs, out, keep_edition=keep)


def chosen_files(only: Collection[str] | None) -> Sequence[str]:
    for name in only or ():
        if name not in FILES:
            raise NOWHERE.refuse(f"A kit has no file '{name}'.", did_you_mean(name, FILES))
    return [name for name in FILES if not only or name in only]


def write_kit(
    prepared: PreparedKit, jobs: dict[str, list[Job]], out: Path | str | None, keep_edition: bool
) -> Kit:
    painter = Painter()
    written = [job for group in jobs.values() for job in group]
    prepared.task.begin("Writing the PDFs", len(written))
    files = {}
    for job in written:
        files[job.file] = render(job.document, painter)
        prepared.task.advance()
    replaced = [f"{name}{suffix}.pdf" for name in jobs for suffix in ("", BACKS_SUFFIX)]
    edition = edition_of(prepared)
    listed = [job for name, group in jobs.items() if name != KIT for job in group]
    path = output_folder(prepared.project, out, prepared.language) / MANIFEST
    files[MANIFEST] = json_bytes(manifest(edition, listed, replaced, path))
    folder = publish(
        prepared.project, out, prepared.language, files, replaced, edition if keep_edition else None
    )
    sheets = {job.file: job.sheets for job in written}
    return Kit(folder, prepared.language, prepared.code, prepared.options, sheets, tuple(prepared.problems))

"""Writing a reprint: its sheets, its slip, and the edition that the box then is."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...base.frozen import frozen
from ...editions.records import EDITIONS, new_record
from ...kit.manifest import placements
from ...kit.output import output_folder
from ...layout.reports.reprint_slip import PlannedCopies, Slip, draw_slip
from ...press.books import book_page_size, print_book
from ...press.print_jobs import BACKS_SUFFIX, Part, PrintJob, jobs_for
from ...project.files.format import FORMAT
from ...project.files.json_files import json_bytes
from ...project.print_choices import Sides
from ..build.putting_back import putting_back
from ..build.writing import write_jobs
from .plan import ReprintPlan

_FILES = ("reprint.pdf", f"reprint{BACKS_SUFFIX}.pdf", "reprint-slip.pdf", "reprint.json")


@frozen()
class Reprint:
    """`sheets` gives each PDF in `folder` the paper that it takes. `name` finds its edition again."""

    folder: Path
    sheets: dict[str, int]
    name: str


def write_reprint(plan: ReprintPlan) -> Reprint:
    """The plan's box becomes the last one, which `own` takes. What is owned stays as it is.

    One for only some sets never becomes the last, or the others would be taken for changed too.
    """
    prepared = plan.prepared
    jobs = [*plan.jobs, *(_slip(plan) if plan.changes_anything else [])]
    jobs += putting_back(prepared.context, prepared.printing, jobs)
    prepared.approve()
    record = {"reprint.json": json_bytes(_as_json(plan))} if plan.changes_anything else {}
    # Whoever starts from a preview has said that it is a box.
    edition = replace(plan.new, made="trial") if plan.new.made == "part" else plan.new
    edition = replace(edition, made="part") if plan.leaves_sets_out else edition
    folder = write_jobs(prepared, jobs, plan.out, record, _FILES, edition)
    name, _ = new_record(output_folder(prepared.project, plan.out, EDITIONS), edition)
    return Reprint(folder, {job.file: job.sheets for job in jobs}, name)


def _as_json(plan: ReprintPlan) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "since": plan.old.code,
        "edition": plan.new.code,
        "add": _counts(plan.to_print) + _counts(plan.put_back),
        "remove": _counts(plan.take_out),
        "print": _counts(plan.to_print),
        "put_back": _counts(plan.put_back),
        "upgrade_only": _counts(plan.upgrade_only),
        "rules_changed": plan.rules_changed,
        "placements": placements(plan.jobs),
    }


def _counts(lines: Iterable[PlannedCopies]) -> Counter[str]:
    return Counter({line.id: line.count for line in lines})


def _slip(plan: ReprintPlan) -> list[PrintJob]:
    slip = Slip(
        plan.old.code,
        plan.new.code,
        plan.to_print,
        plan.put_back,
        plan.take_out,
        some_replaced=plan.some_replaced,
        rules_changed=plan.rules_changed,
        new_backs_must_match=plan.backs_must_match,
        for_sets=any(plan.prepared.sets),
    )
    context, one_sided = plan.prepared.context, replace(plan.prepared.printing, sides=Sides.SINGLE)
    title = context.say("parts.slip")
    book = draw_slip(context, slip, *book_page_size(one_sided))
    return jobs_for(context, "reprint-slip", title, [Part(title, print_book(book, one_sided))], one_sided)

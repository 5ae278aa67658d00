"""Printing only what differs from the edition that a user owns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...graphics.picture import Picture
from ...i18n.language import ENGLISH
from ...i18n.messages.catalog import known_tag
from ...i18n.text import literal
from ...layout.context import DrawContext
from ...layout.pieces.drawing import Piece, draw_car, draw_card, draw_tile
from ...layout.reports.reprint_slip import Slip, SlipLine, draw_slip
from ...press.books import print_book
from ...press.imposition import copies_of, on_fewest_sheets
from ...press.jobs import BACKS_SUFFIX, Job, Part, jobs_for
from ...press.sheets import print_sheets
from ...project.files.json_files import json_bytes
from ...project.loading import Project
from ...project.model import FORMAT, Car, Card, Tile
from ...project.problem import Problem, Problems
from ...render.pdf.content import Painter
from ...render.pdf.document import render
from ..build.manifest import edition_of, placements
from ..build.parts import Parts
from ..build.prepared_kit import PreparedKit
from ..options import DEFAULTS, Options, over
from ..output import output_folder, publish
from .editions import Edition, Stock, kept_editions

_FILES = ("reprint.pdf", f"reprint{BACKS_SUFFIX}.pdf", "reprint-slip.pdf", "reprint.json")


@dataclass(frozen=True)
class Reprint:
    """`add` and `remove` hold just the copies concerned. `sheets` gives each PDF written its paper."""

    folder: Path
    old: Edition
    new: Edition
    add: tuple[Stock, ...]
    remove: tuple[Stock, ...]
    sheets: dict[str, int]
    warnings: tuple[Problem, ...]

    @property
    def rules_changed(self) -> bool:
        return rules_changed(self.old, self.new)


def rules_changed(old: Edition, new: Edition) -> bool:
    return bool(old.rules) and old.rules != new.rules


def lacking(have: Sequence[Stock], want: Sequence[Stock]) -> tuple[Stock, ...]:
    """The copies in `want` that are not in `have`. A changed face or back makes a different piece."""
    held = {(stock.id, stock.fingerprint): stock.count for stock in have}
    short = (replace(s, count=s.count - held.get((s.id, s.fingerprint), 0)) for s in want if s.kind != "box")
    return tuple(stock for stock in short if stock.count > 0)


def likely_editions(
    project: Project, out: Path | None, lang: str | None, problems: Problems, options: Options | None = None
) -> list[Edition]:
    """The editions that the user may own: those in the language that differ from the project, oldest first.

    Where none differs, the latest stands for them all.
    """
    kept = kept_editions(output_folder(project, out), problems)
    tag = known_tag(project, lang or ENGLISH)
    editions = [edition for edition in kept if edition.language == tag] or kept
    codes: dict[tuple[object, ...], str] = {}
    differing = []
    for edition in editions:
        told = over(options or Options(), edition.options)
        look = (lang or edition.language, told.low_ink, told.card_size, told.tile_size)
        if look not in codes:
            codes[look] = PreparedKit(project, lang or edition.language, told).code
        if edition.code != codes[look]:
            differing.append(edition)
    return differing or editions[-1:]


def reprint(
    project: Project, old: Edition, lang: str | None, options: Options, out: Path | None, rulebook: bool
) -> Reprint:
    told = over(options, old.options)
    if options.back_offset is None and told.back_offset == DEFAULTS.back_offset:
        told = replace(told, back_offset=None)  # The printer may have been measured since.
    prepared = PreparedKit(project, lang or old.language, told)
    new = edition_of(prepared)
    add, remove = lacking(old.stock, new.stock), lacking(new.stock, old.stock)
    changed = bool(add or remove or rules_changed(old, new))
    jobs = _pieces(prepared, add, rulebook)
    slip = _slip(prepared, old, new, add, remove) if changed else []
    prepared.approve()
    painter = Painter()
    files = {job.file: render(job.document, painter) for job in (*jobs, *slip)}
    if changed:
        files["reprint.json"] = json_bytes(
            {
                "format": FORMAT,
                "since": old.code,
                "edition": new.code,
                "add": {stock.id: stock.count for stock in add},
                "remove": {stock.id: stock.count for stock in remove},
                "rules_changed": rules_changed(old, new),
                "placements": placements(jobs),
            }
        )
    folder = publish(project, out, prepared.language, files, _FILES, new if add or remove else None)
    sheets = {job.file: job.sheets for job in (*jobs, *slip)}
    return Reprint(folder, old, new, add, remove, sheets, tuple(prepared.problems))


def _pieces(prepared: PreparedKit, add: Sequence[Stock], rulebook: bool) -> list[Job]:
    context, printing, title = prepared.context, prepared.printing, prepared.context.say("parts.reprint")
    pieces = {piece.id: piece for piece in prepared.pieces}
    copies = [copy for stock in add for copy in copies_of(pieces[stock.id], printing, stock.count)]
    parts = [
        Part(title, print_sheets(context, on_fewest_sheets(copies, printing), printing, title, prepared.code))
    ]
    parts += [Parts(prepared).part("rulebook")] if rulebook else []
    return jobs_for(context, "reprint", title, parts, printing) if any(part.leaves for part in parts) else []


def _slip(
    prepared: PreparedKit, old: Edition, new: Edition, add: Sequence[Stock], remove: Sequence[Stock]
) -> list[Job]:
    context, pieces = prepared.context, {piece.id: piece for piece in prepared.pieces}
    taken_out = [
        SlipLine(
            literal(stock.name, old.language),
            stock.count,
            _former_picture(prepared, old, stock, pieces.get(stock.id)),
        )
        for stock in remove
    ]
    slip = Slip(
        old.code,
        new.code,
        [SlipLine(pieces[stock.id].name, stock.count, pieces[stock.id].front) for stock in add],
        taken_out,
        some_replaced=bool({stock.id for stock in add} & {stock.id for stock in remove}),
        rules_changed=rules_changed(old, new),
        new_backs_must_match=any(stock.kind in ("card", "tile") for stock in add),
    )
    one_sided, title = replace(prepared.printing, sides="single"), context.say("parts.slip")
    book = draw_slip(context, slip, one_sided.page.width, one_sided.page.height)
    return jobs_for(context, "reprint-slip", title, [Part(title, print_book(book, one_sided))], one_sided)


def _former_picture(
    prepared: PreparedKit, old: Edition, stock: Stock, present: Piece | None
) -> Picture | None:
    """None for a piece that was redrawn: its old look is gone, and the new one would mislead."""
    if present:
        return present.front if present.fingerprint == stock.fingerprint else None
    problems = Problems()
    context = DrawContext(prepared.project, prepared.context.catalog, problems, prepared.context.low_ink)
    match next((piece for piece in (old.game.pieces if old.game else ()) if piece.id == stock.id), None):
        case Card() as card:
            picture = draw_card(context, card)
        case Tile() as tile:
            picture = draw_tile(context, tile)[0]
        case Car() as car:
            picture = draw_car(context, car)
        case _:
            return None
    return None if problems.has_errors else context.finished(picture)

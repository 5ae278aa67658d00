"""An expansion for owners of the standard game: its sheets, its leaflet and its file."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...base.phrases import Phrase, tr
from ...base.problem import NOWHERE, Problems
from ...base.tasks import Task
from ...editions.records import ready_editions, standard_game
from ...kit.output import output_folder
from ...kit.piece_sheets import print_pieces
from ...kit.prepared_kit import PreparedKit
from ...layout.context import DrawContext
from ...layout.pieces.drawing import Piece, Pieces
from ...layout.pieces.set_marks import with_expansion_mark
from ...layout.reports.leaflet import Leaflet, draw_leaflet
from ...layout.reports.reprint_slip import PlannedCopies
from ...press.books import book_page_size, print_book
from ...press.print_jobs import Part, jobs_for
from ...project.loading import Project, require_valid
from ...project.model import Tile
from ...project.print_choices import Facing
from ...project.print_options import DEFAULTS, NO_SECOND_LANG, Options, merged
from ..build.exports import Export, write_files
from ..build.writing import rendered
from ..project_file import ENDING
from ..reprint.standard_kits import standard_kit
from .file import Expansion, expansion_bytes, expansion_of, standard_of

# What a sheet's margin has room for.
_LONGEST_CODE = 8
_SEND_IT_WHOLE = tr(
    "Hand on the whole game instead: its PDF from Print, or “Save to send” under My box."
).in_terminal("Hand on the whole kit from 'build' instead, or put that back as it was.")


def export_expansion(
    project: Project, *, lang: str, options: Options, out: Path | None, task: Task | None = None
) -> Export:
    """It is for someone else's printer and a standard box, so only the paper comes from printer.yaml."""
    game, standard = require_valid(project).game, standard_game()
    usual = replace(
        DEFAULTS, paper=None, second_lang=NO_SECOND_LANG, stacks=Facing.UNKNOWN, feeds=Facing.UNKNOWN
    )
    usual = replace(
        usual,
        card_size="{:g}x{:g}".format(*game.card_size),
        tile_size=game.tile_size,
        tile_thickness=usual.thickness,
    )
    prepared = PreparedKit(project, lang, merged(options, usual), draft=True, task=task)
    prepared.set_printed_code(game.version if 0 < len(game.version) <= _LONGEST_CODE else "+")
    prepared.approve()
    expansion, context = expansion_of(project), prepared.context
    counted, remove, explained = _pieces(prepared, expansion)
    _refuse_unless_it_mixes(prepared, {piece.kind for piece, _ in counted} or {"card", "tile"})
    settings = ((g.hand_size, g.min_players, g.max_players, sorted(g.die)) for g in (game, standard))
    if not (expansion.pieces or expansion.house_rules or next(settings) != next(settings)):
        raise NOWHERE.refuse(
            tr("This game has no piece or rule that the standard one lacks."),
            tr("Invent a piece, or add an extra, under Pieces.").in_terminal("Invent a piece, or see 'add'."),
        )
    title = context.say("expansion.title")
    counted = [(with_expansion_mark(context, piece), count) for piece, count in counted]
    add = [PlannedCopies(piece.kind, piece.id, count, piece.name, piece.front) for piece, count in counted]
    book = draw_leaflet(
        context, Leaflet(add, remove, explained, standard), prepared.facts, *book_page_size(prepared.printing)
    )
    jobs = jobs_for(
        context, "leaflet", title, [Part(title, print_book(book, prepared.printing))], prepared.printing
    )
    if counted:
        sheets = Part(title, print_pieces(prepared, counted, "expansion", title))
        jobs = jobs_for(context, "expansion", title, [sheets], prepared.printing) + jobs
    if _looks_different(prepared, expansion):
        cause = tr("These PDFs have your whole look. The file has only its pieces' own pictures and words.")
        remedy = tr(
            "The pieces still mix, since their backs match. “Save to send” under My box hands on everything."
        )
        prepared.problems.add(NOWHERE.warning(cause, remedy))
    prepared.approve()
    files = rendered(jobs, prepared.task) | {f"expansion{ENDING}": expansion_bytes(expansion, context)}
    made: dict[str, Callable[[], bytes]] = {name: partial(files.__getitem__, name) for name in files}
    return write_files(prepared, output_folder(project, out, prepared.language, "expansion"), made)


def _pieces(
    prepared: PreparedKit, expansion: Expansion
) -> tuple[list[tuple[Piece, int]], list[PlannedCopies], dict[str, Piece]]:
    """What to print, what to take out, and what to explain."""
    context, game, standard = prepared.context, prepared.context.game, standard_game()
    usual = replace(standard, card_size=game.card_size, tile_size=game.tile_size)
    old, new = Pieces(context.for_project(replace(context.project, game=usual), Problems())), prepared.by_id
    added, removed, explained = {"aid": game.max_players - standard.max_players}, {}, {}
    if old["aid"].fingerprint != new["aid"].fingerprint:
        added["aid"], removed["aid"] = game.max_players, standard.max_players
    if sorted(game.die) != sorted(standard.die):
        added["die"], removed["die"] = int("die" in new), 1
    for piece in expansion.pieces:
        before = standard_of(piece)
        had, is_new = before.count if before else 0, expansion.is_redesigned(piece)
        if piece.count and is_new:
            explained[piece.id] = new[piece.id]
            if before and isinstance(piece, Tile):  # It has no words on it.
                is_new = old[piece.id].fingerprint != new[piece.id].fingerprint
        kept = 0 if is_new else min(had, piece.count)
        added |= {piece.id: piece.count - kept} if piece.count else {}
        removed |= {piece.id: had - kept} if had > kept else {}
    remove = [PlannedCopies(old[i].kind, i, count, old[i].name, old[i].front) for i, count in removed.items()]
    return [(new[name], added[name]) for name in new if added.get(name, 0) > 0], remove, explained


def _refuse_unless_it_mixes(prepared: PreparedKit, kinds: Collection[str]) -> None:
    """By the game as it is designed, whatever size or ink it is printed in."""
    project, standard = prepared.project, standard_game()
    pieces = Pieces(DrawContext(project, prepared.context.catalog.afresh(), Problems()))
    backs = {stock.back for edition in ready_editions() for stock in edition.stock}
    causes: list[Phrase] = []
    if "card" in kinds and project.game.card_size != standard.card_size:
        causes.append(tr("This game's cards have another size, so they cannot mix with a standard box."))
    elif "card" in kinds and pieces.card_back.digest not in backs:
        causes.append(tr("This game's cards have other backs, which would give them away in a standard box."))
    if "tile" in kinds and project.game.tile_size != standard.tile_size:
        causes.append(tr("This game's tiles have another size, so they cannot mix with a standard box."))
    elif "tile" in kinds and pieces.tile_back.digest not in backs:
        causes.append(tr("This game's tiles have other backs, which would give them away in a standard box."))
    prepared.problems.add(*(NOWHERE.error(cause, _SEND_IT_WHOLE) for cause in causes))
    prepared.problems.raise_errors()


def _looks_different(prepared: PreparedKit, expansion: Expansion) -> bool:
    """Judged by the pieces that the expansion leaves as they are."""
    standard = standard_kit(prepared.contents)
    untouched = (piece.id for piece in prepared.context.game.pieces if not expansion.is_redesigned(piece))
    return standard is not None and any(
        name in standard.by_id and standard.by_id[name].fingerprint != prepared.by_id[name].fingerprint
        for name in untouched
    )

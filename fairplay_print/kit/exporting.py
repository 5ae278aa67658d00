"""Exporting a game as images, for a print service, or for a virtual table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..export.images import Files
from ..export.png import png_files
from ..export.presets import read_preset
from ..export.safe_zone import Size, text_that_is_cut, within_safe_zone
from ..export.services import service_files, unconfirmed_sizes
from ..export.tabletop.assets import local_url
from ..export.tabletop.table import table_files
from ..export.writing import write_export
from ..layout.pieces import Piece, draw_pieces
from ..layout.rulebook.outline import draw_rulebook
from ..layout.studio import Studio
from ..press.pdf.document import Document
from ..project.loading import Project
from ..project.problem import Problem, Problems
from .options import Options
from .output import output_folder
from .proof import Proof


@dataclass(frozen=True)
class Export:
    """What was written to `folder`. An export that raises ProblemError writes nothing."""

    folder: Path
    language: str
    files: tuple[str, ...]
    warnings: tuple[Problem, ...]


def export_png(project: Project, *, lang: str, options: Options, dpi: int, out: Path | None) -> Export:
    proof = _proof(project, lang, options)
    files: Files = {}
    with proof.problems.gather():
        files = png_files(proof.pieces, dpi)
    return _write(proof, output_folder(project, out, proof.language, "png"), files)


def export_for_service(project: Project, service: str, *, lang: str, out: Path | None) -> Export:
    problems = Problems()
    problems.add(*project.problems)
    preset = None
    with problems.gather():
        preset = read_preset(project.folder, service, problems)
    if preset is None:
        raise problems.refusal()
    sizes = Options(
        card_size="{:.3f}x{:.3f}".format(*preset.card.cut_size), tile_size=round(preset.tile.cut_size[0], 3)
    )
    proof = _proof(replace(project, problems=tuple(problems)), lang, sizes)
    proof.approve()

    def lay_out(card_size: Size, tile_size: float) -> Sequence[Piece]:
        game = replace(project.game, card_size=card_size, tile_size=tile_size)
        pieces = draw_pieces(Studio(replace(project, game=game), proof.studio.words, proof.problems))
        proof.approve()
        return pieces

    pieces = within_safe_zone(proof.pieces, preset, lay_out)
    proof.problems.add(*text_that_is_cut(pieces, preset), *unconfirmed_sizes(preset))
    return _write(proof, output_folder(project, out, proof.language, service), service_files(pieces, preset))


def export_tts(
    project: Project, *, lang: str, options: Options, base_url: str | None, out: Path | None
) -> Export:
    """Without `base_url`, which ends in a slash, the saved object points at the files where they lie."""
    proof = _proof(project, lang, options)
    studio, page = proof.studio, proof.printing.page
    folder = output_folder(project, out, proof.language, "tts")
    files: Files = {}
    with proof.problems.gather():
        book = draw_rulebook(studio, proof.facts, page.width, page.height)
        title = studio.say("parts.document", part=studio.say("parts.rulebook"))
        rulebook = Document(book.pages, str(title), proof.language)
        files = table_files(studio, proof.pieces, rulebook, base_url or local_url(folder))
    return _write(proof, folder, files)


def _proof(project: Project, lang: str, options: Options) -> Proof:
    """In colour unless asked, whatever printer.yaml says of the printer at home. No edition is kept."""
    return Proof(project, lang, replace(options, low_ink=bool(options.low_ink)), draft=True)


def _write(proof: Proof, folder: Path, files: Files) -> Export:
    proof.approve()
    write_export(folder, files)
    return Export(folder, proof.language, tuple(files), tuple(proof.problems))

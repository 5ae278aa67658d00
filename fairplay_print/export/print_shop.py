"""PDFs for a print shop: each copy of a piece on a page of its own, then its back, with bleed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PIL import ImageChops

from ..base.phrases import tr, trn
from ..base.problem import NOWHERE, Problem
from ..base.subjects import PieceId
from ..graphics.geometry import moved
from ..graphics.picture import Group, Picture
from ..layout.context import DrawContext
from ..layout.pieces.drawing import Piece
from ..project.sizes import MM_PER_INCH
from ..render.pdf.document import Document, render
from ..render.png import Files, pixels_of, rasterise
from .designs import designs_of

USUAL_BLEED = 3.0
_KINDS = ("card", "tile", "aid")
# Two pixels a millimetre are enough to see whether there is ink at an edge.
_GLANCE = 2 * MM_PER_INCH


def print_shop_files(context: DrawContext, pieces: Sequence[Piece], bleed: float) -> Files:
    """A file for each kind, since a shop cuts one size at a time."""
    files: Files = {}
    for kind in _KINDS:
        pages: list[Picture] = []
        for design in designs_of(piece for piece in pieces if piece.kind == kind):
            pages += [_with_bleed(face, bleed) for face in design.faces.values()] * design.count
        if pages:
            title = str(context.say("parts.document", part=context.say(f"parts.{kind}s")))
            document = Document(pages, title, context.catalog.language.tag, "long", bleed=bleed)
            document = replace(document, author=context.game.author, version=context.game.version)
            files[f"{kind}s.pdf"] = partial(render, document)
    return files


def missing_bleed(pieces: Sequence[Piece], bleed: float) -> Iterator[Problem]:
    """A template of one's own may stop at the cut."""
    faces = {face: piece for piece in pieces if piece.kind in _KINDS for face in piece.faces}
    bare = list(
        dict.fromkeys(piece.id for face, piece in faces.items() if bleed and _stops_short(face, bleed))
    )
    if bare:
        yield NOWHERE.warning(
            trn(
                "The ink of {count:,} piece, such as {piece}, reaches the cut and does not fill the bleed. "
                "A cut that is slightly off would leave a white edge.",
                "The ink of {count:,} pieces, such as {piece}, reaches the cut and does not fill the "
                "bleed. A cut that is slightly off would leave a white edge.",
                len(bare),
                piece=PieceId(bare[0]),
            ),
            tr("In the template, give the layers that touch the edge 'bleed: yes'."),
        )


def _with_bleed(face: Picture, bleed: float) -> Picture:
    return Picture(face.width + 2 * bleed, face.height + 2 * bleed, (Group((face,), moved(bleed, bleed)),))


def _stops_short(face: Picture, bleed: float) -> bool:
    """Whether, along a quarter of some side, there is ink just inside the cut and none at the bleed's end."""
    image = rasterise(face, pixels_of(_with_bleed(face, bleed), _GLANCE), _GLANCE)
    inked = image.convert("L").point(lambda grey: 255 * (grey < 250))
    inside = round(2 * bleed) + 1
    for _ in range(4):
        outer, inner = (inked.crop((inside, y, inked.width - inside, y + 1)) for y in (0, inside))
        if ImageChops.subtract(inner, outer).histogram()[255] > inner.width / 4:
            return True
        inked = inked.rotate(90, expand=True)
    return False

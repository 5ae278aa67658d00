"""The marks by which pieces are sorted: a set's number in a shape of its own, or an expansion's plus."""

import math
from dataclasses import replace

from ...graphics.geometry import Point, Rect, polygon
from ...graphics.picture import WHITE, Group, Picture, Shape
from ...i18n.language import ENGLISH
from ...i18n.text import literal
from ...typeset.setter import Style
from ..context import DrawContext
from .drawing import Piece

# For each set: its points, the first one's angle from the top, and how far the points and the dents reach.
_POINTS = (36, 4, 3, 4, 5, 6, 3, 4, 5, 8, 6, 16)
_TURNS = (0, 45, 0, 0, 0, 30, 180, 45, 0, 0, 0, 0)
_TIPS = (1.0, 1.27, 1.5, 1.27, 1.4, 1.12, 1.5, 1.55, 1.15, 1.3, 1.45, 1.2)
_DENTS = (1.0, 0.9, 0.75, 0.9, 0.72, 0.97, 0.75, 0.7, 0.93, 0.92, 0.86, 0.95)
_SHAPES = list(zip(_POINTS, _TURNS, _TIPS, _DENTS, strict=True))
_POINTS_PER_RADIUS = 3.5
_Star = tuple[int, int, float, float]


def marked(context: DrawContext, piece: Piece, number: int) -> Piece:
    """Never on a back. The die belongs to no set."""
    if not number:
        return piece
    return replace(_with_mark(context, piece, _SHAPES[number - 1], str(number)), mark=number)


def with_expansion_mark(context: DrawContext, piece: Piece) -> Piece:
    return _with_mark(context, piece, _SHAPES[-1], "+")


def _with_mark(context: DrawContext, piece: Piece, shape: _Star, label: str) -> Piece:
    radius = 1.7 if piece.kind == "car" else 2.2
    if context.large_print and piece.kind != "car":
        radius = 4.6 if piece.kind == "aid" else 4
    marks = [_mark(context, shape, label, centre, radius) for centre in _places(context, piece, radius)]
    fronts = tuple(Picture(front.width, front.height, (front, *marks)) for front in piece.fronts)
    return replace(piece, fronts=fronts)


def _places(context: DrawContext, piece: Piece, radius: float) -> list[Point]:
    """Clear of a card's index and a tile's badges. A car has one on its stand and one on its token."""
    rect, inset = piece.front.rect, 1.5 * radius + 2
    match piece.kind:
        case "card" | "aid":
            inset += 2 if piece.kind == "card" else 0
            return [(inset if context.right_to_left else rect.right - inset, inset)]
        case "tile":
            return [(rect.right - inset, rect.bottom - inset)]
        case "car":
            return [(rect.right - 3.2, 35.4), (rect.centre[0] - 1.5, rect.bottom - 2.6)]
    lids = [panel.rect for panel in piece.net.panels if panel.face == "front"] if piece.net else []
    return [(lid.right - inset, lid.bottom - inset) for lid in lids]


def _mark(context: DrawContext, shape: _Star, label: str, centre: Point, radius: float) -> Group:
    points, turn, *reaches = shape
    angles = (math.radians(turn + 180 * step / points) for step in range(2 * points))
    rays = ((radius * reaches[step % 2], angle) for step, angle in enumerate(angles))
    outline = polygon((centre[0] + r * math.sin(angle), centre[1] - r * math.cos(angle)) for r, angle in rays)
    size = radius * (1 if label.isdigit() else 1.9)  # A plus is much smaller than a digit.
    style = Style(size * _POINTS_PER_RADIUS, "bold", leading=1, align="center")
    digits = context.text_in(Rect(*centre, 0, 0).grown(1.2 * size), literal(label, ENGLISH), style)
    return Group((Shape(outline, WHITE, context.theme.ink, radius * 0.12, join=1), digits))

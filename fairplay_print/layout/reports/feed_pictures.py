"""A printer and its stack of sheets, seen from above. Colour carries meaning here, even with --low-ink."""

import math
from itertools import product

from ...graphics.geometry import IDENTITY, Matrix, Rect, circle, polygon, polyline, rectangle, turned
from ...graphics.picture import WHITE, Group, Item, Picture, Shape
from ..context import DrawContext

_SHEET = Rect(10, 26, 20, 27)
_CORNER = 8


def stack_at_printer(context: DrawContext, face_up: bool, going_in: bool) -> Picture:
    """The edge that leads is red and notched. It points the way that the paper moves."""
    colours, ink = context.theme.colours, context.theme.ink
    printer = (
        Shape(rectangle(Rect(1, 0.5, 38, 14), 3), colours["paper"], ink, 0.6),
        Shape(rectangle(Rect(7, 10, 26, 2.2), 1.1), ink),
        Shape(rectangle(Rect(5, 3.5, 9, 3), 0.8), WHITE, ink, 0.4),
        Shape(circle(34, 5, 1.3), colours["blue"]),
    )
    below = [Shape(rectangle(_SHEET.shifted(step, step)), WHITE, ink, 0.35) for step in (1.8, 0.9)]
    half_turn = IDENTITY if going_in else turned(180, (20, 20.2))
    arrow = polygon(
        [(20, 16.2), (24.5, 20.6), (21.7, 20.6), (21.7, 24.2), (18.3, 24.2), (18.3, 20.6), (15.5, 20.6)]
    )
    top_sheet = Group(_sheet(context, face_up), IDENTITY if going_in else turned(180, _SHEET.centre))
    return Picture(40, 55.5, (*printer, Group((Shape(arrow, ink),), half_turn), *below, top_sheet))


def _sheet(context: DrawContext, face_up: bool) -> tuple[Item, ...]:
    """Face down, a lifted corner shows the print underneath."""
    colours, ink = context.theme.colours, context.theme.ink
    x, y, right, bottom = _SHEET.x, _SHEET.y, _SHEET.right, _SHEET.bottom
    paper = Shape(rectangle(_SHEET), WHITE, ink, 0.45)
    edge = Shape(
        polygon(
            [
                (x, y),
                (right, y),
                (right, y + 1.6),
                (22.5, y + 1.6),
                (20, y + 3.6),
                (17.5, y + 1.6),
                (x, y + 1.6),
            ]
        ),
        colours["red"],
    )
    if face_up:
        cards = (
            Rect(x + 2 + 5.6 * column, y + 4.8 + 7 * row, 4.8, 6.2)
            for column, row in product(range(3), repeat=2)
        )
        return paper, Shape(" ".join(rectangle(card, 0.5) for card in cards), colours["blue"]), edge
    corner = polygon(
        [(right, bottom - _CORNER), (right - _CORNER, bottom), (right - _CORNER, bottom - _CORNER)]
    )
    return paper, Shape(corner, colours["blue"], ink, 0.45, join=1), edge


def between_trays(context: DrawContext, turns_over: bool) -> Picture:
    """An arrow in the direction of reading, which loops if the stack is turned over."""
    ink = context.theme.ink
    loop = "1 14 m 9 14 14 11 14 6 c 14 0.5 6 0.5 6 6 c 6 11 10 14 16 14 c"
    shaft = Shape(loop if turns_over else polyline([(1, 14), (16, 14)]), stroke=ink, width=1.3, cap=1)
    head = Shape(polygon([(15.5, 10.8), (21, 14), (15.5, 17.2)]), ink)
    return Picture(
        22, 18, (Group((shaft, head), Matrix(-1, 0, 0, 1, 22) if context.right_to_left else IDENTITY),)
    )


def star(context: DrawContext, size: float) -> Picture:
    reaches = ((size * (0.15 if point % 2 else 0.38), point * math.pi / 5) for point in range(10))
    outline = polygon((size / 2 + r * math.sin(a), size * 0.53 - r * math.cos(a)) for r, a in reaches)
    return Picture(size, size, (Shape(outline, context.theme.ink),))

"""What a sheet carries besides its pieces: cut guides, the fold line, the margin note and its ruler."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ..graphics.geometry import Point, Rect, moved, polyline, turned
from ..graphics.picture import WHITE, Group, Item, Shape
from ..i18n.text import Text
from ..layout.context import DrawContext
from ..typeset.setter import Style
from .imposition import NOTE_HEIGHT, TOLERANCE, Sheet
from .paper import MARGIN, Printing

RULER = 50
HAIRLINE = 0.15
FOLD_DASH = (2.0, 1.3)
BLACK = "#000000"
_CROSS_ARM = 1.1
_MARK_GAP, _MARK_LENGTH = 0.6, 4.5
_RULER_LABEL = 15


def cut_guides(sheet: Sheet, printing: Printing) -> list[Item]:
    """Marks in the margin for each cut that runs right across, and crosses that outlast the first cut."""
    rects = tuple(slot.rect for slot in sheet.slots if slot.copy.is_guillotined)
    everything = tuple(slot.rect for slot in sheet.slots)
    return [*_cut_guides(rects, everything, sheet.frame, sheet.note_on_top)] if rects else []


@lru_cache(maxsize=8)
def _cut_guides(
    rects: tuple[Rect, ...], everything: tuple[Rect, ...], frame: Rect, note_on_top: bool
) -> tuple[Shape, Shape]:
    """Remembered, since all the full sheets of a deck have the same ones."""
    note_edge = MARGIN + NOTE_HEIGHT
    top = max(frame.y - _MARK_GAP - _MARK_LENGTH, note_edge if note_on_top else 0)
    left = max(frame.x - _MARK_GAP - _MARK_LENGTH, 0 if note_on_top else note_edge)
    lines: list[tuple[Point, Point]] = []
    for x in _clear([(rect.x, rect.right) for rect in rects], [(rect.x, rect.right) for rect in everything]):
        lines += [((x, top), (x, max(frame.y - _MARK_GAP, top)))]
        lines += [((x, frame.bottom + _MARK_GAP), (x, frame.bottom + _MARK_GAP + _MARK_LENGTH))]
    for y in _clear(
        [(rect.y, rect.bottom) for rect in rects], [(rect.y, rect.bottom) for rect in everything]
    ):
        lines += [((left, y), (max(frame.x - _MARK_GAP, left), y))]
        lines += [((frame.right + _MARK_GAP, y), (frame.right + _MARK_GAP + _MARK_LENGTH, y))]
    corners = sorted({(round(x, 3), round(y, 3)) for rect in rects for x, y in rect.corners})
    arms = [
        ((x - dx, y - dy), (x + dx, y + dy))
        for x, y in corners
        for dx, dy in ((_CROSS_ARM, 0), (0, _CROSS_ARM))
    ]
    crosses = " ".join(map(polyline, arms))
    return (
        Shape(crosses, stroke=WHITE, width=HAIRLINE * 2.6),
        Shape(" ".join([crosses, *map(polyline, lines)]), stroke=BLACK, width=HAIRLINE),
    )


def fold_line(start: Point, end: Point) -> Shape:
    return Shape(polyline([start, end]), stroke=BLACK, width=HAIRLINE, dash=FOLD_DASH)


def margin_note(
    context: DrawContext, note: Text, printing: Printing, on_top: bool, ruler: bool = True
) -> Group:
    """Along the top of the printable area, or up its left side."""
    area = printing.printable
    length = (area.width if on_top else area.height) - 8
    reserved = RULER + _RULER_LABEL + 2 if ruler else 0
    style = Style(7.5, min_size=5, align="left", max_lines=1)
    if (
        context.setter.measure(note, 5) > length - reserved
    ):  # On small paper the ruler goes to the far margin.
        reserved = 0
    items: list[Item] = [context.text_in(Rect(0, 0, length - reserved, NOTE_HEIGHT), note, style)]
    if ruler:
        y = 0 if reserved else (area.height if on_top else area.width) - NOTE_HEIGHT
        items.append(Group(_ruler(context, style), moved(length - RULER - _RULER_LABEL, y)))
    return Group(
        tuple(items),
        moved(area.x + 4, area.y) if on_top else turned(-90).then(moved(area.x, area.bottom - 4)),
    )


@cache
def _ruler_lines() -> Shape:
    foot = NOTE_HEIGHT - 0.7
    ticks = [
        ((mm, foot), (mm, foot - (2.4 if mm % 10 == 0 else 1.5 if mm % 5 == 0 else 0.8)))
        for mm in range(RULER + 1)
    ]
    return Shape(" ".join(map(polyline, [((0, foot), (RULER, foot)), *ticks])), stroke=BLACK, width=HAIRLINE)


def _ruler(context: DrawContext, style: Style) -> tuple[Item, ...]:
    label = context.say("sheet.ruler", length=RULER)
    return _ruler_lines(), context.text_in(Rect(RULER + 1.2, 0, _RULER_LABEL, NOTE_HEIGHT), label, style)


def _clear(cut: Sequence[tuple[float, float]], others: Sequence[tuple[float, float]]) -> list[float]:
    """The edges along which a cut passes through no piece."""
    edges = sorted({round(edge, 3) for span in cut for edge in span})
    return [
        edge for edge in edges if not any(low + TOLERANCE < edge < high - TOLERANCE for low, high in others)
    ]

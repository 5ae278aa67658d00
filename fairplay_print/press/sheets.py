"""Sheets as pages: the fronts, and each back where a flip or a fold brings it behind its front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ..base.frozen import frozen
from ..base.phrases import sentences, tr
from ..base.problem import NOWHERE, Problem
from ..graphics.geometry import Rect, around, rectangle
from ..graphics.nets import Net
from ..graphics.picture import WHITE, Group, Item, Picture
from ..i18n.language import ENGLISH
from ..i18n.text import Text, literal
from ..layout.context import DrawContext
from ..layout.pieces.drawing import Piece
from ..layout.pieces.outlines import net_of
from ..project.print_choices import Cutter, Flip
from .cut_files import Cuts
from .cutters import registration_marks
from .imposition import FOLD_GUTTER, TOLERANCE, Axis, Sheet, Slot
from .marks import back_label, cut_guides, fold_line, margin_note
from .paper import Printing

# How far backs run past the grid: duplex printers drift by up to 2 mm.
BACK_OVERRUN = 3.0
# Many printers come no nearer to the paper's edge.
_USUAL_REACH = 4
# Neighbours overlap by this much, or viewers would show a white hairline between them.
_SEAM = 0.04


@frozen()
class Placement:
    """The box that gets cut out, with the piece turned clockwise by `rotation`."""

    piece: Piece
    side: Literal["front", "back"]
    rect: Rect
    rotation: int


@frozen()
class Page:
    picture: Picture
    placements: tuple[Placement, ...] = ()
    titles: tuple[str, ...] = ()
    cuts: Cuts | None = None


@frozen()
class Leaf:
    """One sheet of paper."""

    front: Page
    back: Page | None = None


def behind(rect: Rect, rotation: int, page: Rect, axis: Axis) -> tuple[Rect, int]:
    """Where a back goes, and how it is turned, when the paper turns over about a line through its centre."""
    if axis == "vertical":
        return rect._replace(x=page.width - rect.right), -rotation % 360
    return rect._replace(y=page.height - rect.bottom), (180 - rotation) % 360


def flip_axis(printing: Printing) -> Axis:
    return "vertical" if printing.flip == Flip.LONG else "horizontal"


def print_sheets(
    context: DrawContext, sheets: Sequence[Sheet], printing: Printing, name: str, part: Text, edition: str
) -> list[Leaf]:
    """The files for a cutting machine are called after `name`."""
    leaves, dot = [], context.catalog.literal("·")
    layouts: dict[object, str] = {}
    for number, sheet in enumerate(sheets, 1):
        note = context.say("sheet.front", part=part, sheet=number, sheets=len(sheets), edition=edition)
        items, placements = _fronts(sheet, printing)
        back = cuts = None
        if printing.by_machine and placements:
            net = _net_of(sheet)
            # A Cricut's file is the picture too, so no two sheets share one.
            key = number if printing.cutter == Cutter.CRICUT else net
            cuts = Cuts(layouts.setdefault(key, f"{name}-{len(layouts) + 1}"), net, tuple(items), printing)
            note = context.catalog.sentences([note, dot, literal(cuts.name, ENGLISH)])
            items += registration_marks(printing)
        if sheet.fold:
            backs, back_placements, _ = _backs(sheet, printing, sheet.fold, (0, 0))
            items, placements = [*backs, *items, _fold(sheet, printing)], placements + back_placements
            note = context.catalog.sentences([note, dot, context.say("sheet.fold")])
        elif printing.two_sided and any(slot.copy.back for slot in sheet.slots):
            backs, back_placements, inked = _backs(sheet, printing, flip_axis(printing), printing.back_offset)
            reverse = context.say("sheet.back", part=part, sheet=number, sheets=len(sheets))
            backs += back_label(context, reverse, printing, sheet.note_on_top, inked)
            context.problems.add(*_out_of_reach(back_placements, printing, part))
            back = _page(printing, backs, back_placements)
        items += [*cut_guides(sheet, printing), margin_note(context, note, printing, sheet.note_on_top)]
        leaves.append(Leaf(replace(_page(printing, items, placements), cuts=cuts), back))
    return leaves


def _net_of(sheet: Sheet) -> Net:
    panels = (
        panel.placed(Picture(*slot.copy.size, ()).turned_into(slot.rect, slot.rotation).matrix)
        for slot in sheet.slots
        if slot.copy.piece
        for panel in net_of(slot.copy.piece, slot.copy.both_faces).panels
    )
    return Net(tuple(panels))


def _page(printing: Printing, items: Sequence[Item], placements: Sequence[Placement]) -> Page:
    return Page(Picture(printing.page.width, printing.page.height, tuple(items)), tuple(placements))


def _fronts(sheet: Sheet, printing: Printing) -> tuple[list[Item], list[Placement]]:
    items: list[Item] = []
    placements = []
    for slot in sheet.slots:
        copy = slot.copy
        if copy.piece is None or copy.back is None:
            items.append(copy.front.turned_into(slot.rect, slot.rotation))
            placements += [Placement(copy.piece, "front", slot.rect, slot.rotation)] if copy.piece else []
            continue
        outer = slot.rect.grown(printing.bleed or _SEAM)
        if not copy.both_faces:
            items.append(_clipped(copy.front, slot.rect, slot.rotation, outer))
            placements.append(Placement(copy.piece, "front", slot.rect, slot.rotation))
            continue
        first, second = _halves(slot.rect, slot.rotation)
        first_clip, second_clip = _halves(outer, slot.rotation)
        items += [
            _clipped(copy.front, first, slot.rotation, first_clip),
            _clipped(copy.back, second, slot.rotation, second_clip),
        ]
        if copy.piece.kind == "aid":  # It would mark a card's back.
            line = fold_line((second.x, second.y), (first.right, first.bottom))
            items.append(line._replace(stroke="#999999", width=0.3))
        placements += [
            Placement(copy.piece, "front", first, slot.rotation),
            Placement(copy.piece, "back", second, slot.rotation),
        ]
    return items, placements


def _backs(
    sheet: Sheet, printing: Printing, axis: Axis, offset: tuple[float, float]
) -> tuple[list[Item], list[Placement], list[Rect]]:
    """Also the boxes that their ink fills."""
    slots: list[Slot] = []
    for slot in sheet.slots:
        if slot.copy.back:
            rect, rotation = behind(slot.rect, slot.rotation, printing.page, axis)
            slots.append(replace(slot, rect=rect.shifted(*offset), rotation=rotation))
    # Nothing drifts on a folded sheet, and its fold line needs white beside it.
    reach = max(FOLD_GUTTER / 2 if sheet.fold else BACK_OVERRUN, printing.bleed)
    clips = _overruns(tuple(slot.rect for slot in slots), reach)
    items: list[Item] = []
    placements = []
    for slot, clip in zip(slots, clips, strict=True):
        assert slot.copy.piece and slot.copy.back
        items.append(_clipped(slot.copy.back, slot.rect, slot.rotation, clip))
        placements.append(Placement(slot.copy.piece, "back", slot.rect, slot.rotation))
    return items, placements, clips


def _out_of_reach(backs: Sequence[Placement], printing: Printing, part: Text) -> Iterator[Problem]:
    """With a stated margin the grid has left room for the offset."""
    page, used = printing.page, around(corner for back in backs for corner in back.rect.corners)
    gap = min(used.x, used.y, page.right - used.right, page.bottom - used.bottom)
    if printing.margin is None and gap < _USUAL_REACH:
        cause = (
            tr("{part}: the back offset {x:g},{y:g} moves some backs off the page.")
            if gap < 0
            else tr(
                "{part}: the back offset {x:g},{y:g} moves some backs to within {reach} mm of the paper's "
                "edge.",
                reach=_USUAL_REACH,
            )
        )
        x, y = printing.back_offset
        yield NOWHERE.warning(
            sentences(
                cause.filled(part=str(part), x=x, y=y), tr("What the printer leaves white would mark them.")
            ),
            tr(
                "Under Print, say how near the edge it prints. The grids then leave room for the offset."
            ).in_terminal(
                "Say how near the edge it prints, as in --margin 5. The grids then leave room for the offset."
            ),
        )


@lru_cache(maxsize=8)
def _overruns(rects: tuple[Rect, ...], reach: float) -> list[Rect]:
    """Each box grown by `reach`, or on a side with a neighbour, half way to it."""

    def share(gaps: list[float]) -> float:
        return min([reach, *(gap / 2 + _SEAM for gap in gaps if gap > -TOLERANCE)])

    grown = []
    for rect in rects:
        beside = [o for o in rects if o.y < rect.bottom - TOLERANCE and o.bottom > rect.y + TOLERANCE]
        in_line = [o for o in rects if o.x < rect.right - TOLERANCE and o.right > rect.x + TOLERANCE]
        left, right = share([rect.x - o.right for o in beside]), share([o.x - rect.right for o in beside])
        up, down = share([rect.y - o.bottom for o in in_line]), share([o.y - rect.bottom for o in in_line])
        grown.append(Rect(rect.x - left, rect.y - up, rect.width + left + right, rect.height + up + down))
    return grown


def _clipped(picture: Picture, rect: Rect, rotation: int, clip: Rect) -> Group:
    return Group((picture.turned_into(rect, rotation),), clip=rectangle(clip))


def _halves(rect: Rect, rotation: int) -> tuple[Rect, Rect]:
    """The two faces of a piece that folds about its right edge."""
    if rotation:
        first = rect._replace(height=rect.height / 2)
        return first, first.shifted(0, first.height)
    first = rect._replace(width=rect.width / 2)
    return first, first.shifted(first.width, 0)


def _fold(sheet: Sheet, printing: Printing) -> Item:
    """It stops short of the margin note."""
    area, (x, y) = printing.printable.grown(-4), printing.page.centre
    ends = ((x, area.y), (x, area.bottom)) if sheet.fold == "vertical" else ((area.x, y), (area.right, y))
    line = fold_line(*ends)._replace(width=0.35)
    return Group((line._replace(stroke=WHITE, width=1.2, dash=()), line))

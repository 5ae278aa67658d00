"""Where each copy of a piece goes on which sheet."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from ..base.frozen import frozen
from ..base.phrases import tr
from ..base.problem import NOWHERE, ProblemError
from ..graphics.geometry import Rect, around
from ..graphics.picture import Picture
from ..layout.pieces.drawing import Piece
from ..project.print_choices import Sides
from .cutters import cutting_areas
from .paper import Printing

NOTE_HEIGHT = 3.6
# Letter holds three poker cards exactly.
TOLERANCE = 0.01
FOLD_GUTTER = 3.0
# Between unlike pieces: room for each one's back to drift, and for scissors.
GAP = 6.0
_MARK_ROOM = 2.4
# Within a stated margin, the marks give way if that saves paper.
_LEAST_MARK_ROOM = 1.2

Axis = Literal["vertical", "horizontal"]


@frozen()
class Copy:
    """What takes up one slot. Without a piece it is a picture that explains, and is not cut out."""

    front: Picture
    piece: Piece | None = None
    both_faces: bool = False

    @property
    def back(self) -> Picture | None:
        return self.piece.back if self.piece else None

    @property
    def size(self) -> tuple[float, float]:
        return self.front.width * (2 if self.both_faces else 1), self.front.height

    @property
    def is_guillotined(self) -> bool:
        """Pieces without a back carry their own outlines."""
        return self.back is not None


@frozen()
class Slot:
    copy: Copy
    rect: Rect
    rotation: int = 0


@frozen()
class Sheet:
    """`frame` holds a full sheet's slots and their bleed; `fold` is the line that the sheet folds on."""

    slots: tuple[Slot, ...]
    frame: Rect
    note_on_top: bool
    fold: Axis | None = None


@frozen()
class _Region:
    rect: Rect
    note_on_top: bool
    fold: Axis | None

    def hold(self, width: float, height: float) -> Rect:
        """Centred, or against the fold."""
        x = self.rect.right - width if self.fold == "vertical" else self.rect.centre[0] - width / 2
        y = self.rect.bottom - height if self.fold == "horizontal" else self.rect.centre[1] - height / 2
        return Rect(x, y, width, height)


def copies_of(piece: Piece, printing: Printing, count: int | None = None) -> list[Copy]:
    folds = printing.sides == Sides.FOLD and printing.by_machine and piece.back is not None
    both = folds or (piece.kind == "aid" and printing.sides == Sides.SINGLE)
    turns = sorted(index % len(piece.fronts) for index in range(piece.count if count is None else count))
    return [Copy(piece.fronts[turn], piece, both) for turn in turns]


def per_sheet(size: tuple[float, float], printing: Printing) -> int:
    return len(_grid(size, printing)[0])


def widest(printing: Printing) -> float:
    """The most that a picture may take across a sheet."""
    return max(region.rect.width for region in _regions(printing, has_backs=False)) - 2 * printing.bleed


def on_grid(copies: Sequence[Copy], printing: Printing) -> list[Sheet]:
    """Copies of one size, dealt round the sheets, so that one sheet's ink or drift gives no kind away."""
    if not copies:
        return []
    rects, rotation, frame, region = _grid(copies[0].size, printing)
    if not rects:
        raise _too_large(copies[0], printing)
    sets = [list(each) for _, each in groupby(copies, lambda copy: copy.piece and copy.piece.mark)]
    if len(sets) > 1:  # One after another, each dealt as it would be alone.
        dealt = [slot.copy for each in sets for sheet in on_grid(each, printing) for slot in sheet.slots]
        filled = (zip(dealt[at:], rects, strict=False) for at in range(0, len(dealt), len(rects)))
        return [
            Sheet(tuple(Slot(*seat, rotation) for seat in seats), frame, region.note_on_top, region.fold)
            for seats in filled
        ]
    count = math.ceil(len(copies) / len(rects))
    on_last = len(copies) - (count - 1) * len(rects)
    seats = [
        (sheet, rect)
        for at, rect in enumerate(rects)
        for sheet in range(count)
        if sheet < count - 1 or at < on_last
    ]
    slots: list[list[Slot]] = [[] for _ in range(count)]
    for copy, (sheet, rect) in zip(copies, seats, strict=True):
        slots[sheet].append(Slot(copy, rect, rotation))
    return [Sheet(tuple(sheet), frame, region.note_on_top, region.fold) for sheet in slots]


def on_shelves(copies: Sequence[Copy], printing: Printing) -> list[Sheet]:
    """Copies of any sizes, in their order, in rows. With --sides fold, all have backs or none has."""
    regions = _regions(printing, any(copy.back for copy in copies))
    plans = [plan for region in regions if (plan := _shelve(copies, region, printing.bleed))]
    if copies and not plans:
        raise _too_large(max(copies, key=lambda copy: math.prod(copy.size)), printing)
    return min(plans, key=len, default=[])


def on_fewest_sheets(copies: Sequence[Copy], printing: Printing) -> list[Sheet]:
    """Full sheets of each kind; then the rest together, where that saves paper."""
    kinds: dict[object, list[Copy]] = {}
    for copy in copies:
        kinds.setdefault((copy.piece.kind, copy.size) if copy.piece and copy.back else None, []).append(copy)
    outlined = kinds.pop(None, [])
    full: list[Sheet] = []
    rests = []
    for alike in sorted(kinds.values(), key=lambda alike: -alike[0].size[1]):
        whole = len(alike) - len(alike) % max(per_sheet(alike[0].size, printing), 1)
        full += on_grid(alike[:whole], printing)
        rests.append(alike[whole:])
    apart = [sheet for alike in kinds.values() for sheet in on_grid(alike, printing)] + on_shelves(
        outlined, printing
    )
    rest = [copy for alike in rests for copy in alike]
    groups = (rest, outlined) if printing.folds_sheets else (rest + outlined,)
    return min(apart, full + [sheet for group in groups for sheet in on_shelves(group, printing)], key=len)


def _regions(printing: Printing, has_backs: bool) -> list[_Region]:
    """The ways to leave room for the margin note, and to fold. A stated margin holds the moved backs too."""
    x, y, width, height = printing.printable
    for_marks = (_MARK_ROOM,) if printing.margin is None else (_MARK_ROOM, _LEAST_MARK_ROOM)
    rooms = [NOTE_HEIGHT + max(room - printing.bleed, 0) for room in for_marks]
    holds_backs = has_backs and printing.two_sided and printing.margin is not None
    across, down = map(abs, printing.back_offset if holds_backs else (0, 0))
    areas = [
        (Rect(x + side, y + top, width - 2 * side, height - 2 * top), on_top)
        for room in rooms
        for side, top, on_top in ((across, max(room, down), True), (max(room, across), down, False))
    ]
    if printing.by_machine:
        areas = [(rect.within(area), on_top) for rect, on_top in areas for area in cutting_areas(printing)]
    if not (has_backs and printing.folds_sheets):
        return [_Region(rect, on_top, None) for rect, on_top in areas]
    gutter = max(FOLD_GUTTER - printing.bleed, 0)
    return [
        region
        for rect, on_top in areas
        for region in (
            _Region(rect._replace(width=rect.width / 2 - gutter), on_top, "vertical"),
            _Region(rect._replace(height=rect.height / 2 - gutter), on_top, "horizontal"),
        )
    ]


def _grid(size: tuple[float, float], printing: Printing) -> tuple[list[Rect], int, Rect, _Region]:
    grids = []
    for rotation, (width, height) in ((0, size), (90, size[::-1])):
        across, down = width + 2 * printing.bleed, height + 2 * printing.bleed
        for region in _regions(printing, has_backs=True):
            columns = int((region.rect.width + TOLERANCE) / across)
            rows = int((region.rect.height + TOLERANCE) / down)
            frame = region.hold(columns * across, rows * down)
            first = Rect(frame.x + printing.bleed, frame.y + printing.bleed, width, height)
            rects = [
                first.shifted(column * across, row * down) for row in range(rows) for column in range(columns)
            ]
            grids.append((rects, rotation, frame, region))
    return max(grids, key=lambda grid: len(grid[0]))


def _shelve(copies: Sequence[Copy], region: _Region, bleed: float) -> list[Sheet]:
    """Nothing if a copy fits neither way round."""
    room = region.rect.grown(TOLERANCE / 2 - bleed)

    def gap(neighbours: Sequence[Copy]) -> float:
        alike = all(copy.is_guillotined and copy.back is neighbours[0].back for copy in neighbours)
        return 2 * bleed if alike else max(GAP, 2 * bleed)

    rows: list[list[Slot]] = []
    for copy in copies:
        turns = [(turn, size) for turn, size in ((0, copy.size), (90, copy.size[::-1]))]
        turns = [(turn, size) for turn, size in turns if size[0] <= room.width and size[1] <= room.height]
        if not turns:
            return []
        rotation, (width, height) = turns[0]
        for row in rows if copy.is_guillotined else rows[-1:]:
            if (x := row[-1].rect.right + gap([row[-1].copy, copy])) + width <= room.width:
                row.append(Slot(copy, Rect(x, 0, width, height), rotation))
                break
        else:
            rows.append([Slot(copy, Rect(0, 0, width, height), rotation)])
    sheets: list[list[Slot]] = []
    for previous, row in zip([[], *rows], rows, strict=False):
        y = math.inf
        if sheets:
            y = max(slot.rect.bottom for slot in sheets[-1]) + gap([s.copy for s in previous + row])
        if y + max(slot.rect.height for slot in row) > room.height:
            sheets.append([])
            y = 0
        sheets[-1] += [Slot(slot.copy, slot.rect.shifted(0, y), slot.rotation) for slot in row]
    return [_shelved_sheet(slots, region, bleed) for slots in sheets]


def _shelved_sheet(slots: Sequence[Slot], region: _Region, bleed: float) -> Sheet:
    used = around(corner for slot in slots for corner in slot.rect.corners).grown(bleed)
    frame = region.hold(used.width, used.height)
    moved = (Slot(s.copy, s.rect.shifted(frame.x - used.x, frame.y - used.y), s.rotation) for s in slots)
    return Sheet(tuple(moved), frame, region.note_on_top, region.fold)


def _too_large(copy: Copy, printing: Printing) -> ProblemError:
    width, height = copy.size
    return NOWHERE.refuse(
        tr(
            "A piece of {width:g} × {height:g} mm does not fit on {paper} paper.",
            width=width,
            height=height,
            paper=printing.paper,
        ),
        tr("Use larger paper, smaller pieces or less bleed.").in_terminal(
            "Use larger paper, smaller pieces, less {what}, or --sides duplex.",
            what="margin or bleed" if printing.margin else "bleed",
        ),
    )

"""The paper, and how the printer treats it."""

import math

from ..base.frozen import frozen
from ..graphics.geometry import Matrix, Rect, moved, turned
from ..layout.reports.feeding import Feed
from ..project.print_choices import Cutter, Flip, Guides, Sides
from ..project.print_options import OPTIONS
from ..project.sizes import MM_PER_INCH, parse_paper

MARGIN = 6.35


@frozen()
class Printing:
    """Lengths in millimetres. `margin` and `feed` are None until someone has found them out.

    With `on_board`, the tiles will be glued on board.
    """

    paper: str = OPTIONS["paper"].default
    sides: Sides = OPTIONS["sides"].default
    flip: Flip = OPTIONS["flip"].default
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    margin: float | None = None
    guides: Guides = OPTIONS["guides"].default
    feed: Feed | None = None
    cutter: Cutter = Cutter.NONE
    mark_inset: float = 0
    on_board: bool = False

    @property
    def page(self) -> Rect:
        return Rect(0, 0, *parse_paper(self.paper))

    @property
    def printable(self) -> Rect:
        return self.page.grown(-(MARGIN if self.margin is None else self.margin))

    @property
    def is_american(self) -> bool:
        """Its sides are whole or half inches, to the nearest millimetre."""
        return all(abs(math.remainder(side, MM_PER_INCH / 2)) <= 0.5 for side in parse_paper(self.paper))

    @property
    def two_sided(self) -> bool:
        return self.sides in (Sides.DUPLEX, Sides.MANUAL)

    @property
    def by_machine(self) -> bool:
        return self.cutter != Cutter.NONE

    @property
    def folds_sheets(self) -> bool:
        """A machine cannot take a folded sheet, so there each piece is folded instead."""
        return self.sides == Sides.FOLD and not self.by_machine

    @property
    def method(self) -> str:
        """Ends the key of the step under rules.making that says how to print so."""
        if self.sides == Sides.FOLD and self.by_machine:
            return "fold_each"
        return f"{self.sides}_{self.flip}" if self.sides == Sides.DUPLEX else str(self.sides)

    @property
    def reverse_side(self) -> Matrix:
        """What brings an upright page to where it must be on the back of a sheet."""
        return turned(180, self.page.centre) if self.flip == Flip.SHORT else moved(0, 0)

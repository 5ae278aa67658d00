"""The paper, and how the printer treats it."""

import math
from dataclasses import dataclass

from ..graphics.geometry import Matrix, Rect, moved, turned
from ..layout.reports.feeding import Feed
from ..project.sizes import MM_PER_INCH, parse_paper

MARGIN = 6.35


@dataclass(frozen=True)
class Printing:
    """Lengths in millimetres. `margin` and `feed` are None until someone has found them out."""

    paper: str = "a4"
    sides: str = "duplex"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    margin: float | None = None
    guides: str = "marks"
    feed: Feed | None = None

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
        return self.sides in ("duplex", "manual")

    @property
    def reverse_side(self) -> Matrix:
        """What brings an upright page to where it must be on the back of a sheet."""
        return turned(180, self.page.centre) if self.flip == "short" else moved(0, 0)

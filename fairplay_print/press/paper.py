"""The paper, and how the printer treats it."""

from dataclasses import dataclass

from ..graphics.geometry import Matrix, Rect, moved, turned
from ..project.sizes import parse_paper

MARGIN = 6.35


@dataclass(frozen=True)
class Printing:
    """Lengths in millimetres."""

    paper: str = "a4"
    sides: str = "duplex"
    flip: str = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0

    @property
    def page(self) -> Rect:
        return Rect(0, 0, *parse_paper(self.paper))

    @property
    def printable(self) -> Rect:
        return self.page.grown(-MARGIN)

    @property
    def two_sided(self) -> bool:
        return self.sides in ("duplex", "manual")

    @property
    def reverse_side(self) -> Matrix:
        """What brings an upright page to where it must be on the back of a sheet."""
        return turned(180, self.page.centre) if self.flip == "short" else moved(0, 0)

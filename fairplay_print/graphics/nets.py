"""Flat card that is cut and folded."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ..base.frozen import frozen
from .geometry import Matrix, Point, Rect, around

Edge = tuple[Point, Point]


@frozen()
class Panel:
    """It folds away from the viewer about `hinge`. Its picture is turned clockwise by `rotation`."""

    face: str
    corners: tuple[Point, ...]
    hinge: Edge | None = None
    rotation: int = 0

    @property
    def rect(self) -> Rect:
        return around(self.corners)

    def placed(self, matrix: Matrix) -> "Panel":
        def place(point: Point) -> Point:
            x, y = matrix.apply(*point)
            return round(x, 4), round(y, 4)  # So that neighbours agree on the ends of their fold.

        hinge = self.hinge and (place(self.hinge[0]), place(self.hinge[1]))
        return replace(self, corners=tuple(map(place, self.corners)), hinge=hinge)


@frozen()
class Net:
    """Each panel comes after the one that it hinges on."""

    panels: tuple[Panel, ...]

    @property
    def rect(self) -> Rect:
        return around(corner for panel in self.panels for corner in panel.corners)

    @property
    def folds(self) -> list[Edge]:
        return [panel.hinge for panel in self.panels if panel.hinge]

    @property
    def cuts(self) -> list[Edge]:
        folds = set(map(frozenset, self.folds))
        edges = (edge for panel in self.panels for edge in pairwise((*panel.corners, panel.corners[0])))
        return [edge for edge in edges if frozenset(edge) not in folds]


def arc(centre: Point, radius: float, start: float, end: float) -> Iterator[Point]:
    """Angles are degrees, clockwise from the right. The steps are too short to see."""
    steps = round(abs(end - start) / 5)
    for step in range(steps + 1):
        angle = math.radians(start + (end - start) * step / steps)
        yield centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)

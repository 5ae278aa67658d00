"""Boxes, matrices and outlines. The origin is the top left, and y runs down.

An outline is a string of postfix steps: 'x y m' moves, 'x y l' draws a line, 'x1 y1 x2 y2 x y c' a curve, and
'h' closes. A string is compact, can be hashed, and is what PDF wants.
"""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

Point = tuple[float, float]
_KAPPA = 0.5522847498
_WRITTEN_STEPS = {"m": "%.3f %.3f m ", "l": "%.3f %.3f l ", "c": "%.3f " * 6 + "c ", "h": "h "}
_STEP = re.compile(r"([-\d. ]*)([mlch])")


@lru_cache(maxsize=4096)
def decimal(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def decimals(*values: float) -> str:
    """As `decimal` of each, but in one go: a build writes over 100,000 numbers."""
    return _trimmed("%.3f " * len(values) % values)


def outline_from(operators: Iterable[str], numbers: Iterable[float]) -> str:
    """A letter for each step, and the numbers of all in turn."""
    return _trimmed("".join(map(_WRITTEN_STEPS.__getitem__, operators)) % tuple(numbers))


def _trimmed(text: str) -> str:
    return text.replace("00 ", " ").replace("0 ", " ").replace(". ", " ").replace("-0 ", "0 ")[:-1]


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, other: "Matrix") -> "Matrix":
        a, b, c, d, e, f = other
        p, q, r, s, t, u = self
        return Matrix(
            p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d, t * a + u * c + e, t * b + u * d + f
        )

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    @property
    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        area = a * d - b * c
        return moved(-e, -f).then(Matrix(d / area, -b / area, -c / area, a / area))

    def __str__(self) -> str:
        return _written(self)


@lru_cache(maxsize=4096)
def _written(matrix: Matrix) -> str:
    return " ".join([decimal(value, 6) for value in matrix])


IDENTITY = Matrix()


def moved(x: float, y: float, scale: float = 1) -> Matrix:
    return Matrix(scale, 0, 0, scale, x, y)


def turned(degrees: float, about: Point = (0, 0)) -> Matrix:
    """Clockwise."""
    cos, sin = round(math.cos(math.radians(degrees)), 9), round(math.sin(math.radians(degrees)), 9)
    return moved(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def within(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def shifted(self, dx: float, dy: float) -> "Rect":
        return self._replace(x=self.x + dx, y=self.y + dy)

    def placed(self, matrix: Matrix) -> "Rect":
        """The upright box around where its corners go."""
        return around(matrix.apply(*corner) for corner in self.corners)


def around(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def points_of(outline: str) -> list[Point]:
    """Control points included."""
    numbers = [float(word) for word in outline.split() if word not in "mlch"]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def steps_in(outline: str) -> Iterator[tuple[str, list[Point]]]:
    return ((operator, points_of(numbers)) for numbers, operator in _STEP.findall(outline))


def polyline(points: Iterable[Point]) -> str:
    numbers = list(chain.from_iterable(points))
    return outline_from("m".ljust(len(numbers) // 2, "l"), numbers) if numbers else ""


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + " h"


@lru_cache(maxsize=1024)
def rectangle(rect: Rect, radius: float = 0, radius_y: float | None = None) -> str:
    rx, ry = min(radius, rect.width / 2), min(radius if radius_y is None else radius_y, rect.height / 2)
    if radius_y is None:
        rx = ry = min(rx, ry)
    if rx <= 0 or ry <= 0:
        return polygon(rect.corners)
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    # Each side's two ends, and the handles beside them, are written once.
    x0, x1, x2, x3, x4, x5 = decimals(left, left + kx, left + rx, right - rx, right - kx, right).split()
    y0, y1, y2, y3, y4, y5 = decimals(top, top + ky, top + ry, bottom - ry, bottom - ky, bottom).split()
    corners = (
        (f"{x3} {y0} l ", f"{x4} {y0} {x5} {y1} {x5} {y2} c "),
        (f"{x5} {y3} l ", f"{x5} {y4} {x4} {y5} {x3} {y5} c "),
        (f"{x2} {y5} l ", f"{x1} {y5} {x0} {y4} {x0} {y3} c "),
        (f"{x0} {y2} l ", f"{x0} {y1} {x1} {y0} {x2} {y0} c "),
    )
    round_all_over = 2 * rx >= rect.width and 2 * ry >= rect.height
    steps = [curve if round_all_over else side + curve for side, curve in corners]
    return f"{x2} {y0} m {''.join(steps)}h"


def ellipse(rect: Rect) -> str:
    return rectangle(rect, rect.width / 2, rect.height / 2)


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(Rect(x, y, 0, 0).grown(radius))

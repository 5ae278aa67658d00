"""Measuring outlines, to tell where our reader's shortcuts would show."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice, pairwise

from ..geometry import Point, Rect, around, steps_in
from ..picture import Item, Raster, Shape, walk

_MOST_COMPARED = 200
_SAMPLES = 16


def _turns(outline: str, closed: bool = False) -> Iterator[tuple[float, bool]]:
    """The angle at each point and control point, and whether the line itself passes there."""
    parts: list[list[tuple[Point, bool]]] = []
    ends: set[int] = set()
    for operator, points in steps_in(outline):
        if operator == "m":
            parts.append([])
        if operator == "h":
            ends.add(len(parts) - 1)
        for point in points:
            on_line = point == points[-1]
            if parts[-1] and parts[-1][-1][0] == point:
                on_line |= parts[-1].pop()[1]
            parts[-1].append((point, on_line))
    for index, part in enumerate(parts):
        if closed or index in ends:
            ring = part[:-1] if part[0][0] == part[-1][0] else part
            part = ring + ring[:2]
        headings = [math.atan2(b[1] - a[1], b[0] - a[0]) for (a, _), (b, _) in pairwise(part)]
        for (before, after), (_, on_line) in zip(pairwise(headings), part[1:], strict=False):
            yield math.remainder(after - before, math.tau), on_line


@lru_cache(maxsize=256)
def longest_mitre_between(outline: str, one: float, other: float) -> float:
    """In stroke widths: of the corners that one mitre limit cuts off and the other does not."""
    mitres = (1 / max(math.cos(turn / 2), 1e-9) for turn, on_line in _turns(outline) if on_line)
    return max((mitre for mitre in mitres if min(one, other) < mitre <= max(one, other)), default=0)


def winding(outline: str) -> int:
    """1 or -1 for a single plain loop, by its direction."""
    return round(sum(turn for turn, _ in _turns(outline, True)) / math.tau) if outline.count("m") == 1 else 0


def tight_bounds(outline: str) -> Rect:
    """Of the curves themselves, without their control points."""
    reached: list[Point] = []
    for operator, points in steps_in(outline):
        if operator == "c":
            xs, ys = zip(reached[-1], *points, strict=True)
            reached += [(_along(xs, n / _SAMPLES), _along(ys, n / _SAMPLES)) for n in range(1, _SAMPLES)]
        reached += points[-1:]
    return around(reached)


def _along(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d


def painted_boxes(items: Iterable[Item]) -> Iterator[Rect]:
    """One for each fill, stroke and image."""
    for item, matrix in walk(items):
        boxes = [Rect(0, 0, 1, 1)] if isinstance(item, Raster) else []
        if isinstance(item, Shape):
            box = tight_bounds(item.outline)
            boxes = [box] * bool(item.fill) + [box.grown(item.width / 2)] * bool(item.stroke)
        yield from (box.placed(matrix) for box in boxes)


def may_overlap(boxes: Iterable[Rect]) -> bool:
    first = list(islice(boxes, _MOST_COMPARED + 1))
    return len(first) > _MOST_COMPARED or any(a.overlaps(b) for a, b in combinations(first, 2))


def holds(outer: Rect, inner: Rect) -> bool:
    """To within a hundredth."""
    room = outer.grown(max(outer.width, outer.height) / 100)
    return (
        room.x <= inner.x and room.y <= inner.y and inner.right <= room.right and inner.bottom <= room.bottom
    )

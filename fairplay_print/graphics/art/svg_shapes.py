"""The outlines and gradients of SVG elements."""

import math
from collections.abc import Mapping

from ..geometry import Matrix, Rect, around, ellipse, points_of, polygon, polyline, rectangle
from ..picture import Gradient
from .svg_geometry import holds, tight_bounds
from .svg_tree import Element
from .svg_values import colour, length, numbers, path_outline, transform

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
GRADIENTS = ("linearGradient", "radialGradient")
_MAX_GRADIENT_CHAIN = 10


def measure(element: Element, name: str, view: Rect, default: str = "0") -> float:
    whole = view.height if name in ("y", "cy", "ry", "y1", "y2", "fy", "height") else view.width
    written = element.attributes.get(name, default)
    return length(default if written in ("auto", "") else written, whole)


def outline_of(element: Element, view: Rect) -> str:
    if element.tag == "path":
        return path_outline(element.attributes.get("d", "").removeprefix("none"))

    def get(*names: str) -> list[float]:
        return [measure(element, name, view) for name in names]

    match element.tag:
        case "rect":
            rect, (rx, ry) = Rect(*get("x", "y", "width", "height")), get("rx", "ry")
            return rectangle(rect, rx or ry, ry or rx) if rect.width > 0 and rect.height > 0 else ""
        case "circle" | "ellipse":
            x, y, rx, ry = get("cx", "cy", *(("r", "r") if element.tag == "circle" else ("rx", "ry")))
            return ellipse(Rect(x - rx, y - ry, 2 * rx, 2 * ry)) if rx > 0 and ry > 0 else ""
        case "line":
            x1, y1, x2, y2 = get("x1", "y1", "x2", "y2")
            return polyline([(x1, y1), (x2, y2)])
    values = numbers(element.attributes.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    return (polygon if element.tag == "polygon" else polyline)(points) if points else ""


def gradient_of(
    element: Element, by_id: Mapping[str, Element], outline: str, view: Rect
) -> tuple[Gradient | str | None, bool]:
    """The paint, and whether it is exact: it is not if it fades or repeats, say."""
    merged = Element(element.tag, {}, element.line)
    source: Element | None = element
    for _ in range(_MAX_GRADIENT_CHAIN):
        if source:
            merged.attributes = source.attributes | merged.attributes
            merged.children = merged.children or [child for child in source.children if child.tag == "stop"]
            source = by_id.get(source.attributes.get("href", "")[1:])
    stops: list[tuple[float, str]] = []
    exact = merged.attributes.get("spreadMethod", "pad") == "pad"
    for stop in (child.attributes for child in merged.children):
        paint, opacity = colour(stop.get("stop-color", "#000000"))
        exact = exact and opacity * length(stop.get("stop-opacity", "1")) >= 1
        stops.append((min(max(length(stop.get("offset", "0")), stops[-1][0] if stops else 0), 1), paint))
    matrix = transform(merged.attributes.get("gradientTransform", ""))
    if merged.attributes.get("gradientUnits") != "userSpaceOnUse":
        rect, view = around(points_of(outline)), Rect(0, 0, 1, 1)
        exact = exact and holds(tight_bounds(outline), rect)
        matrix = matrix.then(Matrix(rect.width, 0, 0, rect.height, rect.x, rect.y))
    if len(stops) < 2 or not matrix.scale:
        return stops[0][1] if stops else None, exact
    if element.tag == "linearGradient":
        ends = (("x1", "0"), ("y1", "0"), ("x2", "100%"), ("y2", "0"))
        coordinates = tuple(measure(merged, name, view, default) for name, default in ends)
        exact = exact and coordinates[:2] != coordinates[2:]
    else:
        x, y, radius = (measure(merged, name, view, "50%") for name in ("cx", "cy", "r"))
        focus = measure(merged, "fx", view, str(x)), measure(merged, "fy", view, str(y))
        coordinates = (*focus, 0, x, y, abs(radius))
        exact = exact and math.dist(focus, (x, y)) < radius and not measure(merged, "fr", view)
        exact = exact and (view.width == view.height or "%" not in merged.attributes.get("r", "%"))
    return Gradient(coordinates, tuple(stops), matrix), exact

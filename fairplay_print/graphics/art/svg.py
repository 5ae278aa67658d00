"""An SVG drawing as a picture. What cannot be drawn is a warning, never silence."""

import base64
import re
from collections.abc import Callable
from typing import NamedTuple

from ...project.problem import Place, Problem, Problems
from ..geometry import IDENTITY, Matrix, Rect, decimals, moved
from ..picture import Fit, Gradient, Group, Item, LowInk, Picture, Shape
from .rasters import read_raster
from .svg_shapes import GRADIENTS, SHAPES, gradient_of, measure, outline_of
from .svg_tree import MAX_DEPTH, Element, parse_svg
from .svg_values import colour, length, numbers, transform

MAX_SHAPES = 200_000
_CANNOT_DRAW = {"text": "text", "flowRoot": "text", "foreignObject": "embedded HTML"}
_EFFECTS = {"filter": "a filter or blur", "mask": "a mask"} | dict.fromkeys(
    ("marker", "marker-start", "marker-mid", "marker-end"), "a marker"
)
_LOW_INK: dict[str, LowInk] = {"decor": "omit", "solid": "solid"}
_STYLES = {"round": 1, "square": 2, "bevel": 2}
_REFERENCE = re.compile(r"""url\(\s*["']?([^"')]*)""")


class Paint(NamedTuple):
    """The properties that an element inherits."""

    color: str
    fill: str = "#000000"
    stroke: str = "none"
    stroke_width: str = "1"
    stroke_dasharray: str = "none"
    stroke_linecap: str = ""
    stroke_linejoin: str = ""
    fill_rule: str = ""
    fill_opacity: str = "1"
    stroke_opacity: str = "1"
    visibility: str = "visible"
    opacity: float = 1


_INHERITED = {name.replace("_", "-"): name for name in Paint._fields if name != "opacity"}


def read_svg(
    data: bytes, file: str, tint: str, linked: Callable[[str, Place], Picture], problems: Problems
) -> Picture:
    """`tint` is what currentColor means; `linked` opens a photograph that the drawing refers to."""
    root, styles_understood = parse_svg(data, file)
    reader = _Reader(root, file, linked, problems)
    if not styles_understood:
        reader.cannot_draw("a style rule with a compound selector", root)
    try:
        view = reader.view = _view_box(root)
        items = reader.children(root, _inherit(Paint(tint), root), 0)
    except (ValueError, ArithmeticError) as error:
        raise Place(file, reader.line).refuse(
            f"The drawing is faulty: {error}.", "Save it again as SVG."
        ) from None
    shifted = (Group(items, moved(-view.x, -view.y)),) if view.x or view.y else items
    return Picture(view.width, view.height, shifted)


class _Reader:
    def __init__(
        self, root: Element, file: str, linked: Callable[[str, Place], Picture], problems: Problems
    ) -> None:
        self.file, self.linked, self.problems = file, linked, problems
        self.view = Rect(0, 0, 1, 1)
        self.line = root.line
        self.shapes = 0
        self.by_id: dict[str, Element] = {}
        self.reused: dict[tuple[Element, Paint], tuple[tuple[Item, ...], int]] = {}
        self.warnings: dict[str, Problem] = {}
        for element in root.everything():
            self.by_id.setdefault(element.attributes.get("id", ""), element)
            target = element.attributes.get("href", "#")
            if element.tag not in ("a", "image") and not target.startswith("#"):
                raise self._outside(element, target)

    def cannot_draw(self, feature: str, element: Element) -> None:
        hint = "Convert it to paths." if feature == "text" else "Remove it, or export the drawing as a PNG."
        warning = Place(self.file, element.line).warning(
            f"The drawing uses {feature}, which cannot be drawn.", hint
        )
        self.problems.add(self.warnings.setdefault(feature, warning))

    def children(self, parent: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        return tuple(item for child in parent.children for item in self._element(child, paint, depth + 1))

    def _element(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        own = element.attributes
        self.line = element.line
        self._count(1, depth)
        if own.get("display") == "none":
            return ()
        items = self._content(element, _inherit(paint, element), depth)
        if not items:
            return ()
        for name in _EFFECTS.keys() & own.keys():
            if self._referent(element, own[name]):
                self.cannot_draw(_EFFECTS[name], element)
        if len(items) > 1 and length(own.get("opacity", "1")) < 1:
            self.cannot_draw("the opacity of a whole group", element)
        clip = self._referent(element, own.get("clip-path", ""))
        outline = self._clip(clip) if clip else None
        low_ink = next((_LOW_INK[name] for name in own.get("class", "").split() if name in _LOW_INK), None)
        matrix = transform(own["transform"]) if "transform" in own else IDENTITY
        if outline or low_ink or matrix != IDENTITY:
            return (Group(items, matrix, outline, low_ink or "outline"),) if matrix.scale else ()
        return items

    def _content(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        if element.tag in SHAPES:
            return self._shape(element, paint)
        if element.tag in ("g", "a", "switch"):
            return self.children(element, paint, depth)
        if element.tag == "svg":
            return self._viewport(element, element, paint, depth)
        if element.tag == "use":
            return self._use(element, paint, depth)
        if element.tag == "image":
            return self._image(element)
        if element.tag in _CANNOT_DRAW:
            self.cannot_draw(_CANNOT_DRAW[element.tag], element)
        return ()

    def _use(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        target = self.by_id.get(element.attributes.get("href", "")[1:] or "#")
        if target is None:
            self.cannot_draw("a copy of something that is missing", element)
            return ()
        if target.tag == "symbol":
            return self._viewport(target, element, _inherit(paint, target), depth)
        if (target, paint) in self.reused:
            self._count(self.reused[target, paint][1], depth)
        else:
            before = self.shapes
            shared = Group(self._element(target, paint, depth + 1))
            self.reused[target, paint] = (shared,), self.shapes - before
        items, rect = self.reused[target, paint][0], self._box(element)
        return (Group(items, moved(rect.x, rect.y)),) if rect.x or rect.y else items

    def _viewport(self, content: Element, frame: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        items, rect = self.children(content, paint, depth), self._box(frame)
        if "viewBox" not in content.attributes:
            return (Group(items, moved(rect.x, rect.y)),)
        view = _view_box(content)
        picture = Picture(view.width, view.height, (Group(items, moved(-view.x, -view.y)),))
        return (picture.fitted(rect, _fit(content)),)

    def _image(self, element: Element) -> tuple[Item, ...]:
        target, place = element.attributes.get("href", ""), Place(self.file, element.line)
        if target.startswith("data:"):
            picture = read_raster(base64.b64decode(target.partition(",")[2]), place)
        elif ":" in target:
            raise self._outside(element, target)
        else:
            picture = self.linked(target, place)
        return (picture.fitted(self._box(element, str(picture.width), str(picture.height)), _fit(element)),)

    def _shape(self, element: Element, paint: Paint) -> tuple[Item, ...]:
        outline = outline_of(element, self.view)
        if not outline or paint.visibility != "visible":
            return ()
        self._count(len(outline) // 200, 0)
        fill, fill_opacity = self._paint(paint.fill, paint, element, outline)
        stroke, stroke_opacity = self._paint(paint.stroke, paint, element, outline)
        if isinstance(stroke, Gradient):
            self.cannot_draw("a gradient on a line", element)
            stroke = stroke.stops[0][1]
        shape = Shape(
            outline,
            fill if element.tag != "line" else None,
            even_odd=paint.fill_rule == "evenodd",
            fill_opacity=_opacity(fill_opacity * paint.opacity, paint.fill_opacity),
        )
        if stroke and (width := length(paint.stroke_width, self.view.width)) > 0:
            dash = tuple(map(abs, numbers(paint.stroke_dasharray)))
            shape = shape._replace(
                stroke=stroke,
                width=width,
                dash=dash if sum(dash) > 0.001 else (),
                cap=_STYLES.get(paint.stroke_linecap, 0),
                join=_STYLES.get(paint.stroke_linejoin, 0),
                stroke_opacity=_opacity(stroke_opacity * paint.opacity, paint.stroke_opacity),
            )
        return (shape,) if shape.fill or shape.stroke else ()

    def _paint(
        self, written: str, paint: Paint, element: Element, outline: str
    ) -> tuple[str | Gradient | None, float]:
        if written == "none":
            return None, 1
        if not written.startswith("url("):
            return colour(paint.color if written.lower() == "currentcolor" else written)
        server = self._referent(element, written)
        if server is None or server.tag not in GRADIENTS:
            self.cannot_draw("a pattern", element)
            return None, 1
        gradient, exact = gradient_of(server, self.by_id, outline, self.view)
        if not exact:
            self.cannot_draw("a gradient that fades or repeats", server)
        return gradient, 1

    def _clip(self, clip: Element) -> str | None:
        outlines = []
        for child in clip.children:
            shape = (
                self.by_id.get(child.attributes.get("href", "")[1:], child) if child.tag == "use" else child
            )
            if shape.tag not in SHAPES or clip.attributes.get("clipPathUnits") == "objectBoundingBox":
                self.cannot_draw("a clip that is not made of plain shapes", clip)
                return None
            owners = dict.fromkeys((clip, child, shape))
            matrix = transform(" ".join(owner.attributes.get("transform", "") for owner in owners))
            outlines.append(_transformed(outline_of(shape, self.view), matrix))
            self._count(1 + len(outlines[-1]) // 200, 0)
        return " ".join(outlines).strip() or None

    def _referent(self, element: Element, written: str) -> Element | None:
        match = _REFERENCE.match(written)
        if match and not match[1].startswith("#"):
            raise self._outside(element, match[1])
        return self.by_id.get(match[1][1:] or "#") if match else None

    def _box(self, element: Element, width: str = "100%", height: str = "100%") -> Rect:
        sides = (("x", "0"), ("y", "0"), ("width", width), ("height", height))
        return Rect(*(measure(element, name, self.view, default) for name, default in sides))

    def _count(self, shapes: int, depth: int) -> None:
        self.shapes += shapes
        if self.shapes > MAX_SHAPES or depth > MAX_DEPTH:
            raise Place(self.file, self.line).refuse(
                f"With its copies, the drawing has over {MAX_SHAPES:,} shapes or {MAX_DEPTH} levels.",
                "Simplify it, and let no group hold a copy of itself.",
            )

    def _outside(self, element: Element, target: str) -> Exception:
        return Place(self.file, element.line).refuse(
            f"The drawing refers to '{target[:80]}', outside itself.",
            "Embed what it refers to in the drawing.",
        )


def _inherit(paint: Paint, element: Element) -> Paint:
    own = element.attributes
    changes = {
        _INHERITED[name]: own[name] for name in _INHERITED.keys() & own.keys() if own[name] != "inherit"
    }
    if changes.get("color", "").lower() == "currentcolor":
        del changes["color"]
    if "opacity" in own:
        paint = paint._replace(opacity=_opacity(paint.opacity, own["opacity"]))
    return paint._replace(**changes) if changes else paint  # type: ignore[arg-type]


def _opacity(inherited: float, written: str) -> float:
    return inherited if written == "1" else min(max(inherited * length(written), 0), 1)


def _view_box(element: Element) -> Rect:
    values = numbers(element.attributes.get("viewBox", ""))
    if len(values) != 4:
        values = [0, 0, *(length(element.attributes.get(side, "0"), 0) for side in ("width", "height"))]
    if min(values[2:]) < 0.001:
        raise ValueError("it has no viewBox, and no width and height")
    return Rect(*values)


def _fit(element: Element) -> Fit:
    written = element.attributes.get("preserveAspectRatio", "")
    return "stretch" if written == "none" else "cover" if "slice" in written else "contain"


def _transformed(outline: str, matrix: Matrix) -> str:
    def point(match: re.Match[str]) -> str:
        return decimals(*matrix.apply(float(match[1]), float(match[2])))

    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", point, outline)

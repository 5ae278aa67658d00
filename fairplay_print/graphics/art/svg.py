"""An SVG drawing as a picture: as shapes where our reader is known to be right, and else as pixels."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ...base.phrases import phrase_of, tr
from ...base.problem import Place, Problems
from ..geometry import IDENTITY, Matrix, Rect, decimals, moved
from ..picture import Fit, Gradient, Group, Item, LowInk, Picture, Shape
from .stamps import split_stamp
from .svg_features import BeyondOurReader, is_unseen, require_known
from .svg_geometry import holds, longest_mitre_between, may_overlap, painted_boxes, tight_bounds, winding
from .svg_limits import IMAGES, MAX_SHAPES, REFERENCE, checked_ids, too_many_shapes
from .svg_links import Links, is_drawing
from .svg_shapes import GRADIENTS, SHAPES, gradient_of, measure, outline_of
from .svg_tree import MAX_DEPTH, Element, parse_svg
from .svg_values import colour, css_transform, length, numbers

_PDF_MITRE_LIMIT = 10
# Of the drawing's long side: a corner's tip that is shorter than this goes unnoticed.
_UNNOTICED = 0.025
_LENGTHS = frozenset(
    ("x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height", "stroke-width")
)
_LOW_INK: dict[str, LowInk] = {"decor": "omit", "solid": "solid"}
_OF_A_GROUP = ("opacity", "clip-path", "class", "transform")
_NEVER_IN_DOUBT = frozenset(("id", "class", "d", "href", "fill", "stroke", "opacity", "transform"))
_STYLES = {"round": 1, "square": 2, "bevel": 2}


class Paint(NamedTuple):
    """The properties that an element inherits."""

    color: str
    fill: str = "#000000"
    stroke: str = "none"
    stroke_width: str = "1"
    stroke_dasharray: str = "none"
    stroke_linecap: str = ""
    stroke_linejoin: str = ""
    stroke_miterlimit: str = "4"
    stroke_dashoffset: str = "0"
    paint_order: str = "normal"
    fill_rule: str = ""
    fill_opacity: str = "1"
    stroke_opacity: str = "1"
    visibility: str = "visible"
    opacity: float = 1


_INHERITED = {name.replace("_", "-"): name for name in Paint._fields}


def read_svg(data: bytes, file: str, tint: str, links: Links, problems: Problems) -> Picture:
    """`tint` is what currentColor means."""
    root, styles_understood = parse_svg(data, file)
    by_id = checked_ids(root, file)
    try:
        view = _view_box(root)
    except ValueError as error:
        raise Place(file, root.line).refuse(
            tr("The drawing is faulty: {reason}.", reason=phrase_of(error)), tr("Save it again as SVG.")
        ) from None
    reader, fault = _Reader(by_id, view, file, links), None
    try:
        _require(styles_understood)
        return reader.picture(root, tint)
    except BeyondOurReader:
        pass
    except (ValueError, ArithmeticError) as error:
        fault = Place(file, reader.line).warning(
            tr("The drawing is faulty, and a part may be missing: {reason}.", reason=phrase_of(error)),
            tr("Save it again as SVG."),
        )
    from .svg_full import draw_in_full

    warnings = Problems()
    picture = draw_in_full(root, view, file, tint, links, warnings, split_stamp(data)[1])
    problems.add(*(list(warnings) or ([fault] if fault else [])))
    return picture


def images_alone(data: bytes, file: str, links: Links) -> Picture | None:
    """Where the images of a drawing lie that is beyond our reader. None if even that is not known."""
    root, styles_understood = parse_svg(data, file)
    by_id = checked_ids(root, file)
    with suppress(BeyondOurReader, ValueError, ArithmeticError):
        _require(styles_understood)
        for element in list(root.everything()):
            if element.tag in ("pattern", "mask", "marker", "filter"):
                _require(not _may_show_images(element))
            elif element.tag in ("svg", "g", "a"):
                element.children = list(filter(_may_show_images, element.children))
        return _Reader(by_id, _view_box(root), file, links).picture(root, "#000000")
    return None


def _may_show_images(element: Element) -> bool:
    return any(part.tag in ("use", *IMAGES) for part in element.everything())


def _require(known_to_be_right: object) -> None:
    if not known_to_be_right:
        raise BeyondOurReader


class _Reader:
    def __init__(self, by_id: dict[str, Element], view: Rect, file: str, links: Links) -> None:
        self.by_id, self.view, self.file, self.links = by_id, view, file, links
        self.side = max(view.width, view.height)
        self.line = self.shapes = self.viewports = 0
        # From the element in hand to the drawing.
        self.scale = 1.0
        self.painted: dict[tuple[Paint, bool], Shape] = {}
        self.reused: dict[tuple[Element, Paint], tuple[tuple[Item, ...], int]] = {}

    def picture(self, root: Element, tint: str) -> Picture:
        view, own = self.view, root.attributes
        require_known(root)
        _require(own.get("transform", "none") == own.get("clip-path", "none") == "none")
        items = self.children(root, _inherit(Paint(tint), root), 0)
        _require_apart_if_faded(root, items)
        shifted = (Group(items, moved(-view.x, -view.y)),) if view.x or view.y else items
        return Picture(view.width, view.height, shifted)

    def children(self, parent: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        return tuple([item for child in parent.children for item in self._element(child, paint, depth + 1)])

    def _element(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        own = element.attributes
        self.line = element.line
        self._count(1, depth)
        if own.get("display") == "none" or is_unseen(element) or not element.has_content:
            return ()
        self._require_known(element)
        matrix = self._matrix(element)
        outer, self.scale = self.scale, self.scale * matrix.scale
        items = self._content(element, _inherit(paint, element), depth)
        self.scale = outer
        if not items or own.keys().isdisjoint(_OF_A_GROUP):
            return items
        _require_apart_if_faded(element, items)
        clip = self._referent(own.get("clip-path", ""))
        outline = self._clip(clip) if clip else None
        low_ink = next((_LOW_INK[name] for name in own.get("class", "").split() if name in _LOW_INK), None)
        if outline or low_ink or matrix != IDENTITY:
            return (Group(items, matrix, outline, low_ink or "outline"),) if matrix.scale else ()
        return items

    def _content(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        if element.tag in SHAPES:
            return self._shape(element, paint)
        if element.tag in ("g", "a"):
            return self.children(element, paint, depth)
        if element.tag == "switch":
            shown = (child for child in element.children if not is_unseen(child))
            first = next((child for child in shown if "requiredExtensions" not in child.attributes), None)
            return self._element(first, paint, depth + 1) if first else ()
        if element.tag == "svg":
            return self._viewport(element, element, paint, depth)
        if element.tag == "use":
            return self._use(element, paint, depth)
        if element.tag == "image":
            return self._image(element, paint)
        raise BeyondOurReader

    def _require_known(self, element: Element) -> None:
        own = element.attributes
        if own.keys() <= _NEVER_IN_DOUBT:
            return
        require_known(element)
        for name in _LENGTHS & own.keys():
            if own[name][-1:].isdigit():
                continue
            _require(own[name].endswith(("px", "pt", "pc", "mm", "cm", "in", "%", ".", "auto", "inherit")))
            if own[name].endswith("%"):
                is_round = name in ("r", "stroke-width")
                _require(not self.viewports and (not is_round or self.view.width == self.view.height))
        if "rx" in own and "ry" in own:
            _require(bool(measure(element, "rx", self.view)) == bool(measure(element, "ry", self.view)))
        _require(element.tag != "ellipse" or ("rx" in own) == ("ry" in own))
        _require(own.get("clip-path", "none").startswith(("none", "url(")))

    def _matrix(self, element: Element) -> Matrix:
        if "transform" not in element.attributes:
            return IDENTITY
        _require("%" not in element.attributes["transform"])
        matrix = css_transform(element.attributes["transform"])
        _require(not 0 < matrix.scale < 0.0002)  # It is written with six decimals.
        return matrix

    def _use(self, element: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        target = self.by_id.get(element.attributes.get("href", "")[1:] or "#")
        if target is None:
            raise ValueError(tr("it has a copy of something that is missing"))
        _require(target.tag != "svg" or not element.attributes.keys() & {"width", "height"})
        if target.tag == "symbol":
            self._require_known(target)
            _require(not target.attributes.keys() & {"x", "y", "width", "height", "opacity", "clip-path"})
            return self._viewport(target, element, _inherit(paint, target), depth)
        if (target, paint) in self.reused:
            self._count(self.reused[target, paint][1], depth)
        else:
            before = self.shapes
            shared = Group(self._element(target, paint, depth + 1))
            self.reused[target, paint] = (shared,), self.shapes - before
        items = self.reused[target, paint][0]
        if element.attributes.keys().isdisjoint(_LENGTHS):
            return items
        rect = self._box(element)
        return (Group(items, moved(rect.x, rect.y)),) if rect.x or rect.y else items

    def _viewport(self, content: Element, frame: Element, paint: Paint, depth: int) -> tuple[Item, ...]:
        rect, has_view = self._box(frame), "viewBox" in content.attributes
        view = _view_box(content) if has_view else rect._replace(x=0, y=0)
        outer, self.scale = self.scale, self.scale * rect.width / view.width
        is_other = (view.width, view.height) != (self.view.width, self.view.height)
        self.viewports += is_other
        items = self.children(content, paint, depth)
        self.scale, self.viewports = outer, self.viewports - is_other
        # We cut at the view box if there is one, and a browser at the frame unless told not to.
        cuts = content.attributes.get("overflow", "hidden") in ("hidden", "scroll")
        if cuts != has_view or not _same_shape(view, rect):
            _require(not (cuts or has_view) or all(holds(view, box) for box in painted_boxes(items)))
        if not has_view:
            return (Group(items, moved(rect.x, rect.y)),)
        picture = Picture(view.width, view.height, (Group(items, moved(-view.x, -view.y)),))
        return (picture.fitted(rect, _fit(content, view, rect)),)

    def _image(self, element: Element, paint: Paint) -> tuple[Item, ...]:
        own = element.attributes
        _require(paint.opacity == 1 and not is_drawing(own.get("href", "")))
        _require(("width" in own) == ("height" in own))
        picture = self.links.picture(own.get("href", ""), Place(self.file, element.line))
        rect = self._box(element, str(picture.width), str(picture.height))
        if paint.visibility != "visible":
            return ()
        return (picture.fitted(rect, _fit(element, picture.rect, rect)),)

    def _shape(self, element: Element, paint: Paint) -> tuple[Item, ...]:
        outline = outline_of(element, self.view)
        if not outline or paint.visibility != "visible":
            return ()
        self._count(len(outline) // 200, 0)
        if self.scale > 4 * self.side:  # Outlines are written with three decimals.
            _require(
                "c" not in outline and not re.search(r"\.\d{4}|\de-", " ".join(element.attributes.values()))
            )
        # Most shapes are painted as an earlier one was.
        if (key := (paint, element.tag == "line")) in self.painted:
            shape = Shape(outline, *self.painted[key][1:])
        else:
            shape = self._painted(outline, element, paint)
            if "url(" not in paint.fill + paint.stroke:
                self.painted[key] = shape
        if shape.stroke:
            self._require_plain_stroke(shape, paint)
        return (shape,) if shape.fill or shape.stroke else ()

    def _painted(self, outline: str, element: Element, paint: Paint) -> Shape:
        fill, fill_opacity = self._paint(paint.fill, paint, element, outline)
        stroke, stroke_opacity = self._paint(paint.stroke, paint, element, outline)
        if isinstance(stroke, Gradient):
            raise BeyondOurReader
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
        return shape

    def _require_plain_stroke(self, shape: Shape, paint: Paint) -> None:
        if shape.dash:
            _require(not re.search(r"[a-df-z%-]", paint.stroke_dasharray.replace("px", "")))
            _require(not length(paint.stroke_dashoffset))
        if shape.fill:
            _require(paint.paint_order.replace("markers", "").split()[:1] != ["stroke"])
        if not shape.join:
            _require(paint.stroke_linejoin in ("", "miter"))
            limit, least = length(paint.stroke_miterlimit), 2 * _UNNOTICED * self.side
            if shape.width * self.scale * max(limit, _PDF_MITRE_LIMIT) > least:
                _require(
                    shape.width * self.scale * longest_mitre_between(shape.outline, limit, _PDF_MITRE_LIMIT)
                    <= least
                )

    def _paint(
        self, written: str, paint: Paint, element: Element, outline: str
    ) -> tuple[str | Gradient | None, float]:
        if written == "none":
            return None, 1
        _require(not written.startswith("context-"))
        if not written.startswith("url("):
            return colour(paint.color if written.lower() == "currentcolor" else written)
        server = self._referent(written)
        if server is None or server.tag not in GRADIENTS:
            raise BeyondOurReader
        for part in server.everything():
            require_known(part)
            _require(part.attributes.get("stop-color", "").lower() not in ("currentcolor", "inherit"))
        gradient, exact = gradient_of(server, self.by_id, outline, self.view)
        _require(exact)
        return gradient, 1

    def _clip(self, clip: Element) -> str:
        """One outline, so its parts must not cancel each other out."""
        outlines = []
        for child in clip.children:
            if is_unseen(child):
                continue
            shape = (
                self.by_id.get(child.attributes.get("href", "")[1:], child) if child.tag == "use" else child
            )
            _require(shape.tag in SHAPES and (shape is child or not any(self._box(child)[:2])))
            matrix = IDENTITY
            for owner in dict.fromkeys((shape, child, clip)):
                self._require_known(owner)
                own = owner.attributes
                _require(own.get("display") != "none" and own.get("clip-path", "none") == "none")
                _require(own.get("visibility", "visible") == "visible")
                matrix = matrix.then(self._matrix(owner))
            outlines.append(_transformed(outline_of(shape, self.view), matrix))
            self._count(1 + len(outlines[-1]) // 200, 0)
            if (shape.attributes.get("clip-rule") or child.inherited("clip-rule")) == "evenodd":
                _require(abs(winding(outlines[-1])) == 1)
        _require(outlines and all(outlines))
        if len(outlines) > 1 and may_overlap(map(tight_bounds, outlines)):
            _require(set(map(winding, outlines)) in ({1}, {-1}))
        return " ".join(outlines)

    def _referent(self, written: str) -> Element | None:
        match = REFERENCE.match(written)
        return self.by_id.get(match[1][1:] or "#") if match else None

    def _box(self, element: Element, width: str = "100%", height: str = "100%") -> Rect:
        sides = (("x", "0"), ("y", "0"), ("width", width), ("height", height))
        return Rect(*(measure(element, name, self.view, default) for name, default in sides))

    def _count(self, shapes: int, depth: int) -> None:
        self.shapes += shapes
        if self.shapes > MAX_SHAPES or depth > MAX_DEPTH:
            raise too_many_shapes(Place(self.file, self.line))


def _require_apart_if_faded(element: Element, items: tuple[Item, ...]) -> None:
    """We fade each part by itself, so one would show through another."""
    if "opacity" in element.attributes and length(element.attributes["opacity"]) < 1:
        _require(not may_overlap(painted_boxes(items)))


def _inherit(paint: Paint, element: Element) -> Paint:
    own = element.attributes
    settings = tuple([setting for setting in own.items() if setting[0] in _INHERITED])
    return _changed(paint, settings) if settings else paint


@lru_cache(maxsize=1024)
def _changed(paint: Paint, settings: tuple[tuple[str, str], ...]) -> Paint:
    changes: dict[str, Any] = {_INHERITED[name]: value for name, value in settings if value != "inherit"}
    if changes.get("color", "").lower() == "currentcolor":
        del changes["color"]
    if "opacity" in dict(settings):
        changes["opacity"] = _opacity(paint.opacity, dict(settings)["opacity"])
    return paint._replace(**changes)


def _opacity(inherited: float, written: str) -> float:
    return inherited if written == "1" else min(max(inherited * length(written), 0), 1)


def _view_box(element: Element) -> Rect:
    values = numbers(element.attributes.get("viewBox", ""))
    if len(values) != 4:
        values = [0, 0, *(length(element.attributes.get(side, "0"), 0) for side in ("width", "height"))]
    if min(values[2:]) < 0.001:
        raise ValueError(tr("it has no viewBox, and no width and height"))
    return Rect(*values)


def _same_shape(one: Rect, other: Rect) -> bool:
    return abs(one.width * other.height - other.width * one.height) <= one.width * other.height / 100


def _fit(element: Element, content: Rect, frame: Rect) -> Fit:
    written = element.attributes.get("preserveAspectRatio", "")
    _require(not re.search("Min|Max", written) or _same_shape(content, frame))
    return "stretch" if written == "none" else "cover" if "slice" in written else "contain"


def _transformed(outline: str, matrix: Matrix) -> str:
    def point(match: re.Match[str]) -> str:
        return decimals(*matrix.apply(float(match[1]), float(match[2])))

    return re.sub(r"(-?[\d.]+) (-?[\d.]+)", point, outline)

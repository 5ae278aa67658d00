"""Drawing a template's layers."""

from collections.abc import Hashable, Sequence
from typing import Any, get_args

from ...base.frozen import frozen
from ...base.phrases import tr
from ...base.problem import ProblemError
from ...graphics.geometry import IDENTITY, Point, Rect, ellipse, moved, polygon, polyline, rectangle, turned
from ...graphics.picture import OVERRUN, Fit, Group, Item, LowInk, Picture, Shape
from ...typeset.fonts import ROLES
from ...typeset.setter import Align, Style
from ..memo import Lookup, Memo
from ..tools import DrawingTools
from .entries import Entry, Template, Values, read_template, variable_name
from .expressions import typed
from .icon_list import icon_list
from .sandbox import Function, Variables, length_of
from .step_limit import STEP_LIMIT, STEPS_PER_CHARACTER, STEPS_PER_POINT, StepLimit
from .two_languages import both_in

MAX_LAYERS = 5_000
# No text is smaller than this variable. The space keeps a template from setting it.
LEAST_SIZE = "least size"
_VALIGN = {"top": 0, "middle": 0.5, "bottom": 1}
_LOW_INKS, _FITS, _ALIGNS = map(get_args, (LowInk, Fit, Align))
_CONTAINERS = (dict, list, tuple)
_PLACING = ("x", "y", "width", "height", "rotate", "mirror", "low_ink")
_KINDS = {
    "let": (),
    "shape": (*_PLACING, "fill", "stroke", "stroke_width", "dash", "radius", "points", "bleed"),
    "art": (*_PLACING, "fit", "tint", "radius", "bleed"),
    "text": (
        *_PLACING,
        "font",
        "size",
        "min_size",
        "leading",
        "colour",
        "align",
        "valign",
        "max_lines",
        "shadow",
        "rule",
    ),
    "rows": (*_PLACING, "size", "min_size", "leading", "icon_size", "rule"),
    "group": (*_PLACING, "clip", "radius"),
    "include": (*_PLACING, "clip", "radius"),
}


@frozen(eq=False, slots=True)
class _Layers:
    """What one entry drew or defined. What it `read` is kept, as the key that finds it holds ids of that."""

    items: list[Item]
    defined: Variables
    total: int
    lookups: list[Lookup]
    read: list[Any]


class Templates:
    """Draws pictures from templates. A layer whose variables are unchanged is drawn once and shared."""

    def __init__(self, tools: DrawingTools, memo: Memo, variables: Variables) -> None:
        """Every template can read `variables`."""
        self.tools, self.memo = tools, memo
        self.step_limit = StepLimit()
        self.variables = {**variables, STEP_LIMIT: self.step_limit}
        self._files: dict[str, tuple[Template, object] | ProblemError] = {}
        self._drawn: dict[Hashable, _Layers] = {}
        self._in_picture = 0
        self._kinds = {"shape": _shape, "art": self._art, "text": self._text, "rows": self._rows}

    def draw(self, name: str, width: float, height: float, /, **variables: Any) -> Picture:
        """A template's faults go to the problems, and leave the picture blank."""
        self._in_picture = 0
        self.step_limit.begin_picture()
        with self.tools.problems.gather():
            template, shared_inputs = self._template(name)

            def draw() -> Picture:
                known = self.variables | variables | {"width": width, "height": height}
                return Picture(width, height, tuple(self._layers(template.entries, known, width, height)))

            # A piece has one place in the cache, so that rewording it forgets its old face.
            which = [str(variables.get(key)) for key in ("id", "art", "side", "kind", "face")]
            key = (name, width, height, self.tools.catalog.language.tag, self.variables["low_ink"], *which)
            return self.memo.picture(key, (variables, shared_inputs, self.tools.setter.fonts.signature), draw)
        return Picture(width, height, ())

    def reads(self, name: str, variable: str) -> bool:
        return any(variable in entry.reads for entry in self._template(name)[0].entries)

    def _template(self, name: str) -> tuple[Template, object]:
        """With what all of its pictures depend on."""
        if name not in self._files:
            try:
                template = read_template(self.tools.folder, name, _KINDS)
            except ProblemError as refusal:
                self._files[name] = refusal
            else:
                reads = {name for entry in template.entries for name in entry.reads}
                read = {
                    name: value
                    for name, value in self.variables.items()
                    if name in reads and not isinstance(value, Function)
                }
                self._files[name] = template, (template.sources, read, self.tools.theme.colours)
        if isinstance(found := self._files[name], ProblemError):
            raise ProblemError(found.problems)
        return found

    def _layers(
        self, entries: Sequence[Entry], variables: Variables, width: float, height: float
    ) -> list[Item]:
        items: list[Item] = []
        for entry in entries:
            read = list(map(variables.get, entry.reads))
            # With their types, or 1 and true would be the same.
            key = (
                entry,
                width,
                height,
                *map(type, read),
                *[id(v) if isinstance(v, _CONTAINERS) else v for v in read],
            )
            self.step_limit.spend(1 + len(read), entry.place)
            if layers := self._drawn.get(key):
                self._count(entry, layers.total)
                self.memo.lookups += layers.lookups
            else:
                total, lookups = self._in_picture, len(self.memo.lookups)
                reports = self.tools.problems.reports
                rounds, drawn, defined = list(entry.repeats(variables)), [], {}
                if entry.kind == "let":
                    for values in rounds:
                        defined = _let(values)
                else:
                    self._count(entry, len(rounds))
                    drawn = [self._layer(values, Rect(0, 0, width, height)) for values in rounds]
                layers = _Layers(drawn, defined, self._in_picture - total, self.memo.lookups[lookups:], read)
                if self.tools.problems.reports == reports:
                    self._drawn[key] = layers
            items += layers.items
            if layers.defined:
                variables = {**variables, **layers.defined}
        return items

    def _count(self, entry: Entry, layers: int) -> None:
        self._in_picture += layers
        if self._in_picture > MAX_LAYERS:
            raise entry.place.refuse(
                tr(
                    "The template's loops draw too many layers; a picture may have {most:,}.", most=MAX_LAYERS
                ),
                tr("Loop over fewer items, or draw the pattern as one SVG."),
            )

    def _layer(self, values: Values, parent: Rect) -> Item:
        x, y = values.number("x", 0), values.number("y", 0)
        width = values.number("width", max(parent.width - x, 0.01), 0.01)
        height = values.number("height", max(parent.height - y, 0.01), 0.01)
        if values.truth("mirror") and self.tools.right_to_left:
            x = parent.width - x - width
        rect = Rect(x, y, width, height)
        draw = self._kinds.get(values.entry.kind, self._group)
        angle = values.number("rotate", 0)
        low_ink = values.choice("low_ink", _LOW_INKS, "outline")
        return Group(
            (draw(values, rect),), turned(angle, rect.centre) if angle else IDENTITY, low_ink=low_ink
        )

    def _group(self, values: Values, rect: Rect) -> Item:
        inside = {**values.variables, "width": rect.width, "height": rect.height}
        items = self._layers(values.entry.children, inside, rect.width, rect.height)
        frame = rectangle(Rect(0, 0, rect.width, rect.height), values.number("radius", 0, 0))
        return Group(tuple(items), moved(rect.x, rect.y), frame if values.truth("clip") else None)

    def _art(self, values: Values, rect: Rect) -> Item:
        tint = values.colour("tint") or self.tools.theme.ink
        picture = self.memo.look_up("art", values.string("art"), values.entry.place, tint)
        fit = values.choice("fit", _FITS, "contain")
        return self.tools.art.placed(picture, rect, fit, values.number("radius", 0, 0), values.truth("bleed"))

    def _rows(self, values: Values, rect: Rect) -> Item:
        pairs = _pairs(values, "rows", 0, "rows: [[die, Roll it.]]")
        self._count(values.entry, 20 * len(pairs))
        rows = [(str(icon), self.tools.as_text(text)) for icon, text in pairs if text]
        values.spend(sum(length_of(text) for _, text in rows) * STEPS_PER_CHARACTER)
        icon = values.number("icon_size", 8, 1)
        return icon_list(self.tools, rows, rect, _style(values), icon, values.colour("rule"))

    def _text(self, values: Values, rect: Rect) -> Item:
        style = _style(values)
        text = values.text("text", self.tools.catalog.language.tag)
        share = _VALIGN[values.choice("valign", _VALIGN, "middle")]
        if text.second:
            return both_in(
                self.tools, rect, text, style, values.colour("colour"), share, values.colour("rule")
            )
        return self.tools.text_in(rect, text, style, values.colour("colour"), share, values.colour("shadow"))


def _style(values: Values) -> Style:
    least = values.variables.get(LEAST_SIZE, 1)
    size = max(values.number("size", 9, 1, 300), least)
    return Style(
        size,
        values.choice("font", ROLES, "body"),
        min(max(values.number("min_size", size, 1, 300), least), size),
        values.number("leading", 1.22, 0.5, 5),
        values.choice("align", _ALIGNS, "start"),
        int(values.number("max_lines", 0, 1)) or None,
    )


def _let(values: Values) -> dict[str, Any]:
    """Each name may use those before it."""
    variables, defined = dict(values.variables), dict(values.of_its_loop or {})
    values.spend(len(variables))
    for name, node in values.entry.nodes["let"].mapping().items():
        defined[name] = variables[variable_name(name, node.place)] = typed(node, variables)
    return defined


def _shape(values: Values, rect: Rect) -> Item:
    kind = values.choice("shape", ("rectangle", "ellipse", "polygon", "line"), "")
    if values.truth("bleed"):
        rect = rect.grown(OVERRUN)
    if kind == "rectangle":
        outline = rectangle(rect, values.number("radius", 0, 0))
    elif kind == "ellipse":
        outline = ellipse(rect)
    else:
        outline = (polygon if kind == "polygon" else polyline)(_points(values, rect))
    dash = tuple(values.as_number("dash", length, 0.05) for length in values.sequence("dash"))
    width = values.number("stroke_width", 0.2, 0)
    return Shape(outline, values.colour("fill"), values.colour("stroke"), width, dash)


def _pairs(values: Values, key: str, least: int, example: str) -> tuple[Any, ...]:
    pairs = values.sequence(key)
    if len(pairs) < least or not all(isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs):
        raise values.entry.place.refuse(
            tr("This layer needs its {key}, as pairs.", key=key), tr("Write '{example}'.", example=example)
        )
    return pairs


def _points(values: Values, rect: Rect) -> list[Point]:
    pairs = _pairs(values, "points", 2, "points: [[0, 0], [10, 5]]")
    values.spend(len(pairs) * STEPS_PER_POINT)
    return [
        (rect.x + values.as_number("points", x), rect.y + values.as_number("points", y)) for x, y in pairs
    ]

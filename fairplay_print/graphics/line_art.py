"""Any picture as line art on white, for --low-ink."""

from dataclasses import replace

from .art.tracing import traced
from .colours import channels, luminance, mixed
from .geometry import around, points_of
from .picture import WHITE, Glyphs, Gradient, Group, Item, Picture, Raster, Shape

_FINE_LINE, _LINE = 0.08, 0.17
# In square millimetres: a dark shape this small stays dark, and a light one this small gets a fine line.
_SPECK, _DETAIL = 2.5, 12.0
_DARK = 0.1
_BAND = 1.2


class LineArt:
    """Each outline keeps the hue of what it replaces, so the red car is still red."""

    def __init__(self, ink: str) -> None:
        self.ink = ink
        self._done: dict[tuple[Item, float, bool], Item] = {}

    def __call__(self, picture: Picture) -> Picture:
        (converted,) = self._convert(picture, 1, False)
        assert isinstance(converted, Picture)
        return converted

    def _convert(self, item: Item, scale: float, solid: bool) -> list[Item]:
        if isinstance(item, Shape):
            return [self._solid(item)] if solid else self._outlined(item, scale)
        if isinstance(item, Glyphs):
            return [item._replace(colour=self._pen(item.colour))]
        if isinstance(item, Group) and item.low_ink in ("omit", "keep"):
            return [item] if item.low_ink == "keep" else []
        scale = float(f"{scale:.2g}")
        key = (item, 1 if isinstance(item, Raster) else scale, solid)
        if key not in self._done:
            if isinstance(item, Raster):
                self._done[key] = traced(item)
            else:
                if isinstance(item, Group):
                    scale, solid = scale * item.matrix.scale or 1, solid or item.low_ink == "solid"
                items = tuple(new for child in item.items for new in self._convert(child, scale, solid))
                converted = replace(item, items=items)
                if isinstance(converted, Group) and converted.counts_as:
                    (twin,) = self._convert(converted.counts_as, scale, solid)
                    assert isinstance(twin, Group)
                    converted = replace(converted, counts_as=twin)
                # Converted once: a picture that goes into another one is not outlined again.
                self._done[key] = (
                    replace(converted, low_ink="keep") if isinstance(converted, Group) else converted
                )
        return [self._done[key]]

    def _solid(self, shape: Shape) -> Shape:
        return shape._replace(fill=shape.fill and self.ink, stroke=shape.stroke and self.ink)

    def _outlined(self, shape: Shape, scale: float) -> list[Item]:
        fill = shape.fill.stops[0][1] if isinstance(shape.fill, Gradient) else shape.fill
        plain = shape._replace(fill=None, join=1, fill_opacity=1, stroke_opacity=1)
        if fill is None:
            pen = self._pen(shape.stroke or self.ink)
            if shape.width * scale > _BAND and not shape.dash:
                inside = plain._replace(stroke=WHITE, width=shape.width - 2 * _LINE / scale)
                return [plain._replace(stroke=pen), inside]
            width = min(shape.width, _LINE / scale)
            return [
                plain._replace(
                    stroke=pen if width * scale > _FINE_LINE * 1.5 else self._fine_pen(pen), width=width
                )
            ]
        rect = around(points_of(shape.outline))
        area = rect.width * rect.height * scale * scale
        if area < _SPECK and luminance(fill) < _DARK:
            return [plain._replace(fill=self._pen(fill), stroke=None)]
        line, pen = (_LINE, self._pen(fill)) if area >= _DETAIL else (_FINE_LINE, self._fine_pen(fill))
        covers = WHITE if shape.fill_opacity > 0.5 else None
        return [plain._replace(fill=covers, stroke=pen, width=round(line / scale, 4))]

    def _fine_pen(self, colour: str) -> str:
        """Paler, since a printer may widen a fine line."""
        return mixed(self._pen(colour), WHITE, 0.3)

    def _pen(self, colour: str) -> str:
        """Dark enough to read on white."""
        if max(channels(colour)) - min(channels(colour)) < 0.2 and luminance(colour) > 0.18:
            return self.ink
        for _ in range(12):
            if luminance(colour) > 0.18:
                colour = mixed(colour, "#000000", 0.1)
        return colour

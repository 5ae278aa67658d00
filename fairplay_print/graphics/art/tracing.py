"""A raster's edges as pencil lines on white, for --low-ink."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ...base.frozen import frozen
from ..picture import Pixels, Raster, Source

if TYPE_CHECKING:
    from PIL.Image import Image

_TRACE_SIDE = 900


@frozen(eq=False)
class _Tracing(Source):
    original: Raster

    def image(self, size: Pixels) -> "Image":
        from PIL import Image, ImageChops, ImageFilter

        image = self.original.image(size)
        grey = image.convert("L")
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        if alpha:
            grey = Image.composite(grey, Image.new("L", grey.size, 255), alpha)
        grey = grey.filter(ImageFilter.MedianFilter(3))
        edges = ImageChops.subtract(grey.filter(ImageFilter.MaxFilter(3)), grey)
        lines = edges.point(lambda step: 255 - min(200, max(0, step - 8) * 5)).convert("RGB")
        if alpha:
            lines.putalpha(alpha.point(lambda level: 255 if level else 0))
        return lines


def traced(raster: Raster) -> Raster:
    size = raster.at_most(_TRACE_SIDE)
    plain = replace(raster, source=raster.source.undecorated())
    return Raster(f"{raster.digest}-traced", _Tracing(size, False, size[0] * size[1], False, plain))

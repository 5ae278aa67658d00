"""PNG and JPEG files, upright and in RGB."""

import io
import zlib
from hashlib import blake2b
from typing import TYPE_CHECKING

from ...project.library_warnings import warnings_ignored
from ...project.problem import Place
from ..geometry import Matrix
from ..picture import Group, Picture, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGAPIXELS = 64
# Over 400 dpi across a page; more would only swell the PDF.
_MAX_SIDE = 3200
_TRACE_SIDE = 900
_EXIF_ORIENTATION = 0x0112


def read_raster(data: bytes, place: Place) -> Picture:
    """A picture whose units are the file's pixels."""
    from PIL import Image, ImageOps

    too_large = place.refuse(f"The image has more than {MAX_MEGAPIXELS} megapixels.", "Scale it down.")
    try:
        with warnings_ignored():  # Pillow's, about damaged metadata that it reads past.
            source = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
            if source.width * source.height > MAX_MEGAPIXELS * 1e6:
                raise too_large
            is_jpeg = source.format in ("JPEG", "MPO")
            as_it_is = is_jpeg and source.mode == "RGB" and max(source.size) <= _MAX_SIDE
            source.draft(None, (_MAX_SIDE, _MAX_SIDE))
            source.load()
            as_it_is = as_it_is and source.getexif().get(_EXIF_ORIENTATION, 1) == 1
            image = _rgb(ImageOps.exif_transpose(source))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):
        raise place.refuse(
            "The image is cut short, damaged, or not an SVG, PNG or JPEG.", "Save or copy it again."
        ) from None
    image.thumbnail((_MAX_SIDE, _MAX_SIDE))
    digest = blake2b(data, digest_size=8).hexdigest()
    raster = Raster(digest, *image.size, data, True) if as_it_is else _encoded(image, digest, is_jpeg)
    return Picture(*image.size, (Group((raster,), Matrix(image.width, 0, 0, image.height)),))


def traced(raster: Raster) -> Raster:
    """Its edges, as pencil lines on white."""
    from PIL import Image, ImageChops, ImageFilter

    size = (raster.columns, raster.rows)
    if raster.is_jpeg:
        with warnings_ignored():
            grey = Image.open(io.BytesIO(raster.data)).convert("L")
    else:
        grey = Image.frombytes("RGB", size, zlib.decompress(raster.data)).convert("L")
    if raster.alpha:
        opaque = Image.frombytes("L", size, zlib.decompress(raster.alpha))
        grey = Image.composite(grey, Image.new("L", size, 255), opaque)
    grey.thumbnail((_TRACE_SIDE, _TRACE_SIDE))
    grey = grey.filter(ImageFilter.MedianFilter(3))
    edges = ImageChops.subtract(grey.filter(ImageFilter.MaxFilter(3)), grey)
    lines = edges.point(lambda step: 255 - min(200, max(0, step - 8) * 5))
    return _encoded(lines.convert("RGB"), f"{raster.digest}-traced", False)


def _rgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _encoded(image: "Image", digest: str, as_jpeg: bool) -> Raster:
    if as_jpeg:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=92)
        return Raster(digest, *image.size, file.getvalue(), True)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else None
    return Raster(digest, *image.size, zlib.compress(image.convert("RGB").tobytes()), False, alpha)

"""Photographs and other files of pixels: upright, in sRGB, and decoded only as large as they are needed."""

import io
import math
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import field, replace
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from ...base.frozen import frozen
from ...base.library_warnings import warnings_ignored
from ...base.phrases import tr
from ...base.platform import IN_BROWSER
from ...base.platform.photos import can_write, readers_for
from ...base.problem import Place, Problems
from ..geometry import Rect
from ..hidden_parts import ALL, showing_only
from ..picture import Picture, Pixels, Raster, Source, picture_of
from .colour_profiles import USUAL_PRESS, changes_colours, in_srgb
from .jpeg import without_metadata
from .stamps import split_stamp, stamped

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGAPIXELS = 64
_LOSSY = ("JPEG", "MPO", "WEBP", "AVIF", "HEIF")
_EXIF_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)
_LARGEST_UNITS = 3200
# The long side of the copy that stays in memory. It is enough for a card, so most files are decoded once.
_COPY_SIDE = 1000
_LARGEST_KEPT_FILE = 500_000
# How a format is written again: with a loss that no printer shows, and quickly.
_SAVED_WITH: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 93, "subsampling": 0},
    "WEBP": {"quality": 95, "method": 1},
    "AVIF": {"quality": 90, "speed": 10, "subsampling": "4:4:4"},
    "HEIF": {"quality": 70, "chroma": 444, "enc_params": {"preset": "ultrafast"}},
    "TIFF": {"compression": "tiff_adobe_deflate"},
}


@frozen(eq=False)
class _Photograph(Source):
    """`profile` is empty if the colours are sRGB already."""

    read: Callable[[], bytes] = field(repr=False)
    place: Place
    profile: bytes = field(repr=False)
    is_plain_jpeg: bool
    small_copy: "_Photograph | None" = None

    def image(self, size: Pixels) -> "Image":
        if self.small_copy and self.small_copy.size[0] * 1.1 >= size[0]:
            return self.small_copy.image(size)
        with _opened(self.read(), self.place) as file:
            return _decoded(file, max(size), self.profile)

    def jpeg(self, size: Pixels) -> tuple[bytes, Pixels] | None:
        if self.small_copy and self.small_copy.size[0] * 1.1 >= size[0]:
            return self.small_copy.jpeg(size)
        serves = self.is_plain_jpeg and self.size[0] <= size[0] * 1.2
        return (without_metadata(self.read()), self.size) if serves else None


def read_raster(
    data: bytes, place: Place, problems: Problems | None = None, reread: Callable[[], bytes] | None = None
) -> Picture:
    """A picture whose units are the file's pixels, up to 3,200. With `reread`, a large file is not kept."""
    digest = _digest(data)

    def read_again() -> bytes:
        assert reread
        if _digest(again := reread()) != digest:
            raise place.refuse(tr("The picture was changed while it was in use."), tr("Try again."))
        return again

    with _opened(data, place) as file:
        is_jpeg, is_lossy, size = file.format in ("JPEG", "MPO"), file.format in _LOSSY, file.size
        profile = _profile(file, place, problems or Problems())
        orientation, is_plain = _orientation(file), _is_plain_jpeg(file, profile)
        image = _decoded(file, _COPY_SIDE, profile)
    if orientation in _ON_ITS_SIDE:
        size = size[::-1]
    read = read_again if reread and len(data) > _LARGEST_KEPT_FILE else lambda: data
    source = _Photograph(size, is_lossy, len(data), is_translucent(image), read, place, profile, is_plain)
    if is_lossy and image.mode == "RGB" and max(size) > _COPY_SIDE * 1.2:
        source = replace(source, small_copy=_small_copy(image, place))
    return picture_of(Raster(_identity(data, profile), source), *_units(size, is_jpeg))


def cleaned_raster(data: bytes, place: Place, parts: Sequence[Rect]) -> tuple[bytes, str]:
    """The file with nothing but the pixels of these parts, upright and in sRGB; and its format."""
    with _opened(data, place) as file:
        kind = "JPEG" if file.format == "MPO" else str(file.format)
        profile = _profile(file, place, Problems())
        if _is_plain_jpeg(file, profile) and ALL in parts:
            cleaned = without_metadata(data)
        else:
            image = showing_only(_decoded(file, max(file.size), profile), parts)
            if not can_write(kind):
                kind = "JPEG" if kind in _LOSSY and image.mode == "RGB" else "PNG"
            cleaned = _encoded(image, kind)
    return stamped(cleaned, {_digest(cleaned): _identity(data, profile)}, is_drawing=False), kind.lower()


def saved_as(image: "Image", kind: str, **options: Any) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _encoded(image: "Image", kind: str) -> bytes:
    options = _SAVED_WITH.get(kind, {})
    image.info = {}
    if image.mode == "RGBA" and kind == "GIF":  # Pillow would choose a coarser palette.
        is_clear = image.getchannel("A").point(lambda level: 0 if level else 255)
        image, options = image.convert("RGB").quantize(255), {"transparency": 255}
        image.paste(255, mask=is_clear)
    # Pillow writes no BMP whose transparency it would read again.
    return saved_as(image, "PNG" if (image.mode, kind) == ("RGBA", "BMP") else kind, **options)


def _identity(data: bytes, profile: bytes) -> str:
    """What it counts as in a fingerprint."""
    rest, originals = split_stamp(data)
    original = originals.get(_digest(rest)) if originals else None
    return original or _digest(data) + ("-srgb" if profile else "")


def _orientation(file: "Image") -> object:
    """Pillow turns a TIFF by itself."""
    return 1 if file.format == "TIFF" else file.getexif().get(_EXIF_ORIENTATION, 1)


def _is_plain_jpeg(file: "Image", profile: bytes) -> bool:
    """Whether it shows rightly with none of its metadata."""
    return file.format in ("JPEG", "MPO") and file.mode == "RGB" and not profile and _orientation(file) == 1


def is_translucent(image: "Image") -> bool:
    """Whether much of it is neither clear nor opaque."""
    return image.mode == "RGBA" and sum(image.getchannel("A").histogram()[16:240]) > math.prod(image.size) / 2


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def _small_copy(image: "Image", place: Place) -> _Photograph:
    if max(image.size) > _COPY_SIDE * 1.1:
        image.thumbnail((_COPY_SIDE, _COPY_SIDE))
    jpeg = saved_as(image, "JPEG", quality=90, icc_profile=None, comment=b"")
    return _Photograph(image.size, True, len(jpeg), False, lambda: jpeg, place, b"", True)


@contextmanager
def _opened(data: bytes, place: Place) -> Iterator["Image"]:
    """Whatever fails in decoding it, inside the block, is refused."""
    from PIL import Image

    formats = readers_for(data)
    too_large = place.refuse(
        tr("The image has more than {most} megapixels.", most=MAX_MEGAPIXELS), tr("Scale it down.")
    )
    if math.prod(_webp_size(data)) > MAX_MEGAPIXELS * 1e6:
        raise too_large
    try:
        # Pillow warns about damaged metadata that it reads past.
        with warnings_ignored(), Image.open(io.BytesIO(data), formats=formats) as file:
            if file.width * file.height > MAX_MEGAPIXELS * 1e6:
                raise too_large
            yield file
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, RuntimeError, struct.error):
        raise place.refuse(
            tr("The image is damaged, or in a format that this browser cannot read, such as HEIC.")
            if IN_BROWSER
            else tr("The image is cut short, damaged, or in a format that cannot be read."),
            tr("Save or copy it again, or convert it to JPEG."),
        ) from None


def _webp_size(data: bytes) -> tuple[int, int]:
    """From its header, since Pillow takes the memory for a WebP on opening it. Zeros for other files."""

    def bits(start: int, first: int, count: int) -> int:
        return int.from_bytes(data[start : start + 6], "little") >> first & (1 << count) - 1

    return {
        b"WEBPVP8 ": (bits(26, 0, 14), bits(26, 16, 14)),
        b"WEBPVP8L": (bits(21, 0, 14) + 1, bits(21, 14, 14) + 1),
        b"WEBPVP8X": (bits(24, 0, 24) + 1, bits(24, 24, 24) + 1),
    }.get(data[8:16], (0, 0))


def _colour_mode(image: "Image") -> str:
    return (
        "CMYK" if image.mode == "CMYK" else "L" if image.mode[0] in "1LIF" and image.mode != "LAB" else "RGB"
    )


def _profile(file: "Image", place: Place, problems: Problems) -> bytes:
    profile, usual = file.info.get("icc_profile"), USUAL_PRESS if file.mode == "CMYK" else b""
    try:
        return profile if profile and changes_colours(profile, _colour_mode(file)) else usual
    except (ValueError, TypeError):
        problems.add(
            place.warning(
                tr("The image's colour profile cannot be used, so its colours may be off."),
                tr("Save it again as sRGB."),
            )
        )
        return usual


def _decoded(file: "Image", long_side: int, profile: bytes) -> "Image":
    """Upright, as RGB or RGBA, and reduced as far as is quick while it stays that large."""
    from PIL import ImageOps

    share = long_side / max(file.size)
    file.draft(None, (max(int(file.width * share), 1), max(int(file.height * share), 1)))
    file.load()
    ImageOps.exif_transpose(file, in_place=True)
    image, mode = file, _colour_mode(file)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    elif image.mode == "F":
        image = image.point(lambda value: value * 255).convert("L")
    wanted = "RGBA" if image.has_transparency_data else mode
    image = image if image.mode == wanted else image.convert(wanted)
    if (factor := max(image.size) // (2 * long_side)) > 1:
        image = image.reduce(factor)
    alpha = image.getchannel("A") if wanted == "RGBA" else None
    image = in_srgb(image.convert(mode), profile) if profile else image.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info = {}
    return image


def _units(size: Pixels, is_jpeg: bool) -> Pixels:
    """Fingerprints hold these numbers, so their rounding must stay exactly as it is."""
    halvings = next((n for n in (8, 4, 2) if is_jpeg and min(size) // _LARGEST_UNITS >= n), 1)
    width, height = (math.ceil(side / halvings) for side in size)
    most, aspect = _LARGEST_UNITS, width / height
    if max(width, height) <= most:
        return width, height
    if aspect <= 1:
        widths = (math.floor(most * aspect), math.ceil(most * aspect))
        return max(min(widths, key=lambda n: abs(aspect - n / most)), 1), most
    heights = (math.floor(most / aspect), math.ceil(most / aspect))
    return most, max(min(heights, key=lambda n: abs(aspect - most / n) if n else 0), 1)

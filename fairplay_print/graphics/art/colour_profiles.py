"""Turning the colours of a picture that has an ICC profile into sRGB."""

import io
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

# Of 255: the many profiles that call themselves sRGB differ by this much.
_UNSEEN = 3


def in_srgb(image: "Image", profile: bytes) -> "Image":
    """`image` is L, RGB or CMYK, and the result RGB. Raises ValueError for a profile that does not fit."""
    from PIL import ImageCms

    try:
        converted = ImageCms.profileToProfile(
            image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
        )
    except ImageCms.PyCMSError as error:
        raise ValueError(str(error)) from None
    assert converted
    return converted


def changes_colours(profile: bytes, mode: str) -> bool:
    """Judged by what it does, since a profile's name can be anything."""
    from PIL import Image, ImageChops

    levels = bytes(level for colour in product(range(0, 256, 51), repeat=len(mode)) for level in colour)
    samples = Image.frombytes(mode, (len(levels) // len(mode), 1), levels)
    return max(ImageChops.difference(in_srgb(samples, profile), samples.convert("RGB")).tobytes()) > _UNSEEN

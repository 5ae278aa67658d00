"""An image with ink all the way to its edges, whatever the template draws."""

import math

from PIL import Image

from ..layout.picture import WHITE, Picture
from .images import MM_PER_INCH, Pixels, rasterise


def with_bleed(picture: Picture, size: Pixels, dpi: float) -> Image.Image:
    """The picture's own overrun is the bleed. Where that ends, or there is none, its edge runs on."""
    drawn = rasterise(picture, size, dpi, transparent=True)
    image = Image.new("RGB", size, WHITE)
    image.paste(drawn, mask=drawn)
    # One pixel further in, past those that the edge only partly covers.
    across = math.ceil((size[0] - picture.width * dpi / MM_PER_INCH) / 2) + 1
    down = math.ceil((size[1] - picture.height * dpi / MM_PER_INCH) / 2) + 1
    flattened = image.copy()
    _run_on(image, across, down)
    image.paste(drawn, mask=drawn)
    inside = (across, down, size[0] - across, size[1] - down)
    image.paste(flattened.crop(inside), inside)
    return image


def _run_on(image: Image.Image, across: int, down: int) -> None:
    """Fills the margins with the column or row of pixels just inside them."""
    width, height = image.size
    for column, left in ((across, 0), (width - across - 1, width - across)):
        image.paste(image.crop((column, 0, column + 1, height)).resize((across, height)), (left, 0))
    for row, top in ((down, 0), (height - down - 1, height - down)):
        image.paste(image.crop((0, row, width, row + 1)).resize((width, down)), (0, top))

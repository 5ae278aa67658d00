"""Faces on card sheets: grids that the game cuts up, row by row from the top left."""

import math
from collections.abc import Sequence

from PIL import Image

from ...base.frozen import frozen
from ...graphics.picture import WHITE, Picture
from ...project.sizes import MM_PER_INCH
from ...render.png import as_png, pixels_of, rasterise

MAX_COLUMNS, MAX_ROWS = 10, 7
MAX_SIDE = 4096
BEST_DPI = 300
# The last cell holds the back, as others see it in a hand if someone turns BackIsHidden off.
FACES_PER_SHEET = MAX_COLUMNS * MAX_ROWS - 1


@frozen()
class CardSheet:
    faces: Sequence[Picture]
    back: Picture
    columns: int
    rows: int

    @property
    def dpi(self) -> int:
        longest = max(self.columns * self.back.width, self.rows * self.back.height)
        # Each cell may be rounded up by a pixel.
        return min(BEST_DPI, int((MAX_SIDE - MAX_COLUMNS) * MM_PER_INCH / longest))

    def png(self) -> bytes:
        width, height = cell = pixels_of(self.back, self.dpi)
        image = Image.new("RGB", (self.columns * width, self.rows * height), WHITE)
        for slot, face in (*enumerate(self.faces), (self.columns * self.rows - 1, self.back)):
            row, column = divmod(slot, self.columns)
            image.paste(rasterise(face, cell, self.dpi), (column * width, row * height))
        return as_png(image, self.dpi)


def sheets_of(faces: Sequence[Picture], back: Picture) -> list[CardSheet]:
    starts = range(0, len(faces), FACES_PER_SHEET)
    return [_sharpest(faces[start : start + FACES_PER_SHEET], back) for start in starts]


def _sharpest(faces: Sequence[Picture], back: Picture) -> CardSheet:
    """The grid that allows the highest dpi, and of those the smallest. It is at least two by two."""
    grids = (
        CardSheet(faces, back, columns, max(math.ceil((len(faces) + 1) / columns), 2))
        for columns in range(2, MAX_COLUMNS + 1)
    )
    fitting = (sheet for sheet in grids if sheet.rows <= MAX_ROWS)
    return max(fitting, key=lambda sheet: (sheet.dpi, -sheet.columns * sheet.rows))

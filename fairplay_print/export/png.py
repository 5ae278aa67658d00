"""Each design as an image, cut to its edges."""

import math
from collections.abc import Sequence
from functools import partial

from ..layout.pieces.drawing import Piece
from ..project.problem import NOWHERE
from ..render.png import MAX_PIXELS, MM_PER_INCH, Files, pixels_of, png_of
from .designs import QUANTITIES, designs_of, quantities


def png_files(pieces: Sequence[Piece], dpi: int) -> Files:
    designs = designs_of(pieces)
    faces = {name: picture for design in designs for name, picture in design.faces.items()}
    name, largest = max(faces.items(), key=lambda face: face[1].width * face[1].height)
    if (pixels := math.prod(pixels_of(largest, dpi))) > MAX_PIXELS:
        most = MM_PER_INCH * math.sqrt(MAX_PIXELS / (largest.width * largest.height))
        raise NOWHERE.refuse(
            f"At {dpi} dpi, {name} would have {pixels:,} pixels, and the limit is {MAX_PIXELS:,}.",
            f"Use --dpi {int(most - 1) // 10 * 10} or less.",
        )
    files: Files = {name: partial(png_of, picture, dpi) for name, picture in faces.items()}
    return files | {QUANTITIES: partial(quantities, designs)}

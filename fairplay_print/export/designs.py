"""The different faces among the pieces, what their files are called, and how many copies each needs."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

from ..base.frozen import frozen
from ..graphics.picture import Picture
from ..layout.pieces.drawing import Piece

QUANTITIES = "quantities.csv"


@frozen()
class Design:
    """One of a piece's fronts. Pieces of a kind share their back."""

    piece: Piece
    front: Picture
    count: int
    front_file: str

    @property
    def back_file(self) -> str:
        return f"back-{self.piece.kind}.png" if self.piece.back else ""

    @property
    def faces(self) -> dict[str, Picture]:
        """By file name."""
        return {self.front_file: self.front} | ({self.back_file: self.piece.back} if self.piece.back else {})


def designs_of(pieces: Iterable[Piece]) -> list[Design]:
    """Copies take the sceneries in turn, as on the printed sheets. One that no copy gets is left out."""
    designs = []
    for piece in pieces:
        # In lower case, as some systems do not tell capitals apart. No id holds a dot.
        stem = piece.kind if piece.kind in ("die", "aid") else f"{piece.kind}-{piece.id.lower()}"
        for index, front in enumerate(piece.fronts[: piece.count]):
            count = len(range(index, piece.count, len(piece.fronts)))
            scenery = f".{index + 1}" if len(piece.fronts) > 1 else ""
            designs.append(Design(piece, front, count, f"{stem}{scenery}.png"))
    return designs


def quantities(designs: Sequence[Design]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("kind", "id", "name", "quantity", "front", "back"))
    for design in designs:
        piece = design.piece
        name = _never_a_formula(str(piece.name))
        writer.writerow((piece.kind, piece.id, name, design.count, design.front_file, design.back_file))
    # Without the byte order mark, Excel reads the file in the system's own code page.
    return table.getvalue().encode("utf-8-sig")


def _never_a_formula(text: str) -> str:
    starts_one = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if starts_one else text

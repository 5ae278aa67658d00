"""Pictures as PDF content streams, each worked out once however many files hold it."""

import zlib
from dataclasses import dataclass, field
from functools import lru_cache

from ...graphics.colours import channels
from ...graphics.geometry import IDENTITY, Rect, decimal, decimals
from ...graphics.picture import Glyphs, Gradient, Group, Item, Picture, Pixels, Raster, Shape, digest_of
from ...typeset.faces import Face
from ..bitmaps import Bitmap, bitmap_of
from .fonts import Encoding

_REMEMBERED = 4096

Opacities = tuple[float, float]
Resource = Picture | Raster | Gradient | Opacities


@dataclass(slots=True)
class Needs:
    """What a stream refers to by name."""

    resources: dict[str, Resource] = field(default_factory=dict)
    codes: dict[Encoding, set[int]] = field(default_factory=dict)

    def add_codes(self, encoding: Encoding, codes: set[int]) -> None:
        if encoding in self.codes:
            self.codes[encoding] |= codes
        else:
            self.codes[encoding] = codes.copy()

    def add(self, other: "Needs") -> None:
        self.resources.update(other.resources)
        for encoding, codes in other.codes.items():
            self.add_codes(encoding, codes)


class Painter:
    def __init__(self) -> None:
        self._encodings: dict[Face, Encoding] = {}
        self._streams: dict[tuple[Picture | str, str], tuple[bytes, Needs]] = {}
        self._bitmaps: dict[tuple[str, Pixels, tuple[Rect, ...]], Bitmap] = {}
        # Pieces share groups and runs, but in a large deck most are used once, and would fill the memory.
        self._group = lru_cache(_REMEMBERED)(self._paint_group)
        self._show = lru_cache(_REMEMBERED)(Encoding.show)

    def stream(self, picture: Picture, preamble: str = "") -> tuple[bytes, Needs]:
        """Deflated. Only a page has a `preamble`, and no two pages are worth comparing."""
        key = (picture if preamble else picture.digest, preamble)
        if key not in self._streams:
            needs = Needs()
            operators = [preamble, *(self._paint(item, needs) for item in picture.items)]
            self._streams[key] = zlib.compress("\n".join(operators).encode("ascii"), 5), needs
        return self._streams[key]

    def bitmap(self, raster: Raster, size: Pixels, parts: tuple[Rect, ...]) -> Bitmap:
        if (key := (raster.digest, size, parts)) not in self._bitmaps:
            self._bitmaps[key] = bitmap_of(raster, size, parts=parts)
        return self._bitmaps[key]

    def _paint(self, item: Item, needs: Needs) -> str:
        if isinstance(item, Shape):
            return _shape(item, needs)
        if isinstance(item, Glyphs):
            return self._glyphs(item, needs)
        if isinstance(item, Group):
            operators, inner = self._group(item)
            needs.add(inner)
            return operators
        name = _name_of(item.digest)
        needs.resources[name] = item
        return f"/{name} Do" if isinstance(item, Picture) else f"q 1 0 0 -1 0 1 cm /{name} Do Q"

    def _paint_group(self, group: Group) -> tuple[str, Needs]:
        if len(group.items) == 1 and isinstance(only := group.items[0], Group):
            inside, needs = self._group(only)
        else:
            needs = Needs({}, {})
            inside = "\n".join([self._paint(item, needs) for item in group.items])
        state = f"{group.matrix!s} cm " if group.matrix != IDENTITY else ""
        state += f"{group.clip} W n " if group.clip else ""
        return f"q {state}\n{inside}\nQ" if state and inside else inside, needs

    def _glyphs(self, run: Glyphs, needs: Needs) -> str:
        face = run.shaped.face
        if face not in self._encodings:
            self._encodings[face] = Encoding(face, f"F{len(self._encodings) + 1}")
        encoding = self._encodings[face]
        shown, codes = self._show(encoding, run.shaped, run.em)
        needs.add_codes(encoding, codes)
        position = f"1 0 0 -1 {decimals(run.x, run.baseline)} Tm"
        return f"{rgb(run.colour)} rg BT /{encoding.name} {decimal(run.em, 4)} Tf {position} {shown} ET"


@lru_cache(256)
def _name_of(digest: str) -> str:
    return f"X{digest_of([digest])}"


@lru_cache(256)
def rgb(colour: str) -> str:
    return decimals(*channels(colour))


def _shape(shape: Shape, needs: Needs) -> str:
    rule = "*" if shape.even_odd else ""
    operators, fill = [], shape.fill
    if isinstance(fill, Gradient):
        name = f"S{digest_of([repr(fill)])}"
        needs.resources[name] = fill
        operators.append(f"q {shape.outline} W{rule} n {fill.matrix} cm /{name} sh Q")
        fill = None
    if fill:
        operators.append(f"{rgb(fill)} rg")
    if shape.stroke:
        pen = f"{decimal(shape.width, 4)} w {shape.cap} J {shape.join} j [{decimals(*shape.dash)}] 0 d"
        operators.append(f"{rgb(shape.stroke)} RG {pen}")
    if fill or shape.stroke:
        operators.append(f"{shape.outline} {('B' + rule if fill else 'S') if shape.stroke else 'f' + rule}")
    if shape.fill_opacity == shape.stroke_opacity == 1:
        return " ".join(operators)
    opacities = (round(shape.fill_opacity, 2), round(shape.stroke_opacity, 2))
    name = f"A{opacities[0] * 100:.0f}_{opacities[1] * 100:.0f}"
    needs.resources[name] = opacities
    return f"q /{name} gs {' '.join(operators)} Q"

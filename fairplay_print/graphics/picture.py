"""A picture: a frozen list of shapes, art and glyph runs that knows nothing of paper."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import field
from functools import lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..base.cache import lazy
from ..base.frozen import frozen
from ..project.crop import WHOLE, Crop
from ..typeset.faces import Shaped
from ..typeset.setter import Room
from .geometry import IDENTITY, Matrix, Rect, decimals, moved, rectangle, turned

if TYPE_CHECKING:
    from PIL.Image import Image

# How far a piece's picture is drawn past its edges, for bleed and for backs that drift.
OVERRUN = 6.0
WHITE = "#FFFFFF"
# What --low-ink does with something: outline it, leave it out, print it in full ink, or leave it as it is.
LowInk = Literal["outline", "omit", "solid", "keep"]
Fit = Literal["contain", "cover", "stretch"]
Pixels = tuple[int, int]


class Gradient(NamedTuple):
    """Linear with four `coordinates` (two points), radial with six (two circles)."""

    coordinates: tuple[float, ...]
    stops: tuple[tuple[float, str], ...]
    matrix: Matrix


class Shape(NamedTuple):
    """Colours are #RRGGBB. `cap` and `join` are PDF's: 0 flat or pointed, 1 round, 2 square or bevelled."""

    outline: str
    fill: str | Gradient | None = None
    stroke: str | None = None
    width: float = 0.2
    dash: tuple[float, ...] = ()
    cap: int = 0
    join: int = 0
    even_odd: bool = False
    fill_opacity: float = 1
    stroke_opacity: float = 1


class Glyphs(NamedTuple):
    """`key` names the messages that they spell, the main one first. It and `room` are in no fingerprint."""

    shaped: Shaped
    x: float
    baseline: float
    em: float
    colour: str
    key: str = ""
    room: Room | None = None


@frozen(eq=False)
class Source(ABC):
    """Where a raster's pixels come from. `size` is the most that it has, and `file_size` what it took."""

    size: Pixels
    is_lossy: bool
    file_size: int
    is_translucent: bool

    @abstractmethod
    def image(self, size: Pixels) -> "Image":
        """Upright sRGB, as RGB or RGBA, about that large or larger."""

    def jpeg(self, size: Pixels) -> tuple[bytes, Pixels] | None:
        """A file of about that size and its true size, if there is one that serves as it is."""
        return None

    def undecorated(self) -> "Source":
        """Without what --low-ink leaves out."""
        return self


@frozen(eq=False)
class Raster:
    """Fills the unit square with a part of its source. Whoever shows it chooses how many pixels to take."""

    digest: str
    source: Source = field(repr=False)
    crop: Crop = WHOLE

    @property
    def size(self) -> Pixels:
        columns, rows = self.source.size
        return max(round(columns * self.crop.width), 1), max(round(rows * self.crop.height), 1)

    def at_most(self, long_side: int) -> Pixels:
        share = min(long_side / max(self.size), 1)
        return max(round(self.size[0] * share), 1), max(round(self.size[1] * share), 1)

    def image(self, size: Pixels) -> "Image":
        from PIL.Image import Resampling

        x, y, width, height = self.crop
        whole = self.source.image((round(size[0] / width), round(size[1] / height)))
        columns, rows = whole.size
        box = (x * columns, y * rows, min(x + width, 1) * columns, min(y + height, 1) * rows)
        return whole.resize(size, Resampling.LANCZOS, box)

    def jpeg(self, size: Pixels) -> tuple[bytes, Pixels] | None:
        return self.source.jpeg(size) if self.crop == WHOLE else None


class _Holder:
    """Art has hundreds of shapes and is placed many times, so what is found out about it is kept."""

    items: tuple["Item", ...]

    @lazy
    def has_words(self) -> bool:
        return any(i.has_words if isinstance(i, _Holder) else isinstance(i, Glyphs) for i in self.items)

    @lazy
    def has_rasters(self) -> bool:
        return any(i.has_rasters if isinstance(i, _Holder) else isinstance(i, Raster) for i in self.items)

    @lazy
    def weight(self) -> int:
        """The number of its items, at any depth."""
        return len(self.items) + sum(item.weight for item in self.items if isinstance(item, _Holder))


@frozen(eq=False)
class Group(_Holder):
    """Items under one matrix. `clip` is an outline in the items' own coordinates.

    With `counts_as` it has that group's digest: for a better way to print the same thing.
    """

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: str | None = None
    low_ink: LowInk = "outline"
    counts_as: "Group | None" = field(default=None, repr=False)

    @lazy
    def digest(self) -> str:
        if self.counts_as:
            return self.counts_as.digest
        return _digest(f"{self.matrix!s}|{self.clip}", self.items)


@frozen(eq=False)
class Picture(_Holder):
    """Pieces and pages are in millimetres, art in its own units. A PDF stores each picture once."""

    width: float
    height: float
    items: tuple["Item", ...] = field(repr=False)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def reach(self) -> Rect:
        """What shows of it inside another: a PDF form must have bounds. They leave room past its edges."""
        return self.rect.grown(max(self.width, self.height) / 2)

    @lazy
    def digest(self) -> str:
        return _digest(decimals(self.width, self.height), self.items)

    def at(self, x: float, y: float) -> Group:
        """Its items, moved: for a picture that is used once."""
        return Group(self.items, moved(x, y))

    def fitted(self, rect: Rect, fit: Fit = "contain", radius: float = 0, overrun: bool = False) -> Group:
        """Centred in `rect`. With `overrun`, what it draws past its own edges stays visible."""
        sx, sy = rect.width / self.width, rect.height / self.height
        if fit != "stretch":
            sx = sy = min(sx, sy) if fit == "contain" else max(sx, sy)
        width, height = self.width * sx, self.height * sy
        x, y = rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2
        placed = Group((self,), Matrix(sx, 0, 0, sy, x, y))
        visible = Rect(x, y, width, height) if fit == "contain" else rect
        return placed if overrun else Group((placed,), clip=rectangle(visible, radius))

    def turned_into(self, rect: Rect, rotation: float) -> Group:
        """At its own size, turned clockwise, on the centre of `rect`."""
        return Group((self,), _turning_into(self.width, self.height, rect, rotation))


@lru_cache(maxsize=256)
def _turning_into(width: float, height: float, rect: Rect, rotation: float) -> Matrix:
    return moved(-width / 2, -height / 2).then(turned(rotation)).then(moved(*rect.centre))


Item = Shape | Glyphs | Raster | Group | Picture


def picture_of(raster: Raster, width: float, height: float) -> Picture:
    return Picture(width, height, (Group((raster,), Matrix(width, 0, 0, height)),))


def raster_in(picture: Picture) -> Raster | None:
    """If it is just one, as `picture_of` gives."""
    match picture.items:
        case (Group(items=(Raster() as raster,)),):
            return raster
    return None


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item at any depth, in painting order, with the matrix that places it."""
    for item in items:
        yield item, matrix
        if isinstance(item, Group):
            yield from walk(item.items, item.matrix.then(matrix))
        elif isinstance(item, Picture):
            yield from walk(item.items, matrix)


def digest_of(parts: Iterable[str]) -> str:
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


def _digest(header: str, items: Iterable[Item]) -> str:
    return digest_of((header, *map(_describe, items)))


def _describe(item: Item) -> str:
    if isinstance(item, Shape):
        return repr(tuple(item))
    if isinstance(item, Glyphs):
        shaped = item.shaped
        where = decimals(item.x, item.baseline, item.em, shaped.width)
        return f"{shaped.face.name}|{shaped.text}|{where}|{item.colour}"
    return item.digest
